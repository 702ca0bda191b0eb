"""What exists in Discord for an event, and what has yet to be told there."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.events.state.schedule import Slot


class News(StrEnum):
    """Something to tell the channel. Its words are `news-NAME` in the catalogues."""

    CHECK_IN = auto()
    ANNOUNCED = auto()
    REMINDER = auto()
    SCHEDULE = auto()  # the organiser has changed it
    PRIZES = auto()
    NEW_CHANNEL = auto()  # it goes to the old one, and takes the board there away
    AS_PLANNED = auto()
    BACK_ON = auto()
    BACK = auto()  # from an outage
    TOP_TABLE = auto()
    TABLE_RESULT = auto()  # it goes to that table's thread
    PUT_OFF_IDLE = auto()
    PUT_OFF_OUTAGE = auto()
    PARTY_OFF = auto()
    PUT_OFF_LATE = auto()
    PUT_OFF_FEW = auto()
    PUT_OFF_NO_THREADS = auto()
    PUT_OFF_PAUSE = auto()
    # One for each way in which a sitting can end.
    PLAYED = auto()
    TOO_FEW = auto()
    UNPLAYED = auto()
    CANCELLED = auto()
    WEEKLY_OVER = auto()
    WEEKLY_DESERTED = auto()
    LISTING_LOST = auto()
    LISTING_PUT_BACK = auto()
    PRIZE_ROLE_DELETED = auto()
    PING_ROLE_DELETED = auto()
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
class About:
    """What a piece of news is about, beyond the event's next start. Most need none of it."""

    game: str = ""  # of a table
    nights: tuple[int, ...] = ()  # whose dates it tells
    slots: tuple[Slot, ...] = ()  # whose guests' next sitting has moved
    scored_night: int | None = None  # whose leader or winner it names
    lone_guest: str | None = None
    old_channel: int | None = None
    old_board: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One piece of news in the outbox, with the facts as they were when it happened."""

    number: int  # its receipt and its nonce name it
    news: News
    at: float
    start: float  # the event's next
    night: int  # the number of that start's
    about: About = About()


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
    channel: int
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

    champions: tuple[str, ...] = ()  # the latest winners, who have its role
    former_champions: tuple[str, ...] = ()  # those from whom it has yet to be taken
