"""Everything that can happen to a game."""

from dataclasses import dataclass
from enum import Enum, auto

from schimmel.game.options import Options
from schimmel.game.state import Ending


@dataclass(frozen=True, slots=True)
class Join:
    by: str
    name: str


@dataclass(frozen=True, slots=True)
class AddComputer:
    by: str
    seats: int | None = None  # how many the button's board showed


@dataclass(frozen=True, slots=True)
class RemoveComputer:
    by: str
    seats: int | None = None


@dataclass(frozen=True, slots=True)
class ChangeTerms:
    by: str
    options: Options


@dataclass(frozen=True, slots=True)
class Start:
    by: str


class Reckoning(Enum):
    EXACTLY = auto()
    MORE = auto()
    ALL_IN = auto()


@dataclass(frozen=True, slots=True)
class Bid:
    """A button names its `lot`. A message or a command says when it was `written`."""

    by: str
    amount: int
    reckoning: Reckoning = Reckoning.EXACTLY
    lot: int | None = None
    written: float | None = None
    seen: int | None = None  # the standing bid that a raise's board showed


@dataclass(frozen=True, slots=True)
class Pass:
    by: str
    lot: int | None = None
    written: float | None = None


@dataclass(frozen=True, slots=True)
class Roll:
    by: str
    seen: int | None = None  # how many throws the button's board showed


@dataclass(frozen=True, slots=True)
class SwitchAutoRoll:
    by: str


@dataclass(frozen=True, slots=True)
class Leave:
    by: str


@dataclass(frozen=True, slots=True)
class Bar:
    """An organiser has removed a player, or has taken that back."""

    user: str
    barred: bool


@dataclass(frozen=True, slots=True)
class Cancel:
    by: str
    moderator: bool = False


@dataclass(frozen=True, slots=True)
class Arrive:
    """Any sign of life from a player at a tournament table."""

    by: str


@dataclass(frozen=True, slots=True)
class Shown:
    """The board of a lot has reached the channel."""

    lot: int
    at: float


@dataclass(frozen=True, slots=True)
class ShownLate:
    """The board of a turn was held up on its way to the channel."""

    throw: int


@dataclass(frozen=True, slots=True)
class Remind:
    """Half of a turn's clock has run."""


@dataclass(frozen=True, slots=True)
class Reminded:
    """The reminder for this throw has reached the channel."""

    throw: int


@dataclass(frozen=True, slots=True)
class Tick:
    """The deadline has come."""


@dataclass(frozen=True, slots=True)
class Resume:
    """The bot is back after a gap, in which it may have missed messages."""

    missed_messages: bool = True


@dataclass(frozen=True, slots=True)
class Close:
    """The game must end now, without its players."""

    ending: Ending


HostAction = AddComputer | RemoveComputer | ChangeTerms | Start
SeatedAction = Bid | Pass | Roll | SwitchAutoRoll | Leave | Arrive
Receipt = Shown | Reminded
ClockAction = Receipt | ShownLate | Remind | Tick | Resume | Close
Action = Join | HostAction | Bar | Cancel | SeatedAction | ClockAction
