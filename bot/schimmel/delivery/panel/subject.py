"""What a live panel asks of the thing that it shows."""

from typing import NamedTuple, Protocol, TypeVar

from schimmel.views.panel import Panel, Ping

Snapshot = TypeVar("Snapshot")


class Needs(NamedTuple):
    """What bears on where the panel should be, from the subject's side."""

    awaited: bool = False  # a person has to act on it
    ping: Ping | None = None  # people whom it has to mention
    ended: bool = False  # it is a result, and so should be the last message
    superseded: bool = False  # the next game's lobby is below it
    takes_replies: bool = False  # a reply to an interaction's answer would not reach the bot
    call_goes_first: bool = False  # a message is on its way that belongs above it


class Subject(Protocol[Snapshot]):
    @property
    def id(self) -> str:
        """The id that the panel's buttons name, by which a copy of it is recognised."""

    def needs(self) -> Needs: ...

    def snapshot(self) -> Snapshot:
        """Return its state now, as a value that later changes leave alone."""

    def draw(self, snapshot: Snapshot) -> Panel: ...

    async def posted_as(self, message: int) -> None:
        """Store which message is the panel, for after a restart."""

    async def send_receipts(
        self, snapshot: Snapshot, *, shown_at: float | None, pinged: bool
    ) -> None:
        """Act on a write that has reached the channel. Raise `StorageError` to get another.

        `shown_at` is by Discord's clock. It is None if an older drawing may be what shows.
        """

    async def up_to_date(self) -> None:
        """Take note that the panel has nothing more to send."""

    async def locked_out(self) -> None:
        """Take note that the bot may no longer post in the channel."""
