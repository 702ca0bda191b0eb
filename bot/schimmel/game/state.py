"""A game as everyone at the table sees it.

A `Game` never holds a face-down card or the secret of a running game, so whatever is drawn from
it, or decided from it, gives nothing away. It is stored as JSON: a new field needs a default.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self

from schimmel.game.options import Options
from schimmel.game.payments import Result
from schimmel.game.pieces import Card
from schimmel.game.rulings import Position

CANCEL_REQUEST_SECONDS = 60  # seconds for which a request to cancel waits for the others to agree
HOST_SEAT = 0
GAME_ID_DIGITS = 12  # a game's id is the start of its commitment

# A player's id that begins with one of these is not a Discord user's.
COMPUTER_PREFIX = "cpu:"
ERASED_PREFIX = "erased:"


class Phase(StrEnum):
    LOBBY = auto()
    BIDDING = auto()
    SOLD = auto()  # the pause after each lot
    THROWING = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Ending(StrEnum):
    """Why a game did not run its usual course."""

    LAPSED = auto()  # too few joined
    CALLED_OFF = auto()
    EMPTY_POT = auto()
    CHANNEL_LOST = auto()
    OUT_OF_TIME = auto()
    DESERTED = auto()  # every person left
    ERASURE = auto()  # a player has deleted their data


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
    character: Character | None = None  # only a computer has one
    acted: bool = False  # has made a move of their own
    arrived: bool = False  # at a tournament table: any sign of life will do
    away: bool = False  # let a whole lot go by, and has made no move since
    left: bool = False
    barred: bool = False  # by the organiser
    auto_roll: bool = False
    asked_to_cancel: float | None = None  # when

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
        if self.asked_to_cancel is None:
            return False
        return now < self.asked_to_cancel + CANCEL_REQUEST_SECONDS


@dataclass(frozen=True, slots=True)
class Score:
    """How someone has fared over games that follow each other."""

    id: str
    name: str
    wins: int = 0
    coins: int = 0  # won or lost in staked games
    chips: int = 0  # and in friendly ones


@dataclass(frozen=True, slots=True)
class Evening:
    """What a game takes over from those before it."""

    first: str  # the id of the evening's first game
    scores: tuple[Score, ...]
    invited: tuple[str, ...]  # the people of the last game, and those who were dealt in
    rematch: bool = True  # by Play again, and so it starts by itself. Or else its host starts it.
    sat_out: tuple[str, ...] = ()  # of the last game. They are called, but not waited for.
    games: int = 1  # that have been finished
    host: str | None = None  # of the last game, for as long as they are invited


@dataclass(frozen=True, slots=True)
class Season:
    """How the month's ranking stood after a game."""

    month: str  # 2027-12
    gains: tuple[int, ...]  # by seat, from this game
    points: tuple[int | None, ...]  # by seat; None for those for whom it did not count


