"""How computer players bid. They get the same `Game` that the board is drawn from."""

from dataclasses import dataclass
from random import Random

from schimmel.game import appraisal, auction
from schimmel.game.actions import Bid, Pass
from schimmel.game.state import Character, Game, Phase

_BID_PAUSE, _PASS_PAUSE = 2.0, 1.0


@dataclass(frozen=True, slots=True)
class _Temper:
    boldness: float  # its limit, as a multiple of the lot's worth
    whim: float  # how far that strays from lot to lot
    stride: float  # how much of the way to its limit one bid goes


_TEMPERS = {
    # A card bought is also a card denied to a rival, so the best play pays above its worth.
    Character.BANKER: _Temper(boldness=1.3, whim=0.05, stride=0.3),
    Character.HUSSAR: _Temper(boldness=1.5, whim=0.3, stride=0.7),
    Character.WIDOW: _Temper(boldness=0.8, whim=0.1, stride=0.3),
    Character.PEDLAR: _Temper(boldness=1.0, whim=0.6, stride=0.5),
}


def next_move(game: Game) -> tuple[float, Bid | Pass] | None:
    """The next thing that a computer says in the auction, and when."""
    if game.phase is not Phase.BIDDING or game.lot.shown is None:
        return None
    moves = [
        decide(game, seat, character)
        for seat in auction.contenders(game)
        if (character := game.players[seat].character)
    ]
    if bids := [move for move in moves if isinstance(move, Bid)]:
        turn = len(game.sales) + len(game.lot.offers)
        return game.moved_at + _BID_PAUSE, bids[turn % len(bids)]
    return (game.moved_at + _PASS_PAUSE, moves[0]) if moves else None


def decide(game: Game, seat: int, character: Character) -> Bid | Pass:
    temper, player, lot = _TEMPERS[character], game.players[seat], len(game.sales)
    mood = Random(f"{game.id} {seat} {lot}").uniform(-temper.whim, temper.whim)
    limit = min(player.purse, round(appraisal.lot_worth(game) * (temper.boldness + mood)))
    room = limit - game.lot.price
    if room <= 0:
        return Pass(player.id, lot)
    return Bid(player.id, game.lot.price + max(1, int(room * temper.stride)), lot=lot)
