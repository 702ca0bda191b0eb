"""What an event needs from Discord. Any of its coroutines may raise `TryLater`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from schimmel.events.event import Event, EventTable, News

if TYPE_CHECKING:
    from schimmel.events.runner import Runner


@dataclass(frozen=True, slots=True)
class Listing:
    id: int
    start: float
    begun: bool  # then Discord no longer lets its start change


class EventChannel(Protocol):
    def show(self, runner: "Runner") -> None:
        """Bring the scoreboard up to date."""

    async def tell(self, event: Event, news: News | EventTable, unsure: bool) -> None:
        """If `unsure`, it may have been told just before a crash or a fault."""

    async def listings(self, event: Event) -> list[Listing]:
        """The server's scheduled events that carry this event's mark."""

    async def put_listing(self, event: Event, start: float, listing: int | None) -> int | None:
        """Edit it, or make one. None if the bot may not."""

    async def delete_listing(self, event: Event, listing: int) -> None: ...

    async def interested(self, event: Event) -> list[tuple[str, str]]: ...

    async def find_thread(self, event: Event, number: int) -> int | None: ...

    async def make_thread(self, event: Event, number: int) -> int | None:
        """None if the bot may not."""

    async def can_use(self, event: Event, thread: int) -> bool: ...

    async def is_member(self, event: Event, user: str) -> bool: ...