@dataclass(frozen=True, slots=True)
class Offer:
    """A bid that counted."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Lot:
    offers: tuple[Offer, ...] = ()
    passed: tuple[int, ...] = ()  # seats
    tried: tuple[int, ...] = ()  # seats whose bid was refused: they are not looking away
    shown: float | None = None  # when, by Discord's clock, like the messages it is compared with
    stragglers: tuple[int, ...] = ()  # seats still bidding when the clock ended the last lot

    @property
    def leader(self) -> int | None:
        return self.offers[-1].seat if self.offers else None

    @property
    def price(self) -> int:
        return self.offers[-1].amount if self.offers else 0


@dataclass(frozen=True, slots=True)
class Sale:
    buyer: int  # a seat
    price: int


@dataclass(frozen=True, slots=True)
class Game:
    options: Options
    commitment: str  # the hash of the secret, which players know as the seal
    players: tuple[Player, ...]
    phase: Phase
    deadline: float  # when the clock acts, if nobody else does
    moved_at: float  # when it last changed
    limit: float = 0  # the longest that this lobby, this lot or these throws may take
    waits_until: float = 0  # a lobby that has called people, at least
    refereed: bool = False  # a tournament table, which always plays to a result
    gathering: bool = False  # it waits for its players: at the start, or after an outage
    recalls: int = 0  # how often they have been called back after one
    interrupted: bool = False  # typed bids for this lot may have been lost in an outage
    reminded: bool = False  # of this turn, or of the first lot
    evening: Evening | None = None
    dealt_in: tuple[str, ...] = ()  # onlookers who want to be called to the next game
    short_of_coins: tuple[Player, ...] = ()  # they get a seat if the lobby turns friendly
    seating: str = ""  # `chance.seating`, fixed when the auction begins
    lot: Lot = field(default_factory=Lot)
    sales: tuple[Sale, ...] = ()
    cards: tuple[Card, ...] = ()  # those turned up, in the order of the lots
    pot: int = 0
    inn_open: bool = False
    throws: tuple[int, ...] = ()  # the `bits` of each
    recent: tuple[Result, ...] = ()  # the last throw, and any by hand just before it
    ending: Ending | None = None
    season: Season | None = None  # the store adds it at the end, if the game counts
    secret: str | None = None  # revealed when the game is over

    @property
    def id(self) -> str:
        return self.commitment[:GAME_ID_DIGITS]

    @property
    def makes_sense(self) -> bool:
        """Whether a stored game has the players and cards that the rest of it refers to."""
        seats = range(len(self.players))
        has_its_cards = self.phase not in (Phase.THROWING, Phase.FINISHED) or (
            set(self.cards) == set(Card) and len(self.sales) == len(Card)
        )
        return bool(seats) and has_its_cards and all(sale.buyer in seats for sale in self.sales)

    @property
    def host(self) -> str:
        return self.players[HOST_SEAT].id

    @property
    def first_of_evening(self) -> str:
        return self.evening.first if self.evening else self.id

    @property
    def opens_its_evening(self) -> bool:
        return self.evening is None or self.evening.games == 0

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
        """The Discord users whom it names: in a seat, in the evening's score, or as a guest."""
        named = {player.id for player in (*self.players, *self.short_of_coins)}
        named.update(self.dealt_in)
        if self.evening:
            named.update(self.evening.invited, self.evening.sat_out)
            named.update(score.id for score in self.evening.scores)
        return {user for user in named if not user.startswith((COMPUTER_PREFIX, ERASED_PREFIX))}

    @property
    def holders(self) -> dict[Card, int]:
        """The seat that holds each card which is both sold and turned up."""
        return {card: sale.buyer for card, sale in zip(self.cards, self.sales, strict=False)}

    @property
    def position(self) -> Position:
        return Position(
            rules=self.options.rules,
            holders=self.holders,
            purses=self.purses,
            pot=self.pot,
            inn_open=self.inn_open,
        )

    @property
    def turn(self) -> int:
        """The seat that throws next."""
        return self.thrower_of(len(self.throws))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the fullest purse, once the game is finished."""
        if self.phase is not Phase.FINISHED:
            return ()
        most = max(self.purses)
        return tuple(seat for seat, purse in enumerate(self.purses) if purse == most)

    def thrower_of(self, number: int) -> int:
        """Return the seat that makes this throw, counted from 0. The Horse's holder begins."""
        horse_lot = self.cards.index(Card.HORSE)
        first_thrower = self.sales[horse_lot].buyer
        return (first_thrower + number) % len(self.players)

    def card_of(self, lot: int) -> Card | None:
        """Return a lot's card, or None while it is face down."""
        if lot < len(self.cards):
            return self.cards[lot]
        return None

    def seat_of(self, user: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player.id == user:
                return seat
        return None

    def with_player(self, seat: int, player: Player) -> Self:
        """Put a player in this seat. Return this very game if that changes nothing."""
        if player == self.players[seat]:
            return self
        players = list(self.players)
        players[seat] = player
        return replace(self, players=tuple(players))

    def with_purses(self, purses: tuple[int, ...]) -> Self:
        return replace(self, players=self.players_with_purses(purses))

    def players_with_purses(self, purses: tuple[int, ...]) -> tuple[Player, ...]:
        return tuple(
            player if player.purse == purse else replace(player, purse=purse)
            for player, purse in zip(self.players, purses, strict=True)
        )

    def with_full_purses(self) -> Self:
        """Put exactly the stake into every purse."""
        return self.with_purses((self.options.stake,) * len(self.players))

    def attended_by(self, seat: int) -> Self:
        """Note that a player has made a move, which also brings back one who had left."""
        return self.with_player(
            seat, replace(self.players[seat], acted=True, arrived=True, away=False, left=False)
        )

    def called_off(self, ending: Ending) -> Self:
        """End the game without a result, and give every stake back."""
        return replace(self.with_full_purses(), phase=Phase.CANCELLED, ending=ending, pot=0)
