"""What exists in Discord for an event, and what has yet to be told there."""

from dataclasses import dataclass
from enum import StrEnum, auto


class News(StrEnum):
    """Something to tell the channel. Its words are `news-NAME` in the catalogues."""

    CHECK_IN = auto()
    ANNOUNCED = auto()
    MOVED = auto()
    SHIFTED = auto()  # all the nights of a series
    DELAYED = auto()
    LEFT_OUT = auto()  # the next night, by the organiser
    AS_PLANNED = auto()
    BACK_ON = auto()
    BACK = auto()  # from an outage
    FINAL = auto()
    TABLE_RESULT = auto()  # it goes to that table's thread
    PUT_OFF_IDLE = auto()
    PUT_OFF_OUTAGE = auto()
    PARTY_OFF = auto()
    PUT_OFF_LATE = auto()
    PUT_OFF_FEW = auto()
    PUT_OFF_NO_THREADS = auto()
    PUT_OFF_PAUSE = auto()
    NIGHT_SKIPPED = auto()
    NIGHT_OVER = auto()
    CANCELLED = auto()
    WEEKLY_OVER = auto()
    WEEKLY_DESERTED = auto()
    LISTING_LOST = auto()
    PODIUM = auto()
    ROLE = auto()  # the winner's role is handed over, with a word only if that fails
    # One for each `Obstacle`. They leave out the event's name, which may be the obstacle.
    THREADS_DENIED = auto()
    THREADS_NAME = auto()
    THREADS_LIMIT = auto()
    LISTING_DENIED = auto()
    LISTING_NAME = auto()
    LISTING_LIMIT = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One piece of news in the outbox, with the facts as they were when it happened."""

    number: int  # its receipt and its nonce name it
    news: News
    at: float
    start: float  # the event's next
    night: int  # an index into the plan's nights: tonight, or the next
    game: str = ""  # of the table that it is about, if any


class Obstacle(StrEnum):
    """Why Discord will not make a thread or a listing."""

    DENIED = auto()  # the bot lacks a permission
    NAME = auto()  # a filter blocks the event's name
    LIMIT = auto()  # the server has as many as it may


@dataclass(frozen=True, slots=True)
class ListingDetails:
    """What the server's event list says of an event."""

    name: str
    start: float
    minutes: int
    description: str = ""
    own_text: str | None = None  # it stands in the place of the description and the bot's words


@dataclass(frozen=True, slots=True, kw_only=True)
class Listing:
    """An entry in the server's event list, as it is now."""

    id: int
    start: float = 0
    begun: bool = False  # then Discord no longer lets its start change
    over: bool = False  # it is deleted, cancelled or completed
    name: str = ""
    own_text: str | None = None  # its text, if that is not what the bot last wrote


@dataclass(frozen=True, slots=True, kw_only=True)
class Posted:
    scoreboard: int | None = None  # its message

    listing: int | None = None  # Discord's scheduled event
    listed_as: ListingDetails | None = None  # None during a write too
    listing_agreed: bool = False  # Discord took that, so any difference is a person's doing
    # Stored before a listing is made, so that one which a crash leaves behind is looked for.
    listing_may_exist: bool = False

    threads: tuple[int, ...] = ()  # those that can be played in
    threads_made: int = 0  # lost ones too, so that each has a name of its own
    threads_refused: bool = False  # Discord allows no more; the next stage asks again

    outbox: tuple[Entry, ...] = ()  # stored until it is told, so a restart loses nothing
    entries_made: int = 0
    warnings: tuple[News, ...] = ()  # news of obstacles, each of which is told only once

    role_holder: str | None = None  # an earlier week's winner
