"""The bot's way into one channel, and what it knows of the chat there."""

import asyncio
import logging
import math
import re
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, Protocol
from weakref import WeakSet, WeakValueDictionary

import discord
from discord.utils import DISCORD_EPOCH

from schimmel.delivery.client import faults
from schimmel.delivery.client.components import editing, posting, shows
from schimmel.delivery.client.echoes import Echoes
from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.delivery.client.pacer import Pacer, Priority
from schimmel.runtime.clock import Clock
from schimmel.runtime.retries import Backoff, Chore
from schimmel.text.markup import as_kept
from schimmel.views.panel import Notice

log = logging.getLogger(__name__)

NOTICE_BACKOFF = Backoff((1, 2, 4, 8), patience_seconds=5 * 60)

_REMEMBERED_MESSAGES = 12  # a screenful, and room for some of them to be deleted
_HISTORY_MESSAGES = 50
_MOST_UNANSWERED_WRITES = 3
_CLOCK_IS_RIGHT_WITHIN_SECONDS = 6
_SWEEP_BACKOFF = Backoff((10, 20, 60), patience_seconds=86400)
# The time in one of these moves when an outage is made up for.
_COUNTDOWN = re.compile(r"<t:\d+:R>")

_IfLate = Callable[[int], Coroutine[Any, Any, None]]
_Draw = Callable[[], Awaitable[Notice | None]]  # returns a notice as it is with its picture


def posted_at(message: int) -> float:
    """Return the time that a message's id holds, in its bits from the 22nd on."""
    return ((message >> 22) + DISCORD_EPOCH) / 1000


class Watcher(Protocol):
    def chat_went_on(self) -> None: ...

    def messages_deleted(self, messages: Collection[int]) -> None: ...

    def try_again(self) -> None: ...


