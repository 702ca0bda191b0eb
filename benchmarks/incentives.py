"""Whether the rankings reward what wins a game: one guest's share of the titles."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import product
from random import Random

from schimmel.events.rules.standings import standings
from schimmel.game import appraisal
from schimmel.game.state import Character
from schimmel.store import rankings, schema, seasons, servers
from tests.rigs.bidders import like, play_auction, up_to
from tests.rigs.events import after_round, event_of
from tests.rigs.games import bidding

_POOL = 1200  # games for each kind of table
_CONTESTS = 3000
_GUESTS = [str(number) for number in range(1, 13)]
_ROUNDS = 24  # each guest's games
_SEATS = 4
_HERO = _GUESTS[0]
_MONTH = "1970-01"

# The share of the titles that each must stay under, or reach, where a fair one is 1.
_TARGETS = {"never bids": ("under", 0.5), "the Banker": ("over", 1.5)}
_BIDDERS = {
    "never bids": lambda game, seat: up_to(0, game, seat),
    "the Banker": like(Character.BANKER),
}


def _ordinary(rng):
    """Someone who bids up to 0.6 to 1.5 times a lot's worth, drawn anew for each lot."""
    factors = [rng.uniform(0.6, 1.5) for _ in range(5)]

    def move(game, seat):
        return up_to(factors[len(game.sales)] * appraisal.lot_worth(game), game, seat)

    return move


def _game(kind, seed):
    """Return a finished game, with the seat of the one who bids in that way first."""
    rng, hero = Random(seed), seed % _SEATS
    bidders = [_ordinary(rng) for _ in range(_SEATS)]
    bidders[hero] = _BIDDERS.get(kind, bidders[hero])
    play = bidding("1234", f"{kind} {seed}", ante=1, friendly=True)
    play_auction(play, bidders, seed)
    game = play.finish().game
    return replace(game, players=game.players[hero:] + game.players[:hero], moved_at=0)


def _contest(rng, with_the_hero, without):
    """Return each round's games, drawn from the pools and seated at random."""
    rounds = []
    for _ in range(_ROUNDS):
        order = [_HERO, *rng.sample(_GUESTS[1:], len(_GUESTS) - 1)]
        games = []
        for first in range(0, len(order), _SEATS):
            game = rng.choice(without if first else with_the_hero)
            seated = zip(game.players, order[first:], strict=False)
            games.append(replace(game, players=tuple(replace(p, id=user) for p, user in seated)))
        rounds.append(games)
    return rounds


def _winners_of_an_event(rounds):
    event = event_of(len(_GUESTS))
    for games in rounds:
        event = after_round(event, [{p.id: p.purse for p in game.players} for game in games])
    return [row.id for row in standings(event) if row.place == 1]


def _winners_of_a_season(db, rounds):
    db.execute("BEGIN")
    servers.ensure(db, 1)
    for games in rounds:
        for game in games:
            seasons.add(db, 1, game)
    champions = [rung.id for rung in rankings.podium(db, 1, _MONTH) if rung.place == 1]
    db.execute("ROLLBACK")
    return champions


def _shares(with_the_hero, without):
    rng, titles = Random(1), {"an event": 0, "a season": 0}
    with closing(schema.scratch()) as db:
        schema.migrate(db)
        for _ in range(_CONTESTS):
            rounds = _contest(rng, with_the_hero, without)
            for name, winners in (
                ("an event", _winners_of_an_event(rounds)),
                ("a season", _winners_of_a_season(db, rounds)),
            ):
                titles[name] += (_HERO in winners) / len(winners)
    return {name: count * len(_GUESTS) / _CONTESTS for name, count in titles.items()}


async def incentives(report, folder):
    kinds = [*_TARGETS, "ordinary"]
    with ProcessPoolExecutor() as pool:
        jobs = zip(*product(kinds, range(_POOL)), strict=True)
        games = list(pool.map(_game, *jobs, chunksize=50))
        pools = [games[first : first + _POOL] for first in range(0, len(games), _POOL)]
        all_shares = pool.map(_shares, pools, [pools[-1]] * len(pools))
    for kind, games, shares in zip(kinds, pools, all_shares, strict=True):
        wins = sum((0 in game.winners) / len(game.winners) for game in games) / _POOL
        report.note(f"{kind}, games won", f"{wins:.0%}")
        side, bound = _TARGETS.get(kind, (None, 0))
        for name, share in shares.items():
            what, detail = f"{kind}, in {name}", f"{share:.2f} of a fair share"
            if side is None:
                report.note(what, detail)
            else:
                met = share < bound if side == "under" else share > bound
                report.check(what, met, f"{detail} ({side} {bound})")
