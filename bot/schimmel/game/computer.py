"""How computer players bid. They get the same `Game` that the board is drawn from."""

from dataclasses import dataclass
from random import Random

from schimmel.game import appraisal, auction
from schimmel.game.actions import Bid, Pass
from schimmel.game.state import Character, Game, Phase

# A computer waits this long after the last move, so that people can follow and get a word in.
_PAUSE_BEFORE_BID_SECONDS = 2.0
_PAUSE_BEFORE_PASS_SECONDS = 1.0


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
    """Return when a computer next speaks in the auction and what it says, or None if none will."""
    if game.phase is not Phase.BIDDING or game.lot.shown is None:
        return None
    moves = []
    for seat in auction.contenders(game):
        character = game.players[seat].character
        if character is not None:
            moves.append(decide(game, seat, character))
    bids = [move for move in moves if isinstance(move, Bid)]
    if bids:
        # They take it in turns, so that the first seat does not always speak first.
        turn = len(game.sales) + len(game.lot.offers)
        return game.moved_at + _PAUSE_BEFORE_BID_SECONDS, bids[turn % len(bids)]
    if moves:
        return game.moved_at + _PAUSE_BEFORE_PASS_SECONDS, moves[0]
    return None


def decide(game: Game, seat: int, character: Character) -> Bid | Pass:
    """Bid part of the way to this character's limit for the lot, or pass if that is reached."""
    temper = _TEMPERS[character]
    player = game.players[seat]
    lot = len(game.sales)
    # Seeded, so that the mood holds for the whole lot, also through a restart.
    mood = Random(f"{game.id} {seat} {lot}").uniform(-temper.whim, temper.whim)
    would_pay = round(appraisal.lot_worth(game) * (temper.boldness + mood))
    limit = min(player.purse, would_pay)
    room = limit - game.lot.price
    if room <= 0:
        return Pass(player.id, lot=lot)
    raise_by = max(1, int(room * temper.stride))
    return Bid(player.id, game.lot.price + raise_by, lot=lot)
