"""What an event needs from Discord. `delivery.events` provides it.

Each method raises `TryLater` for a passing fault. After a lasting one the event goes on without.
"""

from dataclasses import dataclass
from typing import Protocol

from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry, Listing, ListingDetails, Obstacle
from schimmel.events.state.roster import Entrant

# The id of what was made. Or else why Discord refused it, which is None if that is unknown.
Made = int | Obstacle | None


class NewsPort(Protocol):
    async def post(self, event: Event, entry: Entry, *, maybe_told: bool) -> None:
        """What is `maybe_told` is posted only if a look at the chat shows that it is not there."""


class Listings(Protocol):
    async def find(self, event: Event) -> list[Listing]:
        """Return the listings that carry this event's mark."""

    async def look_at(self, event: Event, listing: int) -> Listing | None:
        """Return None if Discord will not say."""

    async def put(self, event: Event, details: ListingDetails, listing: int | None) -> Made:
        """Edit that listing, or make one."""

    async def delete(self, event: Event, listing: int) -> None: ...

    async def interested(self, event: Event, listing: int) -> list[Entrant] | None:
        """Return all who have pressed Interested on it, or None if Discord will not say."""


class Threads(Protocol):
    async def find(self, event: Event, number: int) -> int | None:
        """Return the thread with this table's name, if an earlier try has made it."""

    async def make(self, event: Event, number: int) -> Made: ...

    async def can_use(self, event: Event, thread: int) -> bool:
        """Return whether the thread is still in the event's channel, and is not locked."""


class Members(Protocol):
    async def has(self, event: Event, user: str, *, urgent: bool) -> bool:
        """Return False only if Discord says that they are not in the event's server."""

    async def take_role(self, event: Event, user: str) -> bool:
        """Take the winner's role from someone. Return False if the bot may not."""

    def role_is_deleted(self, event: Event, role: int) -> bool: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class DiscordPorts:
    news: NewsPort
    listings: Listings
    threads: Threads
    members: Members
