"""What a live panel knows about its message.

Each transition is named for what has happened, and returns the state after it. Times are by the
steady clock.
"""

import math
from dataclasses import dataclass, field, replace
from typing import Self

from schimmel.delivery.client.pacer import Priority
from schimmel.runtime.retries import Backoff
from schimmel.views.panel import Panel

_NOT_URGENT = Priority.CLEAN_UP

# A setback is a post that is denied, or deleted. Posts back off here and not in the panel's chore,
# so that edits go on meanwhile. A game waits for its board, so no wait is long.
POST_BACKOFF = Backoff((0, 1, 2, 4, 8, 10), patience_seconds=10 * 60)
_SETBACKS_FORGOTTEN_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Drawing:
    """One version of the subject, as a panel."""

    version: int
    panel: Panel


@dataclass(frozen=True, slots=True)
class Setbacks:
    """Those that have followed each other closely."""

    number: int = 0
    first_at: float = 0
    next_post_at: float = -math.inf


@dataclass(frozen=True, slots=True, kw_only=True)
class PanelState:
    message: int | None = None  # None before the first post, and after a deletion
    version: int = 0  # of the subject: it goes up with each change
    on_show: Drawing | None = None  # None whenever that is not certain
    urgency: Priority = _NOT_URGENT  # of the most urgent thing that it has yet to show
    must_get_below: int | None = None  # a message, which may be the panel's own
    writes_under_way: int = 0
    writes_crossed: bool = False  # some of them overlap, so any of them may land last
    nonce: str | None = None  # of a post that may have got through
    edit_denied: bool = False  # the message is deleted or closed, so only a post can help
    setbacks: Setbacks = field(default_factory=Setbacks)
    given_up: bool = False  # it sends nothing until there is new cause
    channel_gone: bool = False

    @property
    def outdated(self) -> bool:
        """Whether the message may show anything but the newest version."""
        return self.on_show is None or self.on_show.version != self.version

    @property
    def asked_to_move(self) -> bool:
        """Whether it has been asked to go further down the chat than it is."""
        if self.message is None or self.must_get_below is None:
            return False
        return self.message <= self.must_get_below

    def posts_back_off(self, now: float) -> bool:
        return now < self.setbacks.next_post_at

    def out_of_patience(self, now: float) -> bool:
        """Return whether the latest setback, which was just now, is one too many."""
        return now - self.setbacks.first_at >= POST_BACKOFF.patience_seconds

    def subject_changed(self) -> Self:
        return replace(self, version=self.version + 1, given_up=False)

    def urgency_raised(self, priority: Priority) -> Self:
        """Something of this priority waits to be shown. The lowest is the most urgent."""
        return replace(self, urgency=min(self.urgency, priority))

    def urgency_cleared(self) -> Self:
        return replace(self, urgency=_NOT_URGENT)

    def asked_below(self, message: int) -> Self:
        return replace(self, must_get_below=max(self.must_get_below or 0, message), given_up=False)

    def up_to_date_if_same(self, drawing: Drawing) -> Self:
        """The newest version has been drawn. If it looks like what shows, it needs no write."""
        if self.on_show is not None and self.on_show.panel == drawing.panel:
            return replace(self, on_show=drawing)
        return self

    def write_began(self) -> Self:
        return replace(
            self,
            on_show=None,
            urgency=_NOT_URGENT,
            writes_under_way=self.writes_under_way + 1,
            writes_crossed=self.writes_under_way > 0,
        )

    def write_ended(self, landed: Drawing | None, urgency: Priority) -> Self:
        """A write of this urgency has ended. `landed` is None if it failed, or may have.

        Unless it is certain what shows now, the panel stays outdated, and as urgent as it was.
        So another write follows, which also settles two that have crossed.
        """
        after = replace(self, writes_under_way=self.writes_under_way - 1)
        if landed is None or self.writes_crossed:
            return after.urgency_raised(urgency)
        return replace(after, on_show=landed, edit_denied=False)

    def edit_was_denied(self) -> Self:
        return replace(self, edit_denied=True)

    def post_began(self, nonce: str) -> Self:
        """A post is on its way. Until its nonce is spent, any repeat has to use the same one."""
        return replace(self, nonce=nonce)

    def nonce_spent(self) -> Self:
        """Discord has confirmed the post, or says that it was made and has been deleted."""
        return replace(self, nonce=None)

    def post_denied(self, now: float) -> Self:
        """Until the next post is due, an edit is worth one more try."""
        return replace(self, setbacks=self._one_more_setback(now), edit_denied=False)

    def deleted(self, now: float) -> Self:
        """Someone else has deleted the message."""
        return replace(self, message=None, setbacks=self._one_more_setback(now))

    def copy_appeared(self, message: int) -> Self:
        """There is another message of this panel. Of two, the lower in the chat is the panel."""
        return replace(self, message=max(self.message or 0, message), edit_denied=False)

    def may_be_stale(self) -> Self:
        """A stray copy or a late write has turned up. A write under way may not mend that."""
        return replace(self, on_show=None, writes_crossed=True, given_up=False)

    def gave_up(self) -> Self:
        return replace(self, given_up=True, setbacks=Setbacks())

    def worth_another_try(self) -> Self:
        """The bot's permissions may have changed, or an outage has ended."""
        return replace(self, given_up=False, edit_denied=False)

    def channel_went(self) -> Self:
        return replace(self, channel_gone=True)

    def _one_more_setback(self, now: float) -> Setbacks:
        earlier = self.setbacks
        if now > earlier.next_post_at + _SETBACKS_FORGOTTEN_SECONDS:
            earlier = Setbacks(first_at=now)
        number = earlier.number + 1
        return Setbacks(number, earlier.first_at, now + POST_BACKOFF.wait_after(number))
