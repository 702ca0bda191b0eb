"""The best computer player against three copies of each simple one."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

from schimmel.game import auction, computer
from schimmel.game.actions import Bid, Pass
from schimmel.game.state import Character, Phase
from tests.rigs.games import bidding

_GAMES = 10_000

# Each one's limit for a lot, and the share of wins that must be taken from it.
_RIVALS = {
    "never bids": (lambda rng: 0, 0.35),
    "all in": (lambda rng: 50, 0.35),
    "a random limit": (lambda rng: rng.randint(0, 50), 0.35),
    "always up to 10": (lambda rng: 10, 0.25),
}


def _share_of_wins(rival):
    wins = 0
    for seed in range(_GAMES):
        rng, hero, play = Random(seed), seed % 4, bidding("1234", str(seed))
        while play.game.in_auction:
            limits = [_RIVALS[rival][0](rng) for _ in range(4)]
            while play.game.phase is Phase.BIDDING:
                seat = rng.choice(auction.contenders(play.game))
                play.do(_move(play.game, seat, None if seat == hero else limits[seat], rival))
            if play.expire().game.in_auction:
                play.show()
        winners = play.finish().game.winners
        wins += (hero in winners) / max(1, len(winners))
    return wins / _GAMES


def _move(game, seat, limit, rival):
    if limit is None:
        return computer.decide(game, seat, Character.BANKER)
    player = game.players[seat]
    amount = player.purse if rival == "all in" else game.lot.price + 1
    return Bid(player.id, amount) if amount <= min(limit, player.purse) else Pass(player.id)


async def players(report, folder):
    with ProcessPoolExecutor() as pool:
        for rival, share in zip(_RIVALS, pool.map(_share_of_wins, _RIVALS), strict=True):
            least = _RIVALS[rival][1]
            report.check(
                f"the Banker against “{rival}”",
                share > least,
                f"{share:.1%} of wins (over {least:.0%})",
            )
