"""Keeps up with what happens in Discord around the games: connections, deletions and chat."""

import logging
from collections.abc import Collection
from dataclasses import dataclass

import discord

from schimmel.app import SchimmelBot
from schimmel.delivery.client.channel import Channels
from schimmel.delivery.table.boards import Boards
from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.outages import Cause, Outages
from schimmel.store import call_list
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel_cogs.shared.cog import Cog

log = logging.getLogger(__name__)

_InAServer = discord.abc.GuildChannel | discord.Role | discord.Member


@dataclass(eq=False)
class Gateway(Cog):
    bot: SchimmelBot
    outages: Outages
    hall: Hall
    boards: Boards
    channels: Channels
    live_events: LiveEvents
    database: Database

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        log.info("Shard %s is ready", shard)

        def here(guild: int) -> bool:
            return self.bot.setup.shards.of(guild) == shard

        # A server may have added or removed the bot while it was away. No clock may run before
        # that is known, so it goes by what is in memory.
        present = {guild.id: guild for guild in self.bot.guilds if here(guild.id)}
        in_play = {table.guild for table in self.hall.tables(here)}
        in_play |= {runner.event.guild for runner in self.live_events.runners(here)}
        for guild in in_play | set(present):
            if guild in present and not present[guild].unavailable:
                self.outages.end(Cause.UNAVAILABLE, guild)
            else:
                self.outages.begin(Cause.UNAVAILABLE, guild)
        self._back_online(shard, missed_messages=True)
        self.boards.catch_up(present.__contains__)

        await self.bot.call_list.catch_up(present.__contains__)
        await self.bot.crownings.catch_up(present.__contains__)

    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._back_online(shard, missed_messages=False)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.outages.begin(Cause.OFFLINE, shard)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.outages.begin(Cause.UNAVAILABLE, guild.id)

    @Cog.listener("on_guild_join")
    @Cog.listener()  # a server that adds the bot during an outage arrives in this way
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.outages.end(Cause.UNAVAILABLE, guild.id, missed_messages=True)
        self.bot.presence.look()

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Added to a server: server=%s", guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from a server: server=%s", guild.id)
        self.outages.begin(Cause.UNAVAILABLE, guild.id)
        self.bot.presence.look()

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for runner in self.live_events.upcoming(channel.guild.id):
            await runner.give(orders.ChannelDeleted(channel.id))
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self._abandon_tables_in(channel.id, *threads)
        await self.database.write(call_list.forget_channel, channel.id)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_guild_role_delete")
    @Cog.listener("on_member_update")  # Discord tells only of the bot itself
    async def permissions_may_have_changed(self, changed: _InAServer, *_: object) -> None:
        self.channels.try_again(lambda guild: guild == changed.guild.id)

    @Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        for runner in self.live_events.upcoming(role.guild.id):
            runner.wake()

    @Cog.listener()
    async def on_raw_thread_update(self, updated: discord.RawThreadUpdateEvent) -> None:
        if channel := self.channels.in_use(updated.thread_id):
            channel.try_again()

    @Cog.listener()
    async def on_thread_create(self, thread: discord.Thread) -> None:
        self.bot.threads.maker.echoes.heard(thread)

    @Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._abandon_tables_in(deleted.thread_id)

    @Cog.listener()
    async def on_raw_message_edit(self, edited: discord.RawMessageUpdateEvent) -> None:
        if channel := self.channels.in_use(edited.channel_id):
            channel.echoed(edited.message)

    @Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._messages_deleted(deleted.channel_id, [deleted.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_deleted(deleted.channel_id, deleted.message_ids)

    @Cog.listener()
    async def on_scheduled_event_create(self, listing: discord.ScheduledEvent) -> None:
        self.bot.listings.maker.echoes.heard(listing)

    @Cog.listener()
    async def on_scheduled_event_update(
        self, before: discord.ScheduledEvent, after: discord.ScheduledEvent
    ) -> None:
        self.bot.listings.maker.echoes.heard(after)
        await self.on_scheduled_event_delete(after)

    @Cog.listener()
    async def on_scheduled_event_delete(self, listing: discord.ScheduledEvent) -> None:
        if runner := self.live_events.listed_as(listing.guild_id, listing.id):
            runner.listing_changed()

    @Cog.listener()
    async def on_interest_change(self, guild: int, listing: int, pressed_by: str | None) -> None:
        if runner := self.live_events.listed_as(guild, listing):
            runner.interest_changed()
            if pressed_by is not None:
                await runner.give(orders.PressInterested(pressed_by))

    def _back_online(self, shard: int, *, missed_messages: bool) -> None:
        for cause in (Cause.DEAF, Cause.OFFLINE):
            self.outages.end(cause, shard, missed_messages=missed_messages)
        self.bot.presence.look()

    async def _abandon_tables_in(self, *channels: int) -> None:
        for channel in channels:
            if table := self.hall.at(channel):
                await self.hall.abandon(table)

    def _messages_deleted(self, channel_id: int, messages: Collection[int]) -> None:
        if channel := self.channels.in_use(channel_id):
            channel.deleted(messages)
