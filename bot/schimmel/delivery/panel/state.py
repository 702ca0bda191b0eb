"""What a live panel knows about its message.

Each transition is named for what has happened, and returns the state after it.
"""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from schimmel.delivery.pacer import Priority
from schimmel.views.panel import Panel, Ping

_NOT_URGENT = Priority.CLEAN_UP


class Drawing(NamedTuple):
    """One version of the subject, as a panel."""

    version: int
    panel: Panel


class PanelState(Struct, frozen=True, kw_only=True):
    """It is a `Struct` because each move copies it several times, which a dataclass does slowly."""

    message: int | None = None  # None before the first post, and after a deletion
    version: int = 0  # of the subject: it goes up with each change
    on_show: Drawing | None = None  # None whenever that is not certain
    urgency: Priority = _NOT_URGENT  # of the most urgent thing that it has yet to show
    must_get_below: int = 0  # a message: the panel is posted anew if it is not lower than that
    pinged: int | None = None  # the occasion of the last ping that got through
    writes_under_way: int = 0
    writes_crossed: bool = False  # some of them overlap, so any of them may land last
    nonce: str | None = None  # of a post that may have got through
    denials: int = 0  # of posts, in a row

    @property
    def outdated(self) -> bool:
        """Whether the message may show anything but the newest version."""
        return self.on_show is None or self.on_show.version != self.version

    def unsent(self, ping: Ping | None) -> Ping | None:
        """Return that ping, unless it has gone out already."""
        return None if ping is None or ping.occasion == self.pinged else ping

    def changed(self) -> Self:
        """The subject has changed."""
        return replace(self, version=self.version + 1)

    def hurried(self, priority: Priority) -> Self:
        """Something of this priority waits to be shown."""
        return replace(self, urgency=priority) if priority < self.urgency else self

    def rested(self) -> Self:
        """Nothing waits to be shown."""
        return replace(self, urgency=_NOT_URGENT)

    def summoned_below(self, message: int) -> Self:
        return replace(self, must_get_below=max(self.must_get_below, message))

    def drawn(self, drawing: Drawing) -> Self:
        """The newest version has been drawn. If it looks like what shows, it needs no write."""
        if self.on_show is not None and self.on_show.panel == drawing.panel:
            return replace(self, on_show=drawing)
        return self

    def read_back(self, drawing: Drawing) -> Self:
        """The message has been fetched, and shows this."""
        return replace(self, on_show=drawing)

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
            return after.hurried(urgency)
        return replace(after, on_show=landed)

    def post_began(self, nonce: str) -> Self:
        """A post is on its way. Until it is confirmed, any repeat has to use the same nonce."""
        return replace(self, nonce=nonce)

    def post_denied(self) -> Self:
        return replace(self, denials=self.denials + 1)

    def post_confirmed(self) -> Self:
        return replace(self, nonce=None, denials=0)

    def gave_up(self) -> Self:
        """The subject knows of the denials. If it goes on, the count starts anew."""
        return replace(self, denials=0)

    def edit_refused(self, message: int) -> Self:
        """The message is deleted, or in an archived thread. A new one mends both."""
        return self.summoned_below(message)

    def ping_sent(self, occasion: int) -> Self:
        return replace(self, pinged=occasion)

    def copy_appeared(self, message: int) -> Self:
        """There is another message of this panel. Of two, the lower in the chat is the panel."""
        return replace(self, message=max(self.message or 0, message))

    def in_doubt(self) -> Self:
        """A copy has turned up that nobody was updating."""
        return replace(self, on_show=None)

    def deleted(self) -> Self:
        return replace(self, message=None)
