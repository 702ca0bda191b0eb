"""An event's entry in the server's event list, which Discord calls a scheduled event."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from schimmel.delivery.events.server import Servers, attempt
from schimmel.events.ports import Listing, Made
from schimmel.events.state.event import Event
from schimmel.events.state.posted import ListingDetails
from schimmel.events.state.roster import MAX_ENTRANTS, Entrant
from schimmel.settings import ServerSettings

_USERS_A_PAGE = 100  # the most that Discord gives


class DiscordListings:
    """A listing's description ends in its event's id. That is the mark by which it is found."""

    def __init__(self, servers: Servers, settings: ServerSettings) -> None:
        self._servers = servers
        self._settings = settings

    async def find(self, event: Event) -> list[Listing]:
        with attempt("read the scheduled events", event):
            guild = await self._servers.turn(event)
            everything = await guild.fetch_scheduled_events(with_counts=False)
            return [_as_listing(one) for one in everything if _belongs_to(event, one)]
        return []

    async def put(self, event: Event, details: ListingDetails, listing: int | None) -> Made:
        given = self._arguments(event, details)
        with attempt("make or change its scheduled event", event, waits_out_locks=True) as outcome:
            if listing is None:
                guild = await self._servers.turn(event)
                made = await guild.create_scheduled_event(**given)
                return made.id
            found = await self._fetch(event, listing)
            await found.edit(**given)
            return listing
        return outcome.obstacle

    async def delete(self, event: Event, listing: int) -> None:
        with attempt("take down its scheduled event", event), suppress(discord.NotFound):
            found = await self._fetch(event, listing)
            await found.delete()

    async def interested(self, event: Event, listing: int) -> list[Entrant]:
        people: list[discord.User] = []
        with attempt("read who is interested", event), suppress(discord.NotFound):
            found = await self._fetch(event, listing)
            # A page at a time, because discord.py's own paging repeats some and misses others.
            while len(people) < MAX_ENTRANTS:
                last = discord.Object(max((one.id for one in people), default=0))
                page = [one async for one in found.users(limit=_USERS_A_PAGE, after=last)]
                people += page
                if len(page) < _USERS_A_PAGE:
                    break
                await self._servers.turn(event)
        return [Entrant(str(one.id), one.display_name) for one in people if not one.bot]

    async def _fetch(self, event: Event, listing: int) -> discord.ScheduledEvent:
        """Fetch a listing, and wait for the turn of the request that is then made with it."""
        guild = await self._servers.turn(event)
        found = await guild.fetch_scheduled_event(listing, with_counts=False)
        await self._servers.turn(event)
        return found

    def _arguments(self, event: Event, details: ListingDetails) -> dict[str, Any]:
        words = self._settings.words(event.guild)
        about = words("event-listing", channel=f"<#{event.plan.channel}>")
        start = datetime.fromtimestamp(details.start, UTC)
        return {
            "name": details.name,
            "description": f"{about}\n\n{event.id}",
            "start_time": start,
            "end_time": start + timedelta(minutes=details.minutes),
            "entity_type": discord.EntityType.external,
            "privacy_level": discord.PrivacyLevel.guild_only,
            "location": self._servers.home(event).api.jump_url,
        }


def _belongs_to(event: Event, scheduled: discord.ScheduledEvent) -> bool:
    marked = (scheduled.description or "").endswith(event.id)
    return marked or scheduled.id == event.posted.listing


def _as_listing(scheduled: discord.ScheduledEvent) -> Listing:
    begun = scheduled.status is not discord.EventStatus.scheduled
    return Listing(scheduled.id, scheduled.start_time.timestamp(), begun=begun)
