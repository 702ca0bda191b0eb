"""Everything that can happen to a game.

An action comes from a person, from the table's own clock, or from delivery. What delivery sends is
a receipt: word that something has reached the channel. Receipts are the one way back from the
channel, and they keep a clock from running on something that the players cannot see yet.

In each action, `by` is the id of whoever asks.
"""

from dataclasses import dataclass
from enum import Enum, auto

from schimmel.game.options import PartialOptions
from schimmel.game.state import Ending

# What people do. A computer player bids and passes in the same way.


@dataclass(frozen=True, slots=True)
class Join:
    by: str
    name: str
    agreed: int  # the most that may leave their wallet: what the button that they pressed showed


@dataclass(frozen=True, slots=True)
class AskForFriendly:
    by: str
    name: str


@dataclass(frozen=True, slots=True)
class AddComputer:
    by: str
    seats: int | None = None  # how many the button's board showed


@dataclass(frozen=True, slots=True)
class RemoveComputer:
    by: str
    seats: int | None = None  # how many the button's board showed


@dataclass(frozen=True, slots=True)
class ChangeTerms:
    by: str
    given: PartialOptions  # as the host typed them; the rest stays as it is


@dataclass(frozen=True, slots=True)
class Start:
    by: str


class Reckoning(Enum):
    """How a bid's `amount` is meant."""

    EXACTLY = auto()
    MORE = auto()  # than the standing bid
    ALL_IN = auto()  # the whole purse, whatever the amount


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
    """`lot` and `written` are as for a `Bid`."""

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
class LeaveLobby:
    """Leave, unless the game has begun meanwhile: then the stake would be lost."""

    by: str


@dataclass(frozen=True, slots=True)
class DealIn:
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
class Tried:
    """Someone's bid has just been refused."""

    by: str


@dataclass(frozen=True, slots=True)
class Rename:
    """Someone has another nickname now."""

    user: str
    name: str


@dataclass(frozen=True, slots=True)
class Erase:
    """Someone has deleted their data. If they have a seat, the game has to end."""

    user: str


# Delivery's receipts.


@dataclass(frozen=True, slots=True)
class Shown:
    """A receipt: the board of this lot has reached the channel, so its clock can start."""

    lot: int
    at: float  # by Discord's clock


@dataclass(frozen=True, slots=True)
class ShownLate:
    """A receipt: the board has reached the channel late, so its players get time to answer it."""

    throw: int  # how many it shows, so that a later turn gets no more time for it


@dataclass(frozen=True, slots=True)
class Reminded:
    """A receipt: the reminder for this throw has reached the channel, so half a turn is left."""

    throw: int


@dataclass(frozen=True, slots=True)
class Called:
    """A receipt: people on the channel's call list have been told of this lobby."""


# What the bot does by itself.


@dataclass(frozen=True, slots=True)
class Remind:
    """Half of a turn's clock has run, or of the first lot's."""


@dataclass(frozen=True, slots=True)
class Tick:
    """The deadline has come."""


@dataclass(frozen=True, slots=True)
class Resume:
    """The bot is back after a gap, in which it may have missed messages."""

    missed_messages: bool = True
    brief_seconds: float | None = None  # its length, if it was so brief that nobody noticed it
    away_seconds: float = 0


@dataclass(frozen=True, slots=True)
class Close:
    """The game must end now, without its players."""

    ending: Ending


HostAction = AddComputer | RemoveComputer | ChangeTerms | Start
SeatedAction = Bid | Pass | Roll | SwitchAutoRoll | Leave | Arrive | Tried
Receipt = Shown | ShownLate | Reminded | Called
ClockAction = Remind | Tick | Resume | Close
AboutAPerson = Bar | Rename | Erase
LobbyAction = Join | AskForFriendly | LeaveLobby | HostAction
Action = LobbyAction | DealIn | Cancel | AboutAPerson | SeatedAction | Receipt | ClockAction
