"""Keeps up with what happens in Discord around the games: connections, deletions and chat."""

import logging
from collections.abc import Collection
from dataclasses import dataclass

import discord

from schimmel.app import SchimmelBot
from schimmel.clock import Clock
from schimmel.delivery.boards import Boards
from schimmel.delivery.channel import Channels
from schimmel.events import orders
from schimmel.events.calendar import Calendar
from schimmel.outages import Cause, Outages
from schimmel.store import call_list, servers
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel_cogs.cog import Cog

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Gateway(Cog):
    bot: SchimmelBot
    outages: Outages
    hall: Hall
    boards: Boards
    channels: Channels
    calendar: Calendar
    database: Database
    clock: Clock

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        log.info("Shard %s is ready", shard)

        def here(guild: int) -> bool:
            return self.bot.setup.shards.of(guild) == shard

        guilds = [guild for guild in self.bot.guilds if here(guild.id)]
        for guild in guilds:
            if guild.unavailable:
                self.outages.begin(Cause.UNAVAILABLE, guild.id)
            else:
                self.outages.end(Cause.UNAVAILABLE, guild.id)
        self._back_online(shard, missed_messages=True)
        self.boards.catch_up(here)

        # A server may have added or removed the bot while it was away.
        present = {guild.id for guild in guilds}
        stored = await self.database.read(servers.all_ids)
        absent = [guild for guild in stored if here(guild) and guild not in present]
        await self.database.write(servers.note_membership, list(present), absent, self.clock.now())
        for gone in absent:
            await self._end_all_play_in(gone)

    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._back_online(shard, missed_messages=False)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.outages.begin(Cause.OFFLINE, shard)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.outages.begin(Cause.UNAVAILABLE, guild.id)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.outages.end(Cause.UNAVAILABLE, guild.id, missed_messages=True)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.outages.end(Cause.UNAVAILABLE, guild.id, missed_messages=True)
        await self.database.write(servers.note_membership, [guild.id], [], self.clock.now())

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.outages.end(Cause.UNAVAILABLE, guild.id)
        await self._end_all_play_in(guild.id)
        await self.database.write(servers.note_membership, [], [guild.id], self.clock.now())

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for runner in self.calendar.upcoming(channel.guild.id):
            await runner.give(orders.ChannelDeleted(channel.id))
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self._abandon_tables_in(channel.id, *threads)
        await self.database.write(call_list.forget_channel, channel.id)

    @Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        self._settings_changed(after.id)

    @Cog.listener()
    async def on_raw_thread_update(self, updated: discord.RawThreadUpdateEvent) -> None:
        self._settings_changed(updated.thread_id)

    @Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._abandon_tables_in(deleted.thread_id)

    @Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._messages_deleted(deleted.channel_id, [deleted.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_deleted(deleted.channel_id, deleted.message_ids)

    @Cog.listener()
    async def on_scheduled_event_update(
        self, before: discord.ScheduledEvent, after: discord.ScheduledEvent
    ) -> None:
        await self.on_scheduled_event_delete(after)

    @Cog.listener()
    async def on_scheduled_event_delete(self, listing: discord.ScheduledEvent) -> None:
        if runner := self.calendar.listed_as(listing.guild_id, listing.id):
            runner.listing_changed()

    @Cog.listener()
    async def on_interest_change(self, guild: int, listing: int) -> None:
        if runner := self.calendar.listed_as(guild, listing):
            runner.interest_changed()

    def _back_online(self, shard: int, *, missed_messages: bool) -> None:
        for cause in (Cause.DEAF, Cause.OFFLINE):
            self.outages.end(cause, shard, missed_messages=missed_messages)

    async def _end_all_play_in(self, guild: int) -> None:
        for runner in self.calendar.upcoming(guild):
            await runner.give(orders.Cancel())
        for table in self.hall.in_server(guild):
            await self.hall.abandon(table)

    def _settings_changed(self, channel_id: int) -> None:
        if channel := self.channels.in_use(channel_id):
            channel.settings_changed()

    async def _abandon_tables_in(self, *channels: int) -> None:
        for channel in channels:
            if table := self.hall.at(channel):
                await self.hall.abandon(table)

    def _messages_deleted(self, channel_id: int, messages: Collection[int]) -> None:
        if channel := self.channels.in_use(channel_id):
            channel.deleted(messages)
