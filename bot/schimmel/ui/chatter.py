"""Answers to bids typed in chat. They take only the room that the board leaves."""

import logging

import discord

from schimmel.clock import Clock
from schimmel.ui.outlet import DISCORD_FAULTS, Outlet, shut_out

log = logging.getLogger(__name__)

_GAP, _PATIENCE = 3, 10


class Chatter:
    def __init__(self, outlet: Outlet, clock: Clock) -> None:
        self._outlet = outlet
        self._clock = clock
        self._reactions = outlet.limits.reaction_gate()
        self._may_react = True
        self._refusals: dict[int, str] = {}
        self._waiting_since: float | None = None
        self._quiet_until = 0.0

    async def tick(self, message: discord.Message) -> None:
        """Mark a bid as counted."""
        outlet = self._outlet
        if (
            self._may_react
            and self._reactions.free
            and outlet.limits.spare
            and outlet.may("add_reactions")
        ):
            await outlet.limits.turn(self._reactions)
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
        if not self._outlet.gate.free and now < (self._waiting_since or now) + _PATIENCE:
            self._clock.call_at(now + 0.25, self._send)
            return
        text = "\n".join(self._refusals.values())
        self._refusals, self._waiting_since, self._quiet_until = {}, None, now + _GAP
        try:
            await self._outlet.say(text[:2000])
        except DISCORD_FAULTS as error:
            self._quiet_until = now + (60 if shut_out(error) else _GAP)
            log.debug("A refusal was not sent (%s): %s", error, self._outlet)
