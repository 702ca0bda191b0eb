"""Keeps up with what happens in Discord around the games: connections, deletions and chat."""

import logging
from collections.abc import Callable, Collection

import discord

from schimmel.events import programme
from schimmel.store import servers
from schimmel.ui.live_message import LiveMessage
from schimmel_cogs.base import Cog

log = logging.getLogger(__name__)


class Watch(Cog):
    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        log.info("Shard %s is ready", shard)
        here = self._resume(shard, missed_messages=True)
        present = {guild.id for guild in self.bot.guilds if here(guild.id)}
        stored = await self.bot.database.read(servers.all_ids)
        absent = [guild for guild in stored if here(guild) and guild not in present]
        await self.bot.database.write(
            servers.note_membership, list(present), absent, self.bot.clock.now()
        )

    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._resume(shard, missed_messages=False)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.bot.online.discard(shard)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.database.write(servers.note_membership, [guild.id], [], self.bot.clock.now())

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for steward in self.bot.calendar.upcoming(guild.id):
            await steward.decide(programme.cancel)
        for table in self.bot.hall.tables(lambda one: one == guild.id):
            await self.bot.hall.abandon(table)
        await self.bot.database.write(servers.note_membership, [], [guild.id], self.bot.clock.now())

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for steward in self.bot.calendar.upcoming(channel.guild.id):
            # One that has been played in runs on to its standings and its prize.
            if steward.event.channel == channel.id and not steward.event.matches:
                await steward.decide(programme.cancel)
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
                live.bury(1 + len(message.attachments))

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
        self.bot.hall.resume(here, missed_messages)
        self.bot.boards.show_endings(here)
        self.bot.calendar.resume(here)
        return here

    async def _lost(self, *channels: int) -> None:
        for channel in channels:
            if table := self.bot.hall.at(channel):
                await self.bot.hall.abandon(table)

    def _live_in(self, channel: int) -> list[LiveMessage]:
        return [*filter(None, [self.bot.boards.at(channel)]), *self.bot.venue.scoreboards(channel)]

    def _deleted(self, channel: int, messages: Collection[int]) -> None:
        for live in self._live_in(channel):
            if live.message in messages:
                live.deleted()
