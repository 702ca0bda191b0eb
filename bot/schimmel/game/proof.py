"""A game as the export shows it, and the check that such a record follows from its secret."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game import chance
from schimmel.game.options import MAX_SEATS, MIN_SEATS
from schimmel.game.payments import settle
from schimmel.game.pieces import LOTS, Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.state import Game, Sale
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
        players=tuple(RecordedPlayer(p.id, p.name, p.computer) for p in game.players),
        lots=tuple(
            RecordedLot(game.card_of(lot), sale.buyer, sale.price)
            for lot, sale in enumerate(game.sales)
        ),
        throws=tuple(
            RecordedThrow(game.thrower_of(number), Throw(bits).faces)
            for number, bits in enumerate(game.throws)
        ),
        purses=game.purses,
        winners=game.winners,
        commitment=game.commitment,
        secret=game.secret,
        seating=game.seating,
    )


def verify(game: Record) -> Finding | None:
    """Recompute a finished game, and name the first thing that does not match."""
    secret, seats = game.secret or "", len(game.players)
    if chance.commitment(secret) != game.commitment or game.id != game.commitment[:12]:
        return Finding(Flaw.SECRET)
    if not _seated_as_recorded(game):
        return Finding(Flaw.SEATING)
    if len(game.lots) != LOTS:
        return Finding(Flaw.LOT, len(game.lots) + 1)
    deck, sales = chance.shuffle(secret, game.seating), list[Sale]()
    purses = [game.stake - game.ante] * seats
    for card, lot in zip(deck, game.lots, strict=True):
        buyers = (
            range(seats) if lot.price else [chance.free_lot(secret, game.seating, sales, seats)]
        )
        if lot.card != card or lot.buyer not in buyers or not 0 <= lot.price <= purses[lot.buyer]:
            return Finding(Flaw.LOT, len(sales) + 1)
        sales.append(Sale(lot.buyer, lot.price))
        purses[lot.buyer] -= lot.price
    holders = {card: sale.buyer for card, sale in zip(deck, sales, strict=True)}
    position = Position(game.rules, holders, tuple(purses), game.stake * seats - sum(purses))
    for number, recorded in enumerate(game.throws):
        seat = (holders[Card.HORSE] + number) % seats
        throw = chance.throw(secret, game.seating, sales, number)
        if not position.pot or recorded != RecordedThrow(seat, throw.faces):
            return Finding(Flaw.THROW, number + 1)
        position, _ = settle(position, seat, throw)
    winners = tuple(seat for seat in range(seats) if position.purses[seat] == max(position.purses))
    if position.pot or position.purses != game.purses or winners != game.winners:
        return Finding(Flaw.PURSES)
    return None


def _seated_as_recorded(game: Record) -> bool:
    marks = game.seating.split(",")
    return MIN_SEATS <= len(marks) == len(game.players) <= MAX_SEATS and all(
        player.id.startswith("erased:") or player.id.endswith(mark)
        for player, mark in zip(game.players, marks, strict=True)
    )
