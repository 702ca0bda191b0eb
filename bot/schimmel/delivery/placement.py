"""What to do with a live panel next. It decides, and sends nothing."""

from dataclasses import dataclass
from enum import Enum, auto

SCREEN = 4  # messages, which is about what a phone shows
_MOST_REFUSALS = 3


class Offer(Enum):
    """An interaction that waits for its answer, which no rate limit counts."""

    ON_PANEL = auto()  # a click on the panel itself
    ELSEWHERE = auto()  # a click on another message
    COMMAND = auto()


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
    awaited: bool = False  # a person has to act on it
    summoned: bool = False  # to mention someone, or to get below a picture
    ended: bool = False
    superseded: bool = False  # the next game's lobby is below it
    old: bool = False  # Discord rations the edits of a message over an hour old
    takes_replies: bool = False  # a reply to an interaction's answer would not reach the bot
    busy: bool = False  # a write is under way, or a call has to go first
    refusals: int = 0  # to post, in a row


def next_step(facts: Facts) -> Step:
    should_move = _should_move(facts)
    if facts.offer and not facts.takes_replies and (should_move or facts.offer is Offer.COMMAND):
        return Step.ANSWER_BELOW
    if facts.offer is Offer.ON_PANEL:
        return Step.ANSWER_IN_PLACE
    if facts.refusals >= _MOST_REFUSALS:
        return Step.GIVE_UP
    if facts.busy:
        return Step.WAIT
    if should_move or (facts.outdated and facts.old):
        return Step.MOVE_DOWN
    return Step.EDIT if facts.outdated else Step.NOTHING


def _should_move(facts: Facts) -> bool:
    """As seldom as keeps it in view, because a panel that jumps under a thumb is a fault too."""
    if not facts.posted or facts.superseded:
        return not facts.posted
    if facts.summoned or facts.ended:
        return facts.summoned or facts.depth > 0
    # A panel that changes anyway does not wait for the one line that would bury it.
    changing = facts.outdated or facts.offer is not None
    return facts.awaited and facts.depth >= SCREEN - changing
