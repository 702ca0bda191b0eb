"""What each button asks for, and its id in Discord.

An id is `schimmel:`, the tag, and the fields in order. Buttons stay in channels for ever, so no tag
may be given another meaning. A button whose fields no longer fit is out of date. The id holds
all that a button means, because it outlasts the process.
"""

from enum import StrEnum, auto
from functools import cache
from typing import Self

import msgspec

from schimmel.events.state.schedule import Slot
from schimmel.game.options import Pace
from schimmel.game.variants import Auction, Rules
from schimmel.store.rankings import Measure

_PREFIX = "schimmel"


class Click(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """What a button asks for. Each kind is a direct subclass, with a tag of its own."""

    @property
    def id(self) -> str:
        """The button's `custom_id`, which `read` turns back into this click."""
        tag_and_fields = msgspec.to_builtins(self)
        parts = [str(part) for part in tag_and_fields if part is not None]
        return ":".join([_PREFIX, *parts])

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def parse(cls, parts: list[str]) -> Self:
        """Make a click from its tag and fields. Raises `msgspec.ValidationError` on a bad one."""
        return msgspec.convert(parts, cls, strict=False)  # not strict: numbers come as text


def read(custom_id: str) -> Click | None:
    """Return the click that a button's id stands for, or None if no release wrote such an id."""
    prefix, *tag_and_fields = custom_id.split(":")
    if prefix != _PREFIX or not tag_and_fields:
        return None
    kind = _kinds_by_tag().get(tag_and_fields[0])
    if kind is None:
        return None
    try:
        return kind.parse(tag_and_fields)
    except msgspec.ValidationError:
        return None


@cache
def _kinds_by_tag() -> dict[str, type[Click]]:
    return {kind.tag(): kind for kind in Click.__subclasses__()}


class Join(Click, tag="join", frozen=True):
    game: str
    stake: int  # what its board showed: a press agrees to no more than that


class Start(Click, tag="start", frozen=True):
    game: str


class AddComputer(Click, tag="computer", frozen=True):
    game: str
    seats: int  # how many were taken on its board


class RemoveComputer(Click, tag="no-computer", frozen=True):
    game: str
    seats: int  # how many were taken on its board


class Leave(Click, tag="leave", frozen=True):
    game: str


class SetAuction(Click, tag="auction", frozen=True):
    game: str
    auction: Auction


class SetStake(Click, tag="stake", frozen=True):
    game: str
    stake: int  # what the button showed


class SetFriendly(Click, tag="for-chips", frozen=True):
    game: str


class SetPace(Click, tag="pace", frozen=True):
    game: str
    pace: Pace


class AskForFriendly(Click, tag="ask-chips", frozen=True):
    game: str


class More(Click, tag="more", frozen=True):
    game: str


class Details(Click, tag="details", frozen=True):
    game: str


class Verify(Click, tag="verify", frozen=True):
    game: str


class DealIn(Click, tag="deal-in", frozen=True):
    game: str


class Bid(Click, tag="bid", frozen=True):
    game: str
    lot: int
    amount: int


class Raise(Click, tag="raise", frozen=True):
    game: str
    lot: int
    seen: int  # the standing bid on its board
    step: int


class Pass(Click, tag="pass", frozen=True):
    game: str
    lot: int


class Roll(Click, tag="roll", frozen=True):
    game: str
    throws: int  # how many had been made on its board


class AutoRoll(Click, tag="auto", frozen=True):
    game: str


class Here(Click, tag="here", frozen=True):
    game: str


class PlayAgain(Click, tag="again", frozen=True):
    game: str


class OpenFriendly(Click, tag="friendly", frozen=True):
    stake: int
    rules: Rules
    auction: Auction
    ante: int
    pace: Pace
    again: str | None = None  # the game on which Play again was pressed


class ShowRules(Click, tag="rules", frozen=True):
    language: str | None = None


class ShowHelp(Click, tag="help", frozen=True):
    language: str


class ShowOdds(Click, tag="odds", frozen=True):
    pass


class CallMe(Click, tag="call-me", frozen=True):
    pass


class StopCalls(Click, tag="stop-calls", frozen=True):
    pass


class Ranks(Click, tag="ranks", frozen=True):
    measure: Measure
    page: int


class Replay(Click, tag="replay", frozen=True):
    game: str
    page: int


class Enter(Click, tag="enter", frozen=True):
    event: str


class Withdraw(Click, tag="withdraw", frozen=True):
    event: str


class ChooseSitting(Click, tag="sitting", frozen=True):
    event: str
    slot: Slot


class NotTonight(Click, tag="not-tonight", frozen=True):
    event: str
    night: int


class PlayComputers(Click, tag="computers", frozen=True):
    pass


class ShowSchedule(Click, tag="schedule", frozen=True):
    event: str


class MyPlace(Click, tag="place", frozen=True):
    event: str


class Standings(Click, tag="standings", frozen=True):
    event: str
    night: int  # a night's number, or 0 for the whole event
    page: int  # 0 is the one with the reader's own place


class ResultsFile(Click, tag="results", frozen=True):
    event: str


class EventRules(Click, tag="event-rules", frozen=True):
    event: str
    language: str | None = None


class StartParty(Click, tag="party-start", frozen=True):
    event: str


class CancelParty(Click, tag="party-cancel", frozen=True):
    event: str


class UndoCancel(Click, tag="uncancel", frozen=True):
    event: str


class UndoRemove(Click, tag="unremove", frozen=True):
    event: str
    user: str


class DateStep(StrEnum):
    START = auto()
    FINISH = auto()
    MOVE = auto()
    SKIP = auto()
    SAME_HOUR = auto()
    SHIFT = auto()
    ANEW = auto()


class ChangeDates(Click, tag="dates", frozen=True):
    event: str
    version: int  # of the event, as it was shown
    step: DateStep
    night: int = 0  # 0 is the next
    start: int = 0
    agreed: bool = False  # it is the Yes to a question
    slot: Slot = Slot.FIRST  # whose start that is


class BringBack(Click, tag="bring-back", frozen=True):
    event: str
    night: int
    start: int = 0  # by which a later week, which numbers its nights anew, knows it


class UndoDates(Click, tag="undate", frozen=True):
    event: str
    change: int


class ThisWeekOnly(Click, tag="this-week", frozen=True):
    event: str


class Rezone(Click, tag="rezone", frozen=True):
    pass


class Roster(Click, tag="roster", frozen=True):
    event: str
    page: int


class SendData(Click, tag="send-data", frozen=True):
    pass


class AskToErase(Click, tag="ask-erase", frozen=True):
    pass


class Erase(Click, tag="erase", frozen=True):
    pass
