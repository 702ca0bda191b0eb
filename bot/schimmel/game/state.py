"""A game as everyone at the table sees it.

A `Game` never holds a face-down card or the secret of a running game, so whatever is drawn from
it, or decided from it, gives nothing away. It is stored as JSON: a new field needs a default.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Self

from schimmel.game.options import Options
from schimmel.game.payments import Result
from schimmel.game.pieces import Card
from schimmel.game.rulings import Position

CANCEL_LASTS = 60


class Phase(StrEnum):
    LOBBY = auto()
    BIDDING = auto()
    SOLD = auto()
    THROWING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Ending(StrEnum):
    """Why a game did not run its usual course."""

    LAPSED = auto()
    CALLED_OFF = auto()
    EMPTY_POT = auto()
    CHANNEL_LOST = auto()
    OUT_OF_TIME = auto()
    DESERTED = auto()


class Character(StrEnum):
    BANKER = auto()
    HUSSAR = auto()
    WIDOW = auto()
    PEDLAR = auto()


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    purse: int
    character: Character | None = None
    acted: bool = False
    arrived: bool = False  # at a tournament table: any sign of life will do
    left: bool = False
    barred: bool = False  # by the organiser
    auto_roll: bool = False
    asked_to_cancel: float | None = None

    @property
    def computer(self) -> bool:
        return self.character is not None

    @property
    def playing(self) -> bool:
        """A person who makes their own moves."""
        return not self.computer and not self.left

    @property
    def throws_by_hand(self) -> bool:
        return self.playing and not self.auto_roll

    def wants_cancel(self, now: float) -> bool:
        return self.asked_to_cancel is not None and now < self.asked_to_cancel + CANCEL_LASTS


@dataclass(frozen=True, slots=True)
class Score:
    """How someone has fared over games that follow each other."""

    id: str
    name: str
    wins: int = 0
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Evening:
    """What a game takes over from those before it."""

    first: str  # that game's id
    scores: tuple[Score, ...]
    invited: tuple[str, ...]  # the people of the last game


@dataclass(frozen=True, slots=True)
class Offer:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Lot:
    offers: tuple[Offer, ...] = ()
    passed: tuple[int, ...] = ()
    shown: float | None = None  # by Discord's clock, like the messages it is compared with
    stragglers: tuple[int, ...] = ()  # still bidding when the clock ended the last lot

    @property
    def leader(self) -> int | None:
        return self.offers[-1].seat if self.offers else None

    @property
    def price(self) -> int:
        return self.offers[-1].amount if self.offers else 0


@dataclass(frozen=True, slots=True)
class Sale:
    buyer: int
    price: int


@dataclass(frozen=True, slots=True)
class Game:
    options: Options
    commitment: str
    players: tuple[Player, ...]
    phase: Phase
    deadline: float
    moved_at: float
    limit: float = 0  # no deadline of this lot, or of these throws, goes past it
    refereed: bool = False  # a tournament table, which always plays to a result
    gathering: bool = False  # its first lot waits for the players to arrive
    interrupted: bool = False
    reminded: bool = False  # of this turn
    evening: Evening | None = None
    seating: str = ""
    lot: Lot = Lot()
    sales: tuple[Sale, ...] = ()
    cards: tuple[Card, ...] = ()  # those turned up, in the order of the lots
    pot: int = 0
    inn_open: bool = False
    throws: tuple[int, ...] = ()
    recent: tuple[Result, ...] = ()  # the last throw
    ending: Ending | None = None
    secret: str | None = None

    @property
    def id(self) -> str:
        return self.commitment[:12]

    @property
    def first_of_evening(self) -> str:
        return self.evening.first if self.evening else self.id

    @property
    def over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CANCELLED)

    @property
    def in_auction(self) -> bool:
        return self.phase in (Phase.BIDDING, Phase.SOLD)

    @property
    def outcome(self) -> str:
        return self.phase.value if self.over else "running"

    @property
    def purses(self) -> tuple[int, ...]:
        return tuple(player.purse for player in self.players)

    @property
    def people(self) -> set[str]:
        """Everyone whom it names: in a seat, in the evening's score, or as invited."""
        named = {player.id for player in self.players}
        if self.evening:
            named |= {*self.evening.invited, *(score.id for score in self.evening.scores)}
        return {user for user in named if not user.startswith(("cpu:", "erased:"))}

    @property
    def holders(self) -> dict[Card, int]:
        return {card: sale.buyer for card, sale in zip(self.cards, self.sales, strict=False)}

    @property
    def position(self) -> Position:
        return Position(self.options.rules, self.holders, self.purses, self.pot, self.inn_open)

    @property
    def turn(self) -> int:
        return self.thrower_of(len(self.throws))

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.FINISHED:
            return ()
        most = max(self.purses)
        return tuple(seat for seat, purse in enumerate(self.purses) if purse == most)

    def thrower_of(self, number: int) -> int:
        return (self.sales[self.cards.index(Card.HORSE)].buyer + number) % len(self.players)

    def card_of(self, lot: int) -> Card | None:
        return self.cards[lot] if lot < len(self.cards) else None

    def seat_of(self, user: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user), None)

    def with_player(self, seat: int, **changes: Any) -> Self:
        if all(getattr(self.players[seat], name) == value for name, value in changes.items()):
            return self
        changed = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_purses(self, purses: tuple[int, ...]) -> Self:
        players = tuple(
            player if player.purse == purse else replace(player, purse=purse)
            for player, purse in zip(self.players, purses, strict=True)
        )
        return replace(self, players=players)

    def attended_by(self, seat: int) -> Self:
        return self.with_player(seat, acted=True, arrived=True, left=False)

    def called_off(self, ending: Ending) -> Self:
        refunded = self.with_purses((self.options.stake,) * len(self.players))
        return replace(refunded, phase=Phase.CANCELLED, ending=ending, pot=0)
