"""The threads in which an event's tables play."""

from contextlib import suppress
from functools import partial
from typing import Final

import discord

from schimmel.delivery.client.faults import lacking
from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.events.making import Maker
from schimmel.delivery.events.server import Servers, attempt
from schimmel.events.ports import Made
from schimmel.events.state.event import Event
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.settings import ServerSettings
from schimmel.text.markup import as_kept

_ARCHIVE_AFTER_MINUTES: Final = 1440
_NAME_CHARACTERS = 70  # of the event's, which leaves room within Discord's 100
_TAG_DIGITS = 4


class DiscordThreads:
    def __init__(self, servers: Servers, settings: ServerSettings, clock: Clock) -> None:
        self.maker = Maker[discord.Thread](clock)
        self._servers = servers
        self._settings = settings

    async def find(self, event: Event, number: int) -> int | None:
        found = self._named(event, self._name(event, number))
        return min((one.id for one in found if one.id not in event.posted.threads), default=None)

    async def make(self, event: Event, number: int) -> Made:
        parent = self._servers.client.get_channel(event.plan.channel)
        if not isinstance(parent, discord.TextChannel):
            return None
        if not self._servers.home(event).may("create_public_threads"):
            raise lacking("Create Public Threads")
        name = self._name(event, number)
        request = partial(
            parent.create_thread,
            name=name,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=_ARCHIVE_AFTER_MINUTES,
        )
        with attempt("make a thread", event, waits_out_locks=True) as outcome:
            priority = Priority.BOARD if event.progress.waiting else Priority.CALL
            await self._servers.turn(event, priority)
            thread = await self.maker.make(
                (parent.id, name),
                request,
                is_it=partial(_is_ours, event, name),
                if_late=partial(self._put_away_if_surplus, event),
            )
            return thread.id
        return outcome.obstacle

    async def can_use(self, event: Event, thread: int) -> bool:
        client = self._servers.client
        found = client.get_channel(thread)
        if found is None:  # archived threads are not cached, but a message wakes them
            with attempt("find a thread", event), suppress(discord.NotFound):
                await self._servers.turn(event)
                found = await client.fetch_channel(thread)
        if not isinstance(found, discord.Thread):
            return False
        return found.parent_id == event.plan.channel and not found.locked

    async def _put_away_if_surplus(self, event: Event, late: discord.Thread) -> None:
        """Delete a thread that has an older twin. Without Manage Threads, archive it."""
        if all(twin.id >= late.id for twin in self._named(event, late.name)):
            return
        with suppress(TryLater), attempt("put a second thread away", event):
            await self._servers.turn(event, Priority.CLEAN_UP)
            if self._servers.home(event).may("manage_threads"):
                await late.delete()
            else:
                await late.edit(archived=True)

    def _named(self, event: Event, name: str) -> list[discord.Thread]:
        """Return the bot's active threads of this name. The gateway tells of each, made or gone."""
        guild = self._servers.client.get_guild(event.guild)
        threads = () if guild is None else guild.threads
        return [thread for thread in threads if _is_ours(event, name, thread)]

    def _name(self, event: Event, number: int) -> str:
        table = self._settings.words(event.guild)("event-thread", number=number)
        name = f"{table} · {event.plan.name[:_NAME_CHARACTERS]}"
        # Events of one name take over each other's threads, which only suits those in a row.
        return f"{name} #{event.run_id[:_TAG_DIGITS]}" if event.plan.has_a_namesake else name


def _is_ours(event: Event, name: str, thread: discord.Thread) -> bool:
    is_in_place = thread.parent_id == event.plan.channel and as_kept(thread.name) == as_kept(name)
    return is_in_place and thread.owner_id == thread.guild.me.id
