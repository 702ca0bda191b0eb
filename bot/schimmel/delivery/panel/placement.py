"""What to do with a live panel next. It decides, and sends nothing.

It moves as seldom as keeps it in view. Posting anew costs requests, and moves the buttons under a
thumb.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

from schimmel.delivery.panel.subject import Needs

SCREEN_MESSAGES = 4  # about what a phone shows


class Prompt(Enum):
    """An interaction that waits for its answer, which no rate limit counts."""

    CLICK_ON_PANEL = auto()
    CLICK_ELSEWHERE = auto()
    COMMAND = auto()


class Step(Enum):
    NOTHING = auto()
    WAIT = auto()  # whatever it waits for wakes the panel when it ends
    WAIT_TO_POST = auto()  # until posts are no longer backing off
    EDIT = auto()
    MOVE_DOWN = auto()  # post it anew, and delete the old message
    ANSWER_IN_PLACE = auto()
    ANSWER_BELOW = auto()


@dataclass(frozen=True, slots=True)
class Facts:
    prompt: Prompt | None = None
    posted: bool = True
    outdated: bool = False
    depth: int = 0  # messages below it
    asked_to_move: bool = False  # below a picture, or into view
    old: bool = False  # Discord rations the edits of a message over an hour old
    must_wait: bool = False  # for a write that is under way, or a message that goes first
    edit_denied: bool = False
    posts_back_off: bool = False
    given_up: bool = False
    needs: Needs = field(default_factory=Needs)


def next_step(facts: Facts) -> Step:
    should_move = _should_move(facts)

    # An answer costs nothing and waits for nothing, so it carries the panel whenever it can.
    can_answer_below = facts.prompt is not None and not facts.needs.takes_replies
    if can_answer_below and (should_move or facts.prompt is Prompt.COMMAND):
        return Step.ANSWER_BELOW
    if facts.prompt is Prompt.CLICK_ON_PANEL:
        return Step.ANSWER_IN_PLACE

    if facts.given_up:
        return Step.NOTHING
    if facts.must_wait:
        return Step.WAIT
    wants_a_post = should_move or _edits_are_too_slow(facts)
    if wants_a_post and not facts.posts_back_off:
        return Step.MOVE_DOWN
    if facts.outdated and facts.posted and not facts.edit_denied:
        return Step.EDIT
    return Step.WAIT_TO_POST if wants_a_post else Step.NOTHING


def _should_move(facts: Facts) -> bool:
    """Move as seldom as keeps it in view: a panel that jumps under a thumb is a fault too."""
    if facts.needs.superseded:
        return False  # even if it is lost: it would stand below the next game's
    if not facts.posted or facts.edit_denied or facts.asked_to_move:
        return True
    if facts.needs.ended:
        return facts.depth > 0
    if not facts.needs.awaited:
        return False
    changes_anyway = facts.outdated or facts.prompt is not None
    if changes_anyway:  # then it does not wait for the one line that would bury it
        return facts.depth >= SCREEN_MESSAGES - 1
    return facts.depth >= SCREEN_MESSAGES


def _edits_are_too_slow(facts: Facts) -> bool:
    may_move = not facts.needs.stays_put and not facts.needs.superseded
    return facts.outdated and facts.old and may_move
