"""Answers to bids typed in chat. They take only the room that the board leaves."""

import logging

import discord

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.faults import DISCORD_FAULTS, is_barred

log = logging.getLogger(__name__)

_GAP, _PATIENCE = 3, 10


class BidFeedback:
    def __init__(self, channel: Channel, clock: Clock) -> None:
        self._channel = channel
        self._clock = clock
        self._reactions = channel.pacer.reaction_gate()
        self._may_react = True
        self._refusals: dict[int, str] = {}
        self._waiting_since: float | None = None
        self._quiet_until = 0.0

    async def tick(self, message: discord.Message) -> None:
        """Mark a bid as counted."""
        channel = self._channel
        if (
            self._may_react
            and self._reactions.free
            and channel.pacer.spare
            and channel.may("add_reactions")
        ):
            await channel.pacer.turn(self._reactions)
            try:
                await message.add_reaction("✅")
            except DISCORD_FAULTS as error:
                self._may_react = not isinstance(error, discord.Forbidden)

    def refuse(self, user: int, text: str) -> None:
        """A flood becomes one message every few seconds, with each player's latest refusal."""
        self._refusals[user] = text
        if self._waiting_since is None:
            self._waiting_since = self._clock.now()
            self._clock.call_at(max(self._waiting_since, self._quiet_until), self._send)

    async def _send(self) -> None:
        now = self._clock.now()
        if not self._channel.gate.free and now < (self._waiting_since or now) + _PATIENCE:
            self._clock.call_at(now + 0.25, self._send)
            return
        text = "\n".join(self._refusals.values())
        self._refusals, self._waiting_since, self._quiet_until = {}, None, now + _GAP
        try:
            await self._channel.say(text[:2000])
        except DISCORD_FAULTS as error:
            self._quiet_until = now + (60 if is_barred(error) else _GAP)
            log.debug("A refusal was not sent (%s): %s", error, self._channel)
