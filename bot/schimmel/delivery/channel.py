"""The bot's way into one channel, and what it knows of the chat there."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Protocol
from weakref import WeakSet, WeakValueDictionary

import discord

from schimmel.clock import Clock
from schimmel.delivery.components import arguments
from schimmel.delivery.faults import DISCORD_FAULTS, is_temporary
from schimmel.delivery.pacer import Pacer, Priority
from schimmel.views.panel import Notice

log = logging.getLogger(__name__)

_REMEMBERED, _TRY_AGAIN = 12, 10


class Watcher(Protocol):
    def chat_went_on(self) -> None: ...

    def messages_deleted(self, messages: Collection[int]) -> None: ...


class Channel:
    def __init__(
        self, client: discord.Client, pacer: Pacer, clock: Clock, guild: int, channel: int
    ) -> None:
        self.guild = guild
        self.pacer = pacer
        self.gate = pacer.channel_gate()
        self.api = client.get_partial_messageable(channel, guild_id=guild)
        self.watchers = WeakSet[Watcher]()
        self._clock = clock
        self._latest: list[int] = []  # the ids of the last few messages
        self._litter: list[int] = []

    def __str__(self) -> str:
        return f"server={self.guild} channel={self.api.id}"

    @property
    def has_room(self) -> bool:
        return self.pacer.has_room(self.guild)

    def may(self, permission: str) -> bool:
        """True too when the channel is not cached: Discord will say if it is not so."""
        guild = self.api.guild
        channel = guild.get_channel_or_thread(self.api.id) if guild else None
        if channel is None or channel.guild.me is None:
            return True
        try:
            return bool(getattr(channel.permissions_for(channel.guild.me), permission))
        except discord.ClientException:
            return True

    def depth_of(self, message: int) -> int:
        """How many messages stand below it, as far as that matters."""
        return sum(one > message for one in self._latest)

    def is_own_panel(self, message: discord.Message) -> bool:
        me = self.api.guild and self.api.guild.me
        return bool(me and message.author.id == me.id and message.flags.components_v2)

    def heard(self, message: discord.Message) -> None:
        if message.flags.ephemeral or message.id in self._latest:
            return
        self._latest = sorted([*self._latest, message.id])[-_REMEMBERED:]
        if not self.is_own_panel(message):  # or panels would leapfrog each other for ever
            for watcher in list(self.watchers):
                watcher.chat_went_on()

    def deleted(self, messages: Collection[int]) -> None:
        self._latest = [one for one in self._latest if one not in messages]
        for watcher in list(self.watchers):
            watcher.messages_deleted(messages)

    async def turn(self, priority: Priority = Priority.CALL) -> None:
        await self.pacer.turn(self.guild, priority, self.gate)

    async def send(self, notice: Notice, nonce: str | None = None) -> int:
        """Discord answers a repeated `nonce` with the first message, for a few minutes."""
        await self.turn()
        given = arguments(notice)
        given["nonce"] = nonce
        try:
            sent = await self.api.send(**given)
        except discord.Forbidden:
            if not notice.attachments:
                raise
            return await self.send(replace(notice, attachments=()), nonce)
        self.heard(sent)
        return sent.id

    async def history(self, priority: Priority) -> list[discord.Message]:
        """The latest messages, newest first. Empty if the bot may not look."""
        if not self.may("read_message_history"):
            return []
        await self.pacer.turn(self.guild, priority)
        return [message async for message in self.api.history(limit=50)]

    async def has_said(self, notice: Notice, since: float) -> bool:
        """For when a nonce may have run out. False if the bot may not look."""
        if self.api.guild is None:
            return False
        with suppress(discord.Forbidden, discord.NotFound):
            for message in await self.history(Priority.CALL):
                ours = message.author.id == self.api.guild.me.id and message.content == notice.text
                if ours and message.created_at.timestamp() >= since:
                    return True
        return False

    def discard(self, message: int) -> None:
        """Delete one of the bot's messages, when nothing else is waiting."""
        if message not in self._litter:
            self._litter.append(message)
            if len(self._litter) == 1:
                self._clock.spawn(self._sweep)

    async def _sweep(self) -> None:
        while self._litter:
            await self.pacer.turn(self.guild, Priority.CLEAN_UP)
            try:
                await self.api.get_partial_message(self._litter[0]).delete()
            except DISCORD_FAULTS as error:
                if is_temporary(error):
                    self._clock.call_later(_TRY_AGAIN, self._sweep)
                    return
                log.debug("An old message stays (%s): %s", error, self)
            del self._litter[0]


class Channels:
    """One object a channel, for as long as anything uses it, so that they share its limit."""

    def __init__(self, client: discord.Client, pacer: Pacer, clock: Clock) -> None:
        self.pacer = pacer
        self._client = client
        self._clock = clock
        self._channels = WeakValueDictionary[int, Channel]()

    def in_use(self, channel: int) -> Channel | None:
        return self._channels.get(channel)

    def to(self, guild: int, channel: int) -> Channel:
        found = self.in_use(channel) or Channel(
            self._client, self.pacer, self._clock, guild, channel
        )
        self._channels[channel] = found
        return found
