"""What to do with a live panel next. It decides, and sends nothing."""

from enum import Enum, auto
from typing import NamedTuple

SCREEN_MESSAGES = 4  # about what a phone shows
_MOST_DENIALS = 3


class Prompt(Enum):
    """An interaction that waits for its answer, which no rate limit counts."""

    CLICK_ON_PANEL = auto()
    CLICK_ELSEWHERE = auto()
    COMMAND = auto()


class Step(Enum):
    NOTHING = auto()
    WAIT = auto()  # whatever it waits for wakes the panel when it ends
    EDIT = auto()
    MOVE_DOWN = auto()  # post it anew, and delete the old message
    ANSWER_IN_PLACE = auto()
    ANSWER_BELOW = auto()
    GIVE_UP = auto()


class Facts(NamedTuple):
    prompt: Prompt | None = None
    posted: bool = True
    outdated: bool = False
    depth: int = 0  # messages below it
    summoned: bool = False  # to mention someone, or to get below a picture
    old: bool = False  # Discord rations the edits of a message over an hour old
    busy: bool = False  # a write is under way, or a call has to go first
    denials: int = 0  # of posts, in a row
    # As in `subject.Needs`:
    awaited: bool = False
    ended: bool = False
    superseded: bool = False
    takes_replies: bool = False


def next_step(facts: Facts) -> Step:
    should_move = _should_move(facts)

    # An answer costs nothing and waits for nothing, so it carries the panel whenever it can.
    can_answer_below = facts.prompt is not None and not facts.takes_replies
    if can_answer_below and (should_move or facts.prompt is Prompt.COMMAND):
        return Step.ANSWER_BELOW
    if facts.prompt is Prompt.CLICK_ON_PANEL:
        return Step.ANSWER_IN_PLACE

    if facts.denials >= _MOST_DENIALS:
        return Step.GIVE_UP
    if facts.busy:
        return Step.WAIT
    if should_move:
        return Step.MOVE_DOWN
    if not facts.outdated:
        return Step.NOTHING
    return Step.MOVE_DOWN if facts.old else Step.EDIT


def _should_move(facts: Facts) -> bool:
    """Move as seldom as keeps it in view: a panel that jumps under a thumb is a fault too."""
    if not facts.posted:
        return True
    if facts.superseded:
        return False
    if facts.summoned:
        return True
    if facts.ended:
        return facts.depth > 0
    if not facts.awaited:
        return False
    changes_anyway = facts.outdated or facts.prompt is not None
    if changes_anyway:  # then it does not wait for the one line that would bury it
        return facts.depth >= SCREEN_MESSAGES - 1
    return facts.depth >= SCREEN_MESSAGES
