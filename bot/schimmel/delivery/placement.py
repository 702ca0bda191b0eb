"""What to do with a live panel next. It decides, and sends nothing."""

from dataclasses import dataclass
from enum import Enum, auto

SCREEN = 4  # messages, which is about what a phone shows
_MOST_REFUSALS = 3


class Offer(Enum):
    """An interaction that waits for its answer, which no rate limit counts."""

    ON_PANEL = auto()  # a click on the panel itself
    BELOW = auto()  # its answer would be a new message


class Step(Enum):
    NOTHING = auto()
    WAIT = auto()
    EDIT = auto()
    MOVE_DOWN = auto()
    ANSWER_IN_PLACE = auto()
    ANSWER_BELOW = auto()
    GIVE_UP = auto()


@dataclass(frozen=True, slots=True)
class Facts:
    offer: Offer | None = None
    posted: bool = True
    outdated: bool = False
    depth: int = 0  # messages below it
    may_move: bool = True
    busy: bool = False  # a write is under way, or has just failed
    refusals: int = 0  # to post, in a row


def next_step(facts: Facts) -> Step:
    should_move = not facts.posted or (facts.depth >= SCREEN and facts.may_move)
    if facts.offer is Offer.ON_PANEL:
        return Step.ANSWER_IN_PLACE
    if facts.offer is Offer.BELOW and should_move:
        return Step.ANSWER_BELOW
    if facts.refusals >= _MOST_REFUSALS:
        return Step.GIVE_UP
    if facts.busy:
        return Step.WAIT
    if should_move:
        return Step.MOVE_DOWN
    return Step.EDIT if facts.outdated else Step.NOTHING
