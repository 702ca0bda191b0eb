"""What an event is. It is stored as JSON: a new field needs a default."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Self

from schimmel.game.options import Options, Pace

MAX_ENTRANTS = 200
MINUTES = {Pace.QUICK: 6, Pace.NORMAL: 10, Pace.RELAXED: 30}  # a round's usual limit


class Stage(StrEnum):
    SIGN_UP = auto()
    CHECK_IN = auto()
    SEATING = auto()
    PLAYING = auto()
    BREAK = auto()
    PUT_OFF = auto()
    JUDGING = auto()  # whether the leaders are still in the server
    FINISHED = auto()
    CANCELLED = auto()


class News(StrEnum):
    """Something to tell the channel. It stays stored until it is told, so a restart loses none."""

    CHECK_IN = auto()
    ANNOUNCED = auto()
    MOVED = auto()
    DELAYED = auto()
    AS_PLANNED = auto()
    BACK_ON = auto()
    FINAL = auto()
    PUT_OFF_IDLE = auto()
    PUT_OFF_OUTAGE = auto()
    PARTY_OFF = auto()
    PUT_OFF_LATE = auto()
    PUT_OFF_FEW = auto()
    PUT_OFF_NO_THREADS = auto()
    NIGHT_SKIPPED = auto()
    NIGHT_OVER = auto()
    CANCELLED = auto()
    PODIUM = auto()
    ROLE = auto()


class EventRefusal(StrEnum):
    """Why an event refuses something."""

    EVENT_OVER = auto()
    EVENT_FULL = auto()
    EVENT_ENTERED = auto()
    EVENT_PRESENT = auto()
    EVENT_NOT_ENTERED = auto()
    EVENT_REMOVED = auto()
    EVENT_LAST_GAME = auto()
    EVENT_UNDER_WAY = auto()
    EVENT_NOT_STARTED = auto()
    EVENT_TOO_FEW = auto()
    EVENT_NIGHTS_CROSS = auto()
    EVENT_ELSEWHERE = auto()
    EVENT_NO_UNDO = auto()
    EVENT_ROUNDS_PLAYED = auto()


@dataclass(frozen=True, slots=True)
class Night:
    number: int  # within its holiday, so a night left out leaves a gap
    start: float


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    name: str
    present: bool = False
    removed: bool = False
    withdrawn: bool = False
    gone: bool = False  # from the server, when the prizes were given


@dataclass(frozen=True, slots=True)
class EventTable:
    night: int
    round: int
    game: str
    thread: int
    players: tuple[str, ...]
    purses: tuple[int, ...] = ()  # empty until the game ends
    idle: tuple[str, ...] = ()  # those who made no move
    dropped: tuple[str, ...] = ()
    untold: bool = False  # its thread has yet to hear its points


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    guild: int
    channel: int
    name: str
    nights: tuple[Night, ...]
    rounds: int
    options: Options
    minutes: int = 10
    prize: int = 0
    runners_up: tuple[int, int] = (0, 0)  # the second and third prizes
    role: int | None = None
    role_holder: str | None = None  # last week's winner
    ping: int | None = None  # a role
    origin: int | None = None  # another channel, in which it is announced
    listed: bool = True
    zone: str | None = None  # in which its hours were meant
    weekly: float | None = None  # this week's usual start, even if that has been moved
    family: str | None = None  # the first event of its weekly run
    host: str | None = None  # of a party
    holiday: str | None = None
    stage: Stage = Stage.SIGN_UP
    deadline: float | None = None
    alive_at: float | None = None  # when its clock was last known to run
    brought_forward: float | None = None  # from this time, to which it returns if nobody comes
    cancelled_in: Stage | None = None  # by a person, who may undo that
    paused: bool = False
    night: int = 0  # an index into nights
    round: int = 0  # from 1; the final is rounds + 1
    entrants: tuple[Entrant, ...] = ()
    matches: tuple[EventTable, ...] = ()
    barred: tuple[str, ...] = ()  # hashes of those removed, which outlast deleting one's data
    waiting: tuple[tuple[str, ...], ...] = ()  # this round's tables that have no thread yet
    threads: tuple[int, ...] = ()
    threads_made: int = 0
    news: tuple[News, ...] = ()
    told: int = 0  # how many pieces of news have gone out
    told_at: float = 0
    board: int | None = None
    listing: int | None = None  # Discord's scheduled event
    listed_for: float | None = None
    listed_as: str | None = None

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def under_way(self) -> bool:
        return self.stage in (Stage.SEATING, Stage.PLAYING, Stage.BREAK)

    @property
    def in_session(self) -> bool:
        """People are there, and a clock runs for them."""
        held = self.paused and self.stage is Stage.BREAK
        return (self.under_way or self.stage is Stage.CHECK_IN) and not held

    @property
    def party(self) -> bool:
        return self.host is not None

    @property
    def prizes(self) -> tuple[int, int, int]:
        return self.prize, *self.runners_up

    @property
    def series(self) -> bool:
        return len(self.nights) > 1

    @property
    def last_night(self) -> bool:
        return self.night == len(self.nights) - 1

    @property
    def start(self) -> float:
        return self.nights[self.night].start

    @property
    def length(self) -> int:
        """The most minutes that a night takes, with its breaks and its final."""
        return (self.rounds + 1) * self.minutes + (self.rounds + 1) // 2

    @property
    def counted_nights(self) -> int:
        return max(1, len(self.nights) - max(1, len(self.nights) // 4))

    @property
    def signed_up(self) -> list[Entrant]:
        return [
            entrant for entrant in self.entrants if not entrant.removed and not entrant.withdrawn
        ]

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.signed_up if entrant.present]

    @property
    def this_round(self) -> list[EventTable]:
        return [m for m in self.matches if (m.night, m.round) == (self.night, self.round)]

    @property
    def unscored(self) -> list[EventTable]:
        return [match for match in self.this_round if not match.purses]

    @property
    def engaged(self) -> set[str]:
        """Those who cannot check in to another event now."""
        if not (self.under_way or self.stage is Stage.CHECK_IN):
            return set()
        tables = (*self.waiting, *(match.players for match in self.unscored))
        return {*(entrant.id for entrant in self.present), *(u for one in tables for u in one)}

    @property
    def to_list(self) -> float | None:
        """The start that Discord's list of events should show."""
        if self.over or self.stage is Stage.PUT_OFF or not self.listed:
            return None
        return self.brought_forward or self.start

    @property
    def settled(self) -> bool:
        """Over, with nothing left to do or to tell."""
        untold = self.news or any(match.untold for match in self.matches)
        return self.over and not untold and self.listed_for is None and self.deadline is None

    def names(self, user: str) -> bool:
        return self.entrant(user) is not None or user in (self.host, self.role_holder)

    def entrant(self, user: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == user), None)

    def has_played(self, user: str) -> bool:
        return any(user in match.players for match in self.matches)

    def with_entrant(self, user: str, **changes: Any) -> Self:
        entrants = tuple(replace(e, **changes) if e.id == user else e for e in self.entrants)
        return replace(self, entrants=entrants)

    def telling(self, *news: News) -> Self:
        return replace(self, news=(*self.news, *(one for one in news if one not in self.news)))

    def __str__(self) -> str:
        return f"server={self.guild} channel={self.channel} event={self.id}"
