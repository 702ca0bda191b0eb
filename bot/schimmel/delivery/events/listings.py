"""An event's entry in the server's event list, which Discord calls a scheduled event."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib.resources import files
from typing import Any

import discord

from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.events.making import Maker
from schimmel.delivery.events.server import Servers, attempt
from schimmel.events.ports import Made
from schimmel.events.state.event import Event
from schimmel.events.state.plan import MAX_NAME_CHARACTERS
from schimmel.events.state.posted import Listing, ListingDetails
from schimmel.events.state.roster import MAX_SIGN_UPS, Entrant
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.settings import ServerSettings
from schimmel.text.markup import as_kept, as_written, tidy

_USERS_A_PAGE = 100  # the most that Discord gives
_TEXT_CHARACTERS = 980  # which leaves room for the mark within Discord's 1,000
_CHANNEL_LINK = re.compile(r"https://discord\.com/channels/\d+/\d+")

_Fields = dict[str, Any]  # as discord.py takes them


class DiscordListings:
    """A listing's description ends in its event's id. That is the mark by which it is found."""

    def __init__(self, servers: Servers, settings: ServerSettings, clock: Clock) -> None:
        self.maker = Maker[discord.ScheduledEvent](clock)
        self._servers = servers
        self._settings = settings
        self._late_edits: dict[int, _Fields] = {}  # by listing: what one of them has put there

    async def find(self, event: Event) -> list[Listing]:
        with attempt("read the scheduled events", event):
            guild = await self._servers.turn(event)
            everything = await guild.fetch_scheduled_events(with_counts=False)
            return [self._as_listing(event, one) for one in everything if _belongs_to(event, one)]
        return []

    async def look_at(self, event: Event, listing: int) -> Listing | None:
        with attempt("read its scheduled event", event):
            guild = await self._servers.turn(event, Priority.CLEAN_UP)
            try:
                found = await guild.fetch_scheduled_event(listing, with_counts=False)
            except discord.NotFound:
                return Listing(id=listing, over=True)
            written = event.posted.listed_as
            if written is not None and self._is_overwritten(found, self._fields(event, written)):
                await self._servers.turn(event)
                found = await found.edit(**self._fields(event, written))
            self._late_edits.pop(listing, None)
            return self._as_listing(event, found)
        return None

    async def put(self, event: Event, details: ListingDetails, listing: int | None) -> Made:
        """An edit keeps a cover or a place that someone has chosen."""
        fields = self._fields(event, details)
        with attempt("make or change its scheduled event", event, waits_out_locks=True) as outcome:
            if listing is None:
                return await self._make(event, fields)
            found = await self._fetch(event, listing)
            here = self._servers.home(event).api.jump_url
            has_moved = found.location != here and _CHANNEL_LINK.fullmatch(found.location or "")
            await self.maker.echoes.confirm(
                found.edit(**fields, location=here) if has_moved else found.edit(**fields),
                lambda echo: echo if echo.id == listing and _says(echo, fields) else None,
                if_late=partial(self._note_late_edit, fields),
            )
            return listing
        return outcome.obstacle

    async def delete(self, event: Event, listing: int) -> None:
        with attempt("take down its scheduled event", event), suppress(discord.NotFound):
            found = await self._fetch(event, listing)
            await found.delete()

    async def interested(self, event: Event, listing: int) -> list[Entrant] | None:
        with attempt("read who is interested", event), suppress(discord.NotFound):
            found: list[Any] = []
            # discord.py's own paging repeats some people, misses others, and drops nicknames.
            request = partial(self._servers.client.http.get_scheduled_event_users, event.guild)
            for _ in range(MAX_SIGN_UPS // _USERS_A_PAGE):
                await self._servers.turn(event)
                last = max((int(one["user"]["id"]) for one in found), default=0)
                page = await request(listing, _USERS_A_PAGE, with_member=True, after=last)
                found += page
                if len(page) < _USERS_A_PAGE:
                    break
            return [_entrant(one) for one in found if not one["user"].get("bot")]
        return None

    async def _make(self, event: Event, fields: _Fields) -> int:
        guild = await self._servers.turn(event)
        request = partial(
            guild.create_scheduled_event,
            **fields,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=self._servers.home(event).api.jump_url,
            image=(files("schimmel_data") / "art" / "cover.png").read_bytes(),
        )
        made = await self.maker.make(
            event.id,
            request,
            is_it=lambda echo: _says(echo, fields),
            if_late=partial(self._delete_if_surplus, event),
        )
        return made.id

    async def _delete_if_surplus(self, event: Event, late: discord.ScheduledEvent) -> None:
        with suppress(TryLater):
            if any(twin.id < late.id for twin in await self.find(event)):
                await self.delete(event, late.id)

    async def _note_late_edit(self, fields: _Fields, late: discord.ScheduledEvent) -> None:
        self._late_edits[late.id] = fields

    def _is_overwritten(self, found: discord.ScheduledEvent, written: _Fields) -> bool:
        """Return whether an edit of the bot's own has landed after a newer one.

        It would otherwise be taken for a person's, and move the event back.
        """
        late = self._late_edits.get(found.id)
        return late is not None and _says(found, late) and not _says(found, written)

    def _fields(self, event: Event, details: ListingDetails) -> _Fields:
        start = datetime.fromtimestamp(details.start, UTC)
        return {
            "name": details.name,
            "description": f"{self._text(event, details)}\n\n{event.id}",
            "start_time": start,
            "end_time": start + timedelta(minutes=details.minutes),
        }

    async def _fetch(self, event: Event, listing: int) -> discord.ScheduledEvent:
        """Fetch a listing, and wait for the turn of the request that is then made with it."""
        guild = await self._servers.turn(event)
        found = await guild.fetch_scheduled_event(listing, with_counts=False)
        await self._servers.turn(event)
        return found

    def _text(self, event: Event, details: ListingDetails) -> str:
        if details.own_text is not None:
            return details.own_text
        words = self._settings.words(event.guild)
        about = words("event-listing", channel=f"<#{details.channel}>")
        if not details.description:
            return about
        room = _TEXT_CHARACTERS - len(about) - 2
        return f"{as_written(details.description)[:room]}\n\n{about}"

    def _as_listing(self, event: Event, scheduled: discord.ScheduledEvent) -> Listing:
        text = (scheduled.description or "").replace(event.id, "").strip()[:_TEXT_CHARACTERS]
        written = event.posted.listed_as
        is_as_written = written is None or as_kept(text) == as_kept(self._text(event, written))
        name = tidy(scheduled.name)[:MAX_NAME_CHARACTERS]
        if written is not None and as_kept(name) == as_kept(written.name):
            name = written.name
        return Listing(
            id=scheduled.id,
            start=scheduled.start_time.timestamp(),
            begun=scheduled.status is not discord.EventStatus.scheduled,
            over=scheduled.status in (discord.EventStatus.cancelled, discord.EventStatus.completed),
            name=name,
            own_text=None if is_as_written else text,
        )


def _entrant(interested: Any) -> Entrant:
    user = interested["user"]
    nickname = interested.get("member", {}).get("nick")
    return Entrant(user["id"], nickname or user.get("global_name") or user["username"])


def _belongs_to(event: Event, scheduled: discord.ScheduledEvent) -> bool:
    marked = (scheduled.description or "").endswith(event.id)
    return marked or scheduled.id == event.posted.listing


def _says(scheduled: discord.ScheduledEvent, fields: _Fields) -> bool:
    same_start = abs(scheduled.start_time - fields["start_time"]) < timedelta(seconds=1)
    same_name = as_kept(scheduled.name) == as_kept(fields["name"])
    same_text = as_kept(scheduled.description or "") == as_kept(fields["description"])
    return same_start and same_name and same_text
