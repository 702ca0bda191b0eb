"""Keeps up with what happens in Discord around the games: connections, deletions and chat."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

import discord

from schimmel.app import SchimmelBot
from schimmel.clock import Clock
from schimmel.delivery.boards import Boards
from schimmel.delivery.live_panel import LivePanel
from schimmel.events import schedule
from schimmel.events.calendar import Calendar
from schimmel.store import servers
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel_cogs.cog import Cog

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Gateway(Cog):
    bot: SchimmelBot
    hall: Hall
    boards: Boards
    calendar: Calendar
    database: Database
    clock: Clock

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        log.info("Shard %s is ready", shard)
        here = self._resume(shard, missed_messages=True)
        present = {guild.id for guild in self.bot.guilds if here(guild.id)}
        stored = await self.database.read(servers.all_ids)
        absent = [guild for guild in stored if here(guild) and guild not in present]
        await self.database.write(servers.note_membership, list(present), absent, self.clock.now())

    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._resume(shard, missed_messages=False)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.bot.online.discard(shard)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.database.write(servers.note_membership, [guild.id], [], self.clock.now())

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for runner in self.calendar.upcoming(guild.id):
            await runner.decide(schedule.cancel)
        for table in self.hall.tables(lambda one: one == guild.id):
            await self.hall.abandon(table)
        await self.database.write(servers.note_membership, [], [guild.id], self.clock.now())

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for runner in self.calendar.upcoming(channel.guild.id):
            # One that has been played in runs on to its standings and its prize.
            if runner.event.channel == channel.id and not runner.event.matches:
                await runner.decide(schedule.cancel)
        await self._lost(
            channel.id, *(t.id for t in channel.guild.threads if t.parent_id == channel.id)
        )

    @Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._lost(deleted.thread_id)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        for live in self._live_in(message.channel.id):
            if live.message and message.id > live.message:
                live.depth += 1 + len(message.attachments)

    @Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._deleted(deleted.channel_id, [deleted.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(deleted.channel_id, deleted.message_ids)

    def _resume(self, shard: int, missed_messages: bool) -> Callable[[int], bool]:
        def here(guild: int) -> bool:
            return self.bot.setup.shards.of(guild) == shard

        self.bot.online.add(shard)
        self.hall.resume(here, missed_messages)
        self.boards.refresh(here)
        self.calendar.resume(here)
        return here

    async def _lost(self, *channels: int) -> None:
        for channel in channels:
            if table := self.hall.at(channel):
                await self.hall.abandon(table)

    def _live_in(self, channel: int) -> list[LivePanel[Any]]:
        return [*filter(None, [self.boards.at(channel)]), *self.bot.events.scoreboards(channel)]

    def _deleted(self, channel: int, messages: Collection[int]) -> None:
        for live in self._live_in(channel):
            if live.message in messages:
                live.deleted()
