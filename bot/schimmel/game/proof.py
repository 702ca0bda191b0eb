"""A game as the export shows it, and the check that such a record follows from its secret."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game import chance
from schimmel.game.options import MAX_SEATS, MIN_SEATS
from schimmel.game.payments import settle
from schimmel.game.pieces import LOTS, Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.state import ERASED_PREFIX, GAME_ID_DIGITS, Game, Sale
from schimmel.game.variants import Auction, Rules


@dataclass(frozen=True, slots=True)
class RecordedPlayer:
    id: str
    name: str
    computer: bool


@dataclass(frozen=True, slots=True)
class RecordedLot:
    card: Card | None
    buyer: int
    price: int


@dataclass(frozen=True, slots=True)
class RecordedThrow:
    seat: int
    faces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Record:
    """These field names are public: see docs/commands.md."""

    id: str
    guild: str
    channel: str
    outcome: str
    rules: Rules
    auction: Auction
    stake: int
    ante: int
    friendly: bool
    players: tuple[RecordedPlayer, ...]
    lots: tuple[RecordedLot, ...]
    throws: tuple[RecordedThrow, ...]
    purses: tuple[int, ...]
    winners: tuple[int, ...]
    commitment: str
    secret: str | None
    seating: str


class Flaw(StrEnum):
    SECRET = auto()
    SEATING = auto()
    LOT = auto()
    THROW = auto()
    PURSES = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    flaw: Flaw
    number: int = 0  # of the lot or the throw, from 1


def record(game: Game, guild: int, channel: int) -> Record:
    players = tuple(
        RecordedPlayer(id=player.id, name=player.name, computer=player.computer)
        for player in game.players
    )
    lots = tuple(
        RecordedLot(card=game.card_of(lot), buyer=sale.buyer, price=sale.price)
        for lot, sale in enumerate(game.sales)
    )
    throws = tuple(
        RecordedThrow(seat=game.thrower_of(number), faces=Throw(bits).faces)
        for number, bits in enumerate(game.throws)
    )
    return Record(
        id=game.id,
        guild=str(guild),
        channel=str(channel),
        outcome=game.outcome,
        rules=game.options.rules,
        auction=game.options.auction,
        stake=game.options.stake,
        ante=game.options.ante,
        friendly=game.options.friendly,
        players=players,
        lots=lots,
        throws=throws,
        purses=game.purses,
        winners=game.winners,
        commitment=game.commitment,
        secret=game.secret,
        seating=game.seating,
    )


def verify(game: Record) -> Finding | None:
    """Recompute a finished game. Return the first thing that does not match, or None."""
    secret = game.secret or ""
    if chance.commitment(secret) != game.commitment or game.id != game.commitment[:GAME_ID_DIGITS]:
        return Finding(Flaw.SECRET)
    if not _seated_as_recorded(game):
        return Finding(Flaw.SEATING)
    opening = _replay_auction(game, secret)
    if isinstance(opening, Finding):
        return opening
    final = _replay_throws(game, secret, opening)
    if isinstance(final, Finding):
        return final
    most = max(final.purses)
    winners = tuple(seat for seat, purse in enumerate(final.purses) if purse == most)
    if final.pot != 0 or final.purses != game.purses or winners != game.winners:
        return Finding(Flaw.PURSES)
    return None


def _seated_as_recorded(game: Record) -> bool:
    id_endings = game.seating.split(",")
    if len(id_endings) != len(game.players):
        return False
    if not MIN_SEATS <= len(game.players) <= MAX_SEATS:
        return False
    for player, id_ending in zip(game.players, id_endings, strict=True):
        if not player.id.startswith(ERASED_PREFIX) and not player.id.endswith(id_ending):
            return False
    return True


def _replay_auction(game: Record, secret: str) -> Position | Finding:
    """Return the position that the recorded sales lead to, or the first that cannot be true."""
    if len(game.lots) != LOTS:
        return Finding(Flaw.LOT, len(game.lots) + 1)
    seats = len(game.players)
    deck = chance.shuffle(secret, game.seating)
    purses = [game.stake - game.ante] * seats
    sales: list[Sale] = []
    holders = {}
    for card, lot in zip(deck, game.lots, strict=True):
        if lot.price == 0:
            may_buy = lot.buyer == chance.free_lot(secret, game.seating, sales, seats)
        else:
            may_buy = lot.buyer in range(seats)
        if lot.card != card or not may_buy or not 0 <= lot.price <= purses[lot.buyer]:
            return Finding(Flaw.LOT, len(sales) + 1)
        sales.append(Sale(buyer=lot.buyer, price=lot.price))
        purses[lot.buyer] -= lot.price
        holders[card] = lot.buyer
    pot = game.stake * seats - sum(purses)
    return Position(game.rules, holders, purses=tuple(purses), pot=pot)


def _replay_throws(game: Record, secret: str, position: Position) -> Position | Finding:
    """Return the position that the recorded throws lead to, or the first that cannot be true."""
    sales = [Sale(buyer=lot.buyer, price=lot.price) for lot in game.lots]
    first_thrower = position.holders[Card.HORSE]
    for index, recorded in enumerate(game.throws):
        seat = (first_thrower + index) % len(game.players)
        throw = chance.throw(secret, game.seating, sales, index)
        if position.pot == 0 or recorded != RecordedThrow(seat, throw.faces):
            return Finding(Flaw.THROW, index + 1)
        position, _ = settle(position, seat, throw)
    return position
