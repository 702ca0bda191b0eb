"""What a live panel asks of the thing that it shows."""

from dataclasses import dataclass
from typing import Protocol, TypeVar

from schimmel.views.panel import Panel

Snapshot = TypeVar("Snapshot")


@dataclass(frozen=True, slots=True)
class Needs:
    """What bears on where and how the panel is posted, from the subject's side."""

    awaited: bool = False  # a person has to act on it, so chat must not bury it
    ended: bool = False  # it is a result, and so should be the last message
    superseded: bool = False  # the next game's lobby is below it
    stays_put: bool = False  # people pin it and link to it, so it is edited however old it is
    takes_replies: bool = False  # players bid by replying to it, so it must be an ordinary post
    waits_for_a_message: bool = False  # a picture or a mention that belongs above it is on its way
    aloud: bool = False  # its post should notify, although it mentions nobody


class Subject(Protocol[Snapshot]):
    @property
    def id(self) -> str:
        """The id that the panel's buttons name, by which a copy of it is recognised."""

    def needs(self) -> Needs: ...

    def snapshot(self) -> Snapshot:
        """Return its state now, as a value that later changes leave alone."""

    def draw(self, snapshot: Snapshot) -> Panel: ...

    async def posted_as(self, message: int) -> None:
        """Store which message is the panel, for after a restart. It must not raise."""

    async def has_shown(self, snapshot: Snapshot, at: float) -> None:
        """Act on a drawing that reached the channel `at` that time, by Discord's clock.

        It may raise `StorageError`, and is then called again after another write.
        """

    async def nothing_to_send(self) -> None:
        """Take note that the panel is up to date, or has given up until the next change."""

    async def channel_is_gone(self) -> None: ...
