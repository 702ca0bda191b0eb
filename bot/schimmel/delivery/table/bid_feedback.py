"""Answers to moves typed in chat: a tick on one that counted, a message for one that did not."""

import logging
from collections.abc import Collection
from functools import partial

import discord

from schimmel.delivery.client.channel import Channel
from schimmel.delivery.client.faults import BLOCKED_BY_USER, DISCORD_FAULTS
from schimmel.delivery.client.pacer import Priority
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import Denied, TryLater
from schimmel.views.clicks import Click
from schimmel.views.panel import Button, Notice

log = logging.getLogger(__name__)

_BETWEEN_REFUSALS_SECONDS = 3  # leaves most of the channel's rate limit to the board
_QUIET_WHEN_DENIED_SECONDS = 60  # Discord bans a bot that keeps making forbidden requests
_REFUSAL_STAYS_SECONDS = 20
_MAX_MESSAGE_CHARACTERS = 2000  # Discord's limit


class BidFeedback:
    """The ticks and refusals of one game."""

    def __init__(self, channel: Channel, clock: Clock) -> None:
        self._channel = channel
        self._clock = clock
        self._reaction_gate = channel.pacer.reaction_gate()
        self._ticks_forbidden = False
        self._blocked_by: set[int] = set()  # users who have blocked the bot
        self._hinted: set[str] = set()  # users who have had their hint
        self._unsent: dict[str, Notice] = {}  # each user's latest refusal
        self._posted: set[int] = set()  # messages with refusals, which are yet to be deleted
        self._quiet_until = 0.0  # by the steady clock
        self._closed = False

    async def tick(self, message: discord.Message) -> None:
        """Mark a bid as counted, unless the request would have to wait or would be refused."""
        if not self._may_tick(message.author.id):
            return
        channel = self._channel
        await channel.pacer.turn(channel.guild, Priority.DECORATION, self._reaction_gate)
        try:
            await message.add_reaction("✅")
        except discord.Forbidden as error:
            if error.code == BLOCKED_BY_USER:
                self._blocked_by.add(message.author.id)
            else:
                self._ticks_forbidden = True
        except DISCORD_FAULTS as error:
            log.debug("A tick was not sent (%s): %s", error, channel)

    def claim_hint(self, user: str) -> bool:
        """Use up the one hint that each user gets in a game. Return False if it is gone."""
        if user in self._hinted:
            return False
        self._hinted.add(user)
        return True

    def refuse(self, user: str, notice: Notice) -> None:
        """Tell a user soon why their move did not count.

        A flood becomes one message every few seconds, with each user's latest refusal.
        """
        send_is_due = bool(self._unsent)
        self._unsent[user] = notice
        if not send_is_due:
            wait_seconds = max(0, self._quiet_until - self._clock.steady())
            self._clock.call_later(wait_seconds, self._send_refusals)

    def close(self) -> None:
        """Delete the refusals that still show, and send no more, because the game is over."""
        self._closed = True
        while self._posted:
            self._channel.discard(self._posted.pop())

    def _may_tick(self, author: int) -> bool:
        if self._ticks_forbidden or author in self._blocked_by:
            return False
        if not self._reaction_gate.free or not self._channel.has_room:
            return False
        return self._channel.may("add_reactions")

    async def _send_refusals(self) -> None:
        notices = self._unsent.values()
        self._unsent = {}
        self._quiet_until = self._clock.steady() + _BETWEEN_REFUSALS_SECONDS
        try:
            message = await self._channel.post_once(
                _combined(notices), nonce=None, is_wanted=lambda: not self._closed
            )
        except TryLater as fault:
            if isinstance(fault, Denied):
                self._quiet_until += _QUIET_WHEN_DENIED_SECONDS
            log.warning("A refusal was not sent (%s): %s", fault, self._channel)
            return
        if message is None:
            return
        if self._closed:  # while the message was on its way
            self._channel.discard(message)
        else:
            self._posted.add(message)
            self._clock.call_later(_REFUSAL_STAYS_SECONDS, partial(self._delete, message))

    async def _delete(self, message: int) -> None:
        if message in self._posted:
            self._posted.remove(message)
            self._channel.discard(message)


def _combined(notices: Collection[Notice]) -> Notice:
    """Join notices into one. Discord refuses two buttons with one id, so each appears once."""
    text = "\n".join(notice.text for notice in notices)
    buttons: dict[Click, Button] = {}
    for notice in notices:
        for button in notice.buttons:
            buttons[button.click] = button
    return Notice(text[:_MAX_MESSAGE_CHARACTERS], buttons=tuple(buttons.values()))
