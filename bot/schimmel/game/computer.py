"""How computer players bid. They get the same `Game` that the board is drawn from."""

from dataclasses import dataclass
from random import Random

from schimmel.game import appraisal, auction
from schimmel.game.actions import Bid, Pass
from schimmel.game.pieces import Card
from schimmel.game.state import Character, Game, Phase

# A computer waits this long after the last move, so that people can follow and get a word in.
_PAUSE_BEFORE_BID_SECONDS = 2.0
_PAUSE_BEFORE_PASS_SECONDS = 1.0
_PAUSE_AMONG_THEMSELVES_SECONDS = 0.2

# Where computers outnumber the people, each card that one holds multiplies its limit by this. Or
# else they would take all five, and leave a newcomer nothing to play with.
_RESTRAINT = 0.55


@dataclass(frozen=True, slots=True)
class _Temper:
    boldness: float  # its limit, as a multiple of the lot's worth
    whim: float  # how far that strays from lot to lot
    stride: float  # how much of the way to its limit one bid goes
    denial: float = 0  # the share of the Inn's worth that it adds to a face-down lot


_TEMPERS = {
    # A card bought is also a card denied to a rival, so the best play pays above its worth.
    Character.BANKER: _Temper(boldness=1.25, whim=0.05, stride=0.3, denial=0.17),
    Character.HUSSAR: _Temper(boldness=1.5, whim=0.4, stride=0.7),
    Character.WIDOW: _Temper(boldness=0.85, whim=0.3, stride=0.3),
    Character.PEDLAR: _Temper(boldness=1.0, whim=0.6, stride=0.5),
}


def next_move(game: Game) -> tuple[float, Bid | Pass] | None:
    """Return when a computer next speaks in the auction and what it says, or None if none will."""
    if game.phase is not Phase.BIDDING or game.lot.shown is None:
        return None
    contenders = auction.contenders(game)
    characters = {seat: one for seat in contenders if (one := game.players[seat].character)}
    if not characters:
        return None
    leader = game.lot.leader
    a_person_leads = leader is not None and game.players[leader].playing
    if len(characters) == len(contenders) and not a_person_leads:
        return game.moved_at + _PAUSE_AMONG_THEMSELVES_SECONDS, _brisk_move(game, characters)

    moves = [decide(game, seat, character) for seat, character in characters.items()]
    bids = [move for move in moves if isinstance(move, Bid)]
    if bids:
        # They take it in turns, so that the first seat does not always speak first.
        turn = len(game.sales) + len(game.lot.offers)
        return game.moved_at + _PAUSE_BEFORE_BID_SECONDS, bids[turn % len(bids)]
    return game.moved_at + _PAUSE_BEFORE_PASS_SECONDS, moves[0]


def decide(game: Game, seat: int, character: Character) -> Bid | Pass:
    """Bid part of the way to this character's limit for the lot, or pass if that is reached."""
    room = _limit(game, seat, character) - game.lot.price
    return _move(game, seat, room, max(1, int(room * _TEMPERS[character].stride)))


def _brisk_move(game: Game, contenders: dict[int, Character]) -> Bid | Pass:
    """With no person in the bidding, go straight to the price at which it would have ended."""
    limits = {seat: _limit(game, seat, character) for seat, character in contenders.items()}
    keenest = max(limits, key=lambda seat: limits[seat])
    rivals = [limit for seat, limit in limits.items() if seat != keenest]
    leader = game.lot.leader
    if leader is not None and (character := game.players[leader].character):
        rivals.append(_limit(game, leader, character))
    room = limits[keenest] - game.lot.price
    to_beat_them = max(rivals, default=0) + 1 - game.lot.price
    return _move(game, keenest, room, max(1, min(room, to_beat_them)))


def _move(game: Game, seat: int, room: int, raise_by: int) -> Bid | Pass:
    player = game.players[seat].id
    if room <= 0:
        return Pass(player, lot=len(game.sales))
    return Bid(player, game.lot.price + raise_by, lot=len(game.sales))


def _limit(game: Game, seat: int, character: Character) -> int:
    temper = _TEMPERS[character]
    # Seeded, so that the mood holds for the whole lot, also through a restart.
    mood = Random(f"{game.id} {seat} {len(game.sales)}").uniform(-temper.whim, temper.whim)
    limit = appraisal.lot_worth(game) * (temper.boldness + mood)
    if game.card_of(len(game.sales)) is None:
        limit += temper.denial * appraisal.card_worth(game)[Card.INN]
    computers = sum(1 for player in game.players if player.computer)
    if computers > len(game.players) - computers:
        limit *= _RESTRAINT ** sum(1 for sale in game.sales if sale.buyer == seat)
    return min(game.players[seat].purse, round(limit))
