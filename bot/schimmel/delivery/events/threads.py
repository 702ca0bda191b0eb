"""The threads in which an event's tables play."""

from contextlib import suppress
from typing import Final

import discord

from schimmel.delivery.events.server import Servers, attempt
from schimmel.delivery.faults import lacking
from schimmel.delivery.pacer import Priority
from schimmel.events.ports import Made
from schimmel.events.state.event import Event
from schimmel.settings import ServerSettings

_ARCHIVE_AFTER_MINUTES: Final = 1440
_NAME_CHARACTERS = 70  # of the event's, which leaves room within Discord's 100
_TAG_DIGITS = 4


class DiscordThreads:
    def __init__(self, servers: Servers, settings: ServerSettings) -> None:
        self._servers = servers
        self._settings = settings

    async def find(self, event: Event, number: int) -> int | None:
        name = self._name(event, number)
        with attempt("look for a thread", event), suppress(discord.NotFound):
            guild = await self._servers.turn(event)
            for thread in await guild.active_threads():
                ours = thread.parent_id == event.plan.channel and thread.owner_id == guild.me.id
                if ours and thread.name == name and thread.id not in event.posted.threads:
                    return thread.id
        return None

    async def make(self, event: Event, number: int) -> Made:
        parent = self._servers.client.get_channel(event.plan.channel)
        if not isinstance(parent, discord.TextChannel):
            return None
        home = self._servers.home(event)
        if not home.may("create_public_threads"):
            raise lacking("Create Public Threads")
        with attempt("make a thread", event, waits_out_locks=True) as outcome:
            await home.turn(Priority.BOARD if event.progress.waiting else Priority.CALL)
            thread = await parent.create_thread(
                name=self._name(event, number),
                type=discord.ChannelType.public_thread,
                auto_archive_duration=_ARCHIVE_AFTER_MINUTES,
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
        return isinstance(found, discord.Thread) and not found.locked

    def _name(self, event: Event, number: int) -> str:
        table = self._settings.words(event.guild)("event-thread", number=number)
        name = f"{table} · {event.plan.name[:_NAME_CHARACTERS]}"
        if event.plan.party:
            return name  # so that a channel's parties share their threads
        return f"{name} #{event.run_id[:_TAG_DIGITS]}"  # so that events of one name do not