class Channel:
    def __init__(
        self, client: discord.Client, pacer: Pacer, clock: Clock, guild: int, channel: int
    ) -> None:
        self.id = channel
        self.guild = guild
        self.pacer = pacer
        self.gate = pacer.channel_gate()  # this channel's own limit on posts and edits
        self.old_edit_gate = pacer.old_edit_gate()
        self.api = client.get_partial_messageable(channel, guild_id=guild)
        self.echoes = Echoes[discord.Message](clock)
        self.last_chat_at = 0.0  # of anyone but the bot, by its id
        self._clock = clock
        self._watchers = WeakSet[Watcher]()
        self._unanswered: set[asyncio.Task[object]] = set()
        self._latest: list[int] = []  # the ids of the last few messages, in order
        self._ids_lead_seconds = -math.inf  # the most that an id's time has led the steady clock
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
        if guild is None:
            return False  # the server has removed the bot
        if guild.me is None:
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

    def try_again(self) -> None:
        """Take up what was given up here, because the bot may have been let back in."""
        self._sweeper.wake()
        for watcher in list(self._watchers):
            watcher.try_again()

    def watch(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    def now(self) -> float:
        """Return Discord's time as the ids here tell it, which is more exact than the clock."""
        by_ids = self._clock.steady() + self._ids_lead_seconds
        is_fresh = abs(by_ids - self._clock.now()) < _CLOCK_IS_RIGHT_WITHIN_SECONDS
        return by_ids if is_fresh else self._clock.now()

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
        lead_seconds = posted_at(message.id) - self._clock.steady()
        self._ids_lead_seconds = max(self._ids_lead_seconds, lead_seconds)
        if not self._is_own(message):
            self.last_chat_at = max(self.last_chat_at, posted_at(message.id))
        self._latest = sorted([*self._latest, message.id])[-_REMEMBERED_MESSAGES:]
        if not self.is_own_panel(message):  # or panels would leapfrog each other for ever
            for watcher in list(self._watchers):
                watcher.chat_went_on()

    def echoed(self, message: discord.Message) -> None:
        """Take note of what the gateway says that a new or edited message shows."""
        if self._is_own(message) and not message.flags.ephemeral:
            self.echoes.heard(message)

    def deleted(self, messages: Collection[int]) -> None:
        """Take note that these messages are gone."""
        self._latest = [message for message in self._latest if message not in messages]
        for watcher in list(self._watchers):
            watcher.messages_deleted(messages)

    async def turn(self, priority: Priority = Priority.CALL) -> None:
        """Wait until one more post or edit may go to this channel."""
        await self.wait_for_slow_answers()
        await self.pacer.turn(self.guild, priority, self.gate)

    def count_as_unanswered(self) -> None:
        """Count the task that calls this, which is one post or edit, until it ends."""
        write = asyncio.current_task()
        assert write is not None
        self._unanswered.add(write)
        write.add_done_callback(self._unanswered.discard)

    async def wait_for_slow_answers(self) -> None:
        """Keep echoes from letting writes run far ahead of their answers.

        discord.py would hold those writes back, and then send so many at once that one gets a 429.
        """
        while len(self._unanswered) >= _MOST_UNANSWERED_WRITES:
            await asyncio.wait(self._unanswered, return_when=asyncio.FIRST_COMPLETED)

    async def post_once(
        self,
        notice: Notice,
        nonce: str | None,
        *,
        maybe_said_since: float | None = None,
        is_wanted: Callable[[], bool] = lambda: True,
        if_late: _IfLate | None = None,
        illustrated: _Draw | None = None,
    ) -> int | None:
        """Post a notice, and return its id, or None if this call is to post none.

        Raise `TryLater` if another try may work. Discord answers a repeated `nonce` with the first
        message, but only for a few minutes, so what is `maybe_said_since` is looked for first.
        For `if_late`, see `Echoes.confirm`.
        """
        if not is_wanted():
            return None
        if not self.may_post:
            raise faults.lacking("Send Messages")
        try:
            if maybe_said_since is not None and await self._has_said(notice, maybe_said_since):
                return None
            await self.turn()
            if not is_wanted():
                return None
            message = await self._send(notice, nonce, if_late)
        except DISCORD_FAULTS as error:
            if faults.may_pass(error):
                raise faults.try_later(error) from error
            log.warning("A message is given up (%s): %s", error, self)
            return None
        if illustrated is not None and self.may("attach_files"):
            self._clock.spawn(partial(self._illustrate, message, illustrated))
        return message

    async def _send(self, notice: Notice, nonce: str | None, if_late: _IfLate | None) -> int:
        newest = max(self._latest, default=0)

        async def request() -> int:
            self.count_as_unanswered()
            given = posting(notice)
            given["nonce"] = nonce
            sent = await self.api.send(**given)
            self.heard(sent)
            return sent.id

        def recognise(echo: discord.Message) -> int | None:
            return echo.id if echo.id > newest and shows(echo, notice) else None

        return await self.echoes.confirm(request(), recognise, if_late)

    async def _illustrate(self, message: int, draw: _Draw) -> None:
        """Add the picture by an edit, so that no words wait for it. If that fails, they stay."""
        illustrated = await draw()
        if illustrated is None:
            return
        await self.turn()
        try:
            await self.api.get_partial_message(message).edit(**editing(illustrated))
        except DISCORD_FAULTS as error:
            log.warning("A picture was not sent (%r): %s", error, self)

    async def history(self, priority: Priority) -> list[discord.Message]:
        """Return the latest messages, newest first, or none if the bot may not look."""
        if not self.may("read_message_history"):
            return []
        await self.pacer.turn(self.guild, priority)
        return [message async for message in self.api.history(limit=_HISTORY_MESSAGES)]

    async def _has_said(self, notice: Notice, since: float) -> bool:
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
        while self._litter and self.may("view_channel"):
            await self.pacer.turn(self.guild, Priority.CLEAN_UP)
            try:
                await self.api.get_partial_message(self._litter[0]).delete()
            except DISCORD_FAULTS as error:
                if faults.is_temporary(error):
                    raise faults.try_later(error) from error
                log.debug("An old message stays (%s): %s", error, self)
            del self._litter[0]

    def _is_own(self, message: discord.Message) -> bool:
        guild = self.api.guild
        return guild is not None and guild.me is not None and message.author.id == guild.me.id


def _says_the_same(message: discord.Message, notice: Notice) -> bool:
    said = as_kept(_COUNTDOWN.sub("", message.content))
    text = as_kept(_COUNTDOWN.sub("", notice.text))
    # A picture's legend stands below the words.
    return said.startswith(text) if message.attachments else said == text


class Channels:
    """One object a channel, for as long as anything uses it, so that they share its limit."""

    def __init__(self, client: discord.Client, pacer: Pacer, clock: Clock) -> None:
        self.pacer = pacer
        self._client = client
        self._clock = clock
        self._channels = WeakValueDictionary[int, Channel]()

    def in_use(self, channel: int) -> Channel | None:
        return self._channels.get(channel)

    def try_again(self, among: Callable[[int], bool]) -> None:
        """Take up what was given up in these servers."""
        for channel in list(self._channels.values()):
            if among(channel.guild):
                channel.try_again()

    def to(self, guild: int, channel: int) -> Channel:
        found = self.in_use(channel)
        if found is None:
            found = Channel(self._client, self.pacer, self._clock, guild, channel)
            self._channels[channel] = found
        return found
