"""Everything that can happen to an event."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from schimmel.events.state.posted import Listing, ListingDetails, Obstacle
from schimmel.events.state.roster import Entrant
from schimmel.events.state.schedule import AlsoAt, Slot
from schimmel.game.options import PartialOptions
from schimmel.game.state import Game
from schimmel.outages import Gap
from schimmel.store.games import StoredGame

# From guests.


@dataclass(frozen=True, slots=True)
class Enter:
    """Sign up and, once check-in has opened, check in too."""

    user: str
    name: str


@dataclass(frozen=True, slots=True)
class ChooseSitting:
    user: str
    slot: Slot


@dataclass(frozen=True, slots=True)
class NotTonight:
    user: str
    night: int


@dataclass(frozen=True, slots=True)
class Withdraw:
    user: str


@dataclass(frozen=True, slots=True)
class Rename:
    """Someone has another nickname now."""

    user: str
    name: str


@dataclass(frozen=True, slots=True)
class Erase:
    """Put a nameless stranger in the place of someone who deletes their data."""

    user: str
    alias: str


@dataclass(frozen=True, slots=True)
class PressInterested:
    """It signs nobody up, but it is their own act, so the list may name them again."""

    user: str


# From the organiser.

Clearable = Literal["role", "ping", "description", "until", "also_at"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Wishes:
    """Parts of a plan as an organiser gave them: None where they left the choice open."""

    name: str | None = None
    emoji: str | None = None  # it goes with the name
    description: str | None = None
    until: date | None = None
    also_at: AlsoAt | None = None
    channel: int | None = None
    rounds: int | None = None
    minutes: int | None = None
    table: PartialOptions = field(default_factory=PartialOptions)
    prizes: tuple[int | None, int | None, int | None] = (None, None, None)
    role: int | None = None
    ping: int | None = None
    listed: bool | None = None
    clear: Clearable | None = None
    by_a_manager: bool = False  # they have Manage Server, which large prizes take


@dataclass(frozen=True, slots=True)
class Edit:
    wishes: Wishes


@dataclass(frozen=True, slots=True)
class StartNow:
    """Open check-in if it is not open. Or else start the round, or end the pause."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Hold the next round."""


@dataclass(frozen=True, slots=True)
class Move:
    """Give a night another start. Unless it is named, any nights that it runs into move along."""

    start: float
    night: int | None = None  # None is the next
    slot: Slot = Slot.FIRST  # whose start that is, if it is still to come
    typed_zone: str | None = None


@dataclass(frozen=True, slots=True)
class PlanAnew:
    """Lay all nights out from another start, because the one that was typed was misread."""

    start: float


@dataclass(frozen=True, slots=True)
class KeepThisHour:
    """Start all later nights at the hour of the next one."""

    zone: str | None = None  # on whose clocks, if not those of the schedule


@dataclass(frozen=True, slots=True)
class ShiftAll:
    """Let all later nights, or weeks, follow on from the next one."""

    zone: str | None = None  # on whose clocks, if not those of the schedule


@dataclass(frozen=True, slots=True)
class Skip:
    night: int | None = None  # None is the next


@dataclass(frozen=True, slots=True)
class BringBack:
    night: int


@dataclass(frozen=True, slots=True)
class Finish:
    """End a series now, or a weekly night after tonight."""


@dataclass(frozen=True, slots=True)
class UndoDates:
    change: int  # its number


@dataclass(frozen=True, slots=True)
class Rezone:
    """Keep the local hours, now that the server has another time zone."""

    zone: str


AboutDates = (
    StartNow
    | Move
    | PlanAnew
    | KeepThisHour
    | ShiftAll
    | Skip
    | BringBack
    | Finish
    | UndoDates
    | Rezone
)


@dataclass(frozen=True, slots=True)
class Offered:
    """An order from a button, which counts only while the event is as that showed it."""

    order: AboutDates
    version: int  # see `rescheduling.version_of`
    agreed: bool = False  # the button was the Yes to a question


@dataclass(frozen=True, slots=True)
class Remove:
    user: str


@dataclass(frozen=True, slots=True)
class Readmit:
    user: str


@dataclass(frozen=True, slots=True)
class Cancel:
    pass


@dataclass(frozen=True, slots=True)
class UndoCancel:
    pass


@dataclass(frozen=True, slots=True)
class CancelThisWeekOnly:
    """Let a weekly night that has just been cancelled go on next week."""


# From the clock and the gateway.


@dataclass(frozen=True, slots=True)
class Tick:
    """Take the step that is due, if one is."""


@dataclass(frozen=True, slots=True)
class Resume:
    """An outage is over."""

    gap: Gap


@dataclass(frozen=True, slots=True)
class ChannelDeleted:
    channel: int


@dataclass(frozen=True, slots=True)
class RoleDeleted:
    role: int


# From the referee.


@dataclass(frozen=True, slots=True)
class Deal:
    """Begin the first of the waiting tables, as these games. They are stored with the event."""

    games: tuple[StoredGame, ...]
    unusable_threads: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ExtendRound:
    """The round's time is up, but a table still waits for its players."""


@dataclass(frozen=True, slots=True)
class TablesEnded:
    games: tuple[Game, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class LeadersChecked:
    members: tuple[str, ...]  # are still in the server
    gone: tuple[str, ...]


# From delivery and the jobs: receipts for what was tried in Discord, and how it went.


@dataclass(frozen=True, slots=True)
class InterestedFound:
    """These are all who have pressed Interested on that listing."""

    listing: int
    people: tuple[Entrant, ...]


@dataclass(frozen=True, slots=True)
class ListingSeen:
    """Someone has changed the listing in Discord."""

    listing: Listing


@dataclass(frozen=True, slots=True)
class Gone:
    """Someone is no longer in the server."""

    user: str


@dataclass(frozen=True, slots=True)
class RoleTakenOff:
    """Someone no longer has the winner's role, or else must not be named for it any longer."""

    user: str


@dataclass(frozen=True, slots=True)
class Done:
    """This entry of the outbox has been told, or is given up."""

    number: int


@dataclass(frozen=True, slots=True)
class AboutToList:
    pass


@dataclass(frozen=True, slots=True)
class Listed:
    listing: int | None  # None if the bot may not make one, or it was too late for that
    details: ListingDetails
    obstacle: Obstacle | None = None
    agreed: bool = False  # Discord has taken these details


@dataclass(frozen=True, slots=True)
class Unlisted:
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class ThreadMade:
    thread: int
    number: int


@dataclass(frozen=True, slots=True)
class ThreadRefused:
    obstacle: Obstacle | None = None  # None if the cause is unknown


@dataclass(frozen=True, slots=True)
class ScoreboardPosted:
    message: int
    channel: int


# A request is refused once the last game has been played, or the event has been cancelled.
Request = (
    Enter
    | ChooseSitting
    | NotTonight
    | PressInterested
    | Withdraw
    | Rename
    | Edit
    | Pause
    | AboutDates
    | Offered
    | RoleDeleted
    | Remove
    | Readmit
    | Cancel
    | ChannelDeleted
    | ListingSeen
    | Gone
)
FromTheReferee = Deal | ExtendRound | TablesEnded | LeadersChecked
Receipt = (
    InterestedFound
    | RoleTakenOff
    | Done
    | AboutToList
    | Listed
    | Unlisted
    | ThreadMade
    | ThreadRefused
    | ScoreboardPosted
)
Order = Request | FromTheReferee | Receipt | Tick | Resume | UndoCancel | CancelThisWeekOnly | Erase
