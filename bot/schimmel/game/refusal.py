"""Why a move did not count. The words for each reason are in the catalogues."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Why(StrEnum):
    TABLE_TAKEN = auto()
    STORAGE = auto()
    SHORT = auto()
    BEING_ERASED = auto()
    BAD_STAKE = auto()
    BAD_ANTE = auto()
    OVER = auto()
    STALE = auto()
    STARTED = auto()
    NOT_SEATED = auto()
    SEATED = auto()
    FULL = auto()
    NOT_HOST = auto()
    TOO_FEW = auto()
    STAKE_RAISED = auto()
    UNCONFIRMED = auto()
    COMPUTERS_SEATED = auto()
    NO_AUCTION = auto()
    LATE = auto()
    LEADING = auto()
    PASSED = auto()
    JUMPED = auto()
    UNSURE = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    RAISE_UNCLEAR = auto()
    NOT_WHOLE = auto()
    NO_THROWS = auto()
    NOT_YOUR_TURN = auto()
    LEFT = auto()
    BARRED = auto()
    SOMEONE_LEFT = auto()
    ASKED = auto()
    REFEREED = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    why: StrEnum  # a `Why`, or a reason from a higher layer
    details: Mapping[str, int] = field(default_factory=dict)  # the numbers that its words need


def refuse(why: StrEnum, **details: int) -> Refusal:
    return Refusal(why, details)
