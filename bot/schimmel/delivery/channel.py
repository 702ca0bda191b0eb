"""The bot's way into one channel, and what it knows of the chat there."""

import logging
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Protocol
from weakref import WeakSet, WeakValueDictionary

import discord

from schimmel.clock import Clock
from schimmel.delivery.components import posting
from schimmel.delivery.faults import DISCORD_FAULTS, is_temporary, lacking, try_later
from schimmel.delivery.pacer import Pacer, Priority
from schimmel.retries import Backoff, Chore
from schimmel.views.panel import Notice

log = logging.getLogger(__name__)

_REMEMBERED_MESSAGES = 12  # a screenful, and room for some of them to be deleted
_HISTORY_MESSAGES = 50
_SWEEP_BACKOFF = Backoff((10, 20, 60), patience_seconds=15 * 60)
# The time in one of these moves when an outage is made up for.
_COUNTDOWN = re.compile(r"<t:\d+:R>")


class Watcher(Protocol):
    def chat_went_on(self) -> None: ...

    def messages_deleted(self, messages: Collection[int]) -> None: ...

    def try_again(self) -> None: ...


class Channel:
    def __init__(
        self, client: discord.Client, pacer: Pacer, clock: Clock, guild: int, channel: int
    ) -> None:
        self.guild = guild
        self.pacer = pacer
        self.gate = pacer.channel_gate()  # this channel's own limit on posts and edits
        self.old_edit_gate = pacer.old_edit_gate()
        self.api = client.get_partial_messageable(channel, guild_id=guild)
        self._watchers = WeakSet[Watcher]()
        self._latest: list[int] = []  # the ids of the last few messages, in order
        self._litter: list[int] = []  # messages of the bot's that are to be deleted
        self._sweeper = Chore(clock, self._sweep, _SWEEP_BACKOFF, what="Cleaning up", about=self)

    def __str__(self) -> str:
        return f"server={self.guild} channel={self.api.id}"

    @property
    def has_room(self) -> bool:
        """Whether there are requests to spare for decoration."""
        return self.pacer.has_room(self.guild)

    def may(self, permission: str) -> bool:
        """Return whether the bot has it here. True if that is unknown: Discord will say if not."""
        guild = self.api.guild
        if guild is None or guild.me is None:
            return True
        channel = guild.get_channel_or_thread(self.api.id)
        if channel is None:
            return True
        try:
            return bool(getattr(channel.permissions_for(guild.me), permission))
        except discord.ClientException:  # a thread whose parent is not cached
            return True

    @property
    def may_post(self) -> bool:
        guild = self.api.guild
        is_a_thread = guild is not None and guild.get_thread(self.api.id) is not None
        return self.may("send_messages_in_threads" if is_a_thread else "send_messages")

    def require_posting(self) -> None:
        """Raise `TryLater` if a post would be denied now."""
        if not self.may_post:
            raise lacking("Send Messages")

    def settings_changed(self) -> None:
        """Take note that the channel has been edited, which may have let the bot back in."""
        for watcher in list(self._watchers):
            watcher.try_again()

    def watch(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    def depth_of(self, message: int) -> int:
        """Return how many messages stand below it, counting no further than matters."""
        return sum(1 for later in self._latest if later > message)

    def is_own_panel(self, message: discord.Message) -> bool:
        return self._is_own(message) and message.flags.components_v2

    def heard(self, message: discord.Message) -> None:
        """Take note of a message in this channel. Hearing of one twice does no harm."""
        if message.flags.ephemeral or message.id in self._latest:
            return
        if message.type is discord.MessageType.thread_created and self._is_own(message):
            self.discard(message.id)  # a line for each table is noise: the scoreboard has the links
            return
        self._latest = sorted([*self._latest, message.id])[-_REMEMBERED_MESSAGES:]
        if not self.is_own_panel(message):  # or panels would leapfrog each other for ever
            for watcher in list(self._watchers):
                watcher.chat_went_on()

    def deleted(self, messages: Collection[int]) -> None:
        """Take note that these messages are gone."""
        self._latest = [message for message in self._latest if message not in messages]
        for watcher in list(self._watchers):
            watcher.messages_deleted(messages)

    async def turn(self, priority: Priority = Priority.CALL) -> None:
        """Wait until one more post or edit may go to this channel."""
        await self.pacer.turn(self.guild, priority, self.gate)

    async def send(self, notice: Notice, nonce: str | None = None) -> int:
        """Wait for the channel's turn, and `send_now`."""
        await self.turn()
        return await self.send_now(notice, nonce)

    async def send_now(self, notice: Notice, nonce: str | None) -> int:
        """Post a notice, without its files if those are forbidden. Return its id.

        Discord answers a repeated `nonce` with the first message, for a few minutes.
        """
        given = posting(notice)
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
        """Return the latest messages, newest first, or none if the bot may not look."""
        if not self.may("read_message_history"):
            return []
        await self.pacer.turn(self.guild, priority)
        return [message async for message in self.api.history(limit=_HISTORY_MESSAGES)]

    async def has_said(self, notice: Notice, since: float) -> bool:
        """Return whether the chat shows this notice. It is for when a nonce may have run out."""
        with suppress(discord.Forbidden, discord.NotFound):
            for message in await self.history(Priority.CALL):
                recent = message.created_at.timestamp() >= since
                if recent and self._is_own(message) and _says_the_same(message, notice):
                    return True
        return False

    def discard(self, message: int) -> None:
        """Delete one of the bot's messages, when nothing else is waiting."""
        if message not in self._litter:
            self._litter.append(message)
            self._sweeper.wake()

    async def _sweep(self) -> None:
        while self._litter:
            await self.pacer.turn(self.guild, Priority.CLEAN_UP)
            try:
                await self.api.get_partial_message(self._litter[0]).delete()
            except DISCORD_FAULTS as error:
                if is_temporary(error):
                    raise try_later(error) from error
                log.debug("An old message stays (%s): %s", error, self)
            del self._litter[0]

    def _is_own(self, message: discord.Message) -> bool:
        guild = self.api.guild
        return guild is not None and guild.me is not None and message.author.id == guild.me.id


def _says_the_same(message: discord.Message, notice: Notice) -> bool:
    return _COUNTDOWN.sub("", message.content) == _COUNTDOWN.sub("", notice.text)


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
        found = self.in_use(channel)
        if found is None:
            found = Channel(self._client, self.pacer, self._clock, guild, channel)
            self._channels[channel] = found
        return found
