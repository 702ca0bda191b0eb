"""What an event is. It is stored as JSON: a new field needs a default."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Self

from schimmel.game.options import Options

MAX_ENTRANTS = 200


class Stage(StrEnum):
    SIGN_UP = auto()
    CHECK_IN = auto()
    SEATING = auto()
    PLAYING = auto()
    BREAK = auto()
    PUT_OFF = auto()
    FINISHED = auto()
    CANCELLED = auto()


class News(StrEnum):
    """Something to tell the channel. It stays stored until it is told, so a restart loses none."""

    CHECK_IN = auto()
    MOVED = auto()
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


@dataclass(frozen=True, slots=True)
class EventTable:
    night: int
    round: int
    game: str
    thread: int
    players: tuple[str, ...]
    purses: tuple[int, ...] = ()  # empty until the game ends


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
    role: int | None = None
    holiday: str | None = None
    stage: Stage = Stage.SIGN_UP
    deadline: float | None = None
    paused: bool = False
    night: int = 0  # an index into nights
    round: int = 0  # from 1; the final is rounds + 1
    entrants: tuple[Entrant, ...] = ()
    matches: tuple[EventTable, ...] = ()
    threads: tuple[int, ...] = ()
    news: tuple[News, ...] = ()
    told: int = 0  # how many pieces of news have gone out
    board: int | None = None
    listing: int | None = None  # Discord's scheduled event
    listed_for: float | None = None

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def under_way(self) -> bool:
        return self.stage in (Stage.SEATING, Stage.PLAYING, Stage.BREAK)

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
        return [entrant for entrant in self.entrants if not entrant.removed]

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.present]

    @property
    def this_round(self) -> list[EventTable]:
        return [m for m in self.matches if (m.night, m.round) == (self.night, self.round)]

    @property
    def unscored(self) -> list[EventTable]:
        return [match for match in self.this_round if not match.purses]

    @property
    def to_list(self) -> float | None:
        """The start that Discord's list of events should show."""
        return None if self.over or self.stage is Stage.PUT_OFF else self.start

    @property
    def settled(self) -> bool:
        """Over, with nothing left to do or to tell."""
        return self.over and not self.news and self.listed_for is None and not self.unscored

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
