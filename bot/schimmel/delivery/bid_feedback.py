"""Answers to moves typed in chat. They take only the room that the board leaves."""

import logging
from functools import partial

import discord

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.faults import BLOCKED_BY_USER, DISCORD_FAULTS, is_denied
from schimmel.delivery.pacer import Priority
from schimmel.views.panel import Notice

log = logging.getLogger(__name__)

_GAP, _KEPT_FOR = 3, 20


class BidFeedback:
    def __init__(self, channel: Channel, clock: Clock) -> None:
        self.hinted: set[str] = set()
        self._channel = channel
        self._clock = clock
        self._reactions = channel.pacer.reaction_gate()
        self._no_ticks: set[int] = set()  # people, or the channel itself
        self._refusals: dict[str, Notice] = {}
        self._posted: set[int] = set()
        self._quiet_until = 0.0
        self._closed = False

    async def tick(self, message: discord.Message) -> None:
        """Mark a bid as counted."""
        channel, barred = self._channel, {message.author.id, message.channel.id} & self._no_ticks
        if (
            self._reactions.free
            and channel.has_room
            and not barred
            and channel.may("add_reactions")
        ):
            await channel.pacer.turn(channel.guild, Priority.DECORATION, self._reactions)
            try:
                await message.add_reaction("✅")
            except discord.Forbidden as error:
                blocked = error.code == BLOCKED_BY_USER
                self._no_ticks.add(message.author.id if blocked else message.channel.id)
            except DISCORD_FAULTS as error:
                log.debug("A tick was not sent (%s): %s", error, channel)

    def refuse(self, user: str, notice: Notice) -> None:
        """A flood becomes one message every few seconds, with each player's latest refusal."""
        if not self._refusals:
            self._clock.call_later(max(0, self._quiet_until - self._clock.steady()), self._send)
        self._refusals[user] = notice

    def close(self) -> None:
        """The game is over, and leaves none of this behind."""
        self._closed = True
        while self._posted:
            self._channel.discard(self._posted.pop())

    async def _send(self) -> None:
        notices, self._refusals = self._refusals.values(), {}
        self._quiet_until = self._clock.steady() + _GAP
        if self._closed:
            return
        text = "\n".join(notice.text for notice in notices)[:2000]
        buttons = {button.click: button for notice in notices for button in notice.buttons}
        try:
            sent = await self._channel.send(Notice(text, tuple(buttons.values())))
        except DISCORD_FAULTS as error:
            self._quiet_until += 60 * is_denied(error)
            log.warning("A refusal was not sent (%s): %s", error, self._channel)
        else:
            self._posted.add(sent)
            self._clock.call_later(0 if self._closed else _KEPT_FOR, partial(self._expire, sent))

    async def _expire(self, message: int) -> None:
        if message in self._posted:
            self._posted.remove(message)
            self._channel.discard(message)
