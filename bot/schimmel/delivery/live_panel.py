"""A message that keeps showing the newest state of something, whatever Discord does."""

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import partial
from typing import Generic, TypeVar

import discord
from discord.utils import snowflake_time, time_snowflake

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.components import view_of
from schimmel.delivery.faults import DISCORD_FAULTS, is_barred, is_temporary
from schimmel.delivery.placement import SCREEN, Facts, Offer, Step, next_step
from schimmel.store.database import StorageError
from schimmel.views.panel import Panel

log = logging.getLogger(__name__)

State = TypeVar("State")

_RETRY_AFTER = (1, 2, 4, 8, 15, 30)
_THROUGH_THE_CHANNEL = (Step.EDIT, Step.MOVE_DOWN)


class LivePanel(ABC, Generic[State]):
    """It gathers the facts, and takes the step that `placement` chooses."""

    def __init__(self, channel: Channel, clock: Clock, message: int | None) -> None:
        self.channel = channel
        self.message = message
        self.depth = 0
        self._clock = clock
        self._on_show: Panel | None = None  # None when that is not certain
        self._posted_in: Hashable = None
        self._nonce: str | None = None  # of a post that may have got through
        self._working = False
        self._writes: list[bool] = []  # for each one under way, whether another has crossed it
        self._failures = self._refusals = 0

    @property
    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def draw(self, state: State) -> Panel: ...

    @abstractmethod
    def chapter(self) -> Hashable:
        """It moves down at most once for each value, and never for None."""

    @abstractmethod
    async def remember(self, message: int) -> None: ...

    @abstractmethod
    async def give_up(self) -> None:
        """The bot can no longer post here."""

    async def shown(self, state: State, at: float) -> None:
        """This state reached the channel at this time on Discord's clock."""

    def bring_into_view(self) -> None:
        self.depth, self._posted_in = SCREEN, None
        self.refresh()

    def deleted(self) -> None:
        self.message = None
        self.refresh()

    def refresh(self) -> None:
        """Show the state as it will be when the channel's turn comes, so bursts merge."""
        if not self._working:
            self._working = True
            self._clock.spawn(self._work)

    async def answer(self, interaction: discord.Interaction, offer: Offer) -> bool:
        """Answer with the panel, if that is the next step. The token is not kept."""
        step = next_step(self._facts(offer))
        if step not in (Step.ANSWER_IN_PLACE, Step.ANSWER_BELOW):
            return False
        try:
            await self._write(step, interaction)
        except (*DISCORD_FAULTS, StorageError) as error:
            log.warning("An answer did not reach Discord (%s): %s", error, self)
        if self._on_show is None or self._on_show != self.draw(self.state):
            self.refresh()
        return True

    def _facts(self, offer: Offer | None = None) -> Facts:
        busy = bool(self._writes)
        return Facts(
            offer=offer,
            posted=self.message is not None,
            outdated=not offer and not busy and self.draw(self.state) != self._on_show,
            depth=self.depth,
            may_move=self.chapter() not in (None, self._posted_in),
            busy=busy,
            refusals=self._refusals,
        )

    async def _work(self) -> None:
        try:
            while (step := next_step(self._facts())) in _THROUGH_THE_CHANNEL:
                await self.channel.turn()
                if (step := next_step(self._facts())) in _THROUGH_THE_CHANNEL:
                    await self._write(step)
                    self._failures = 0
            if step is Step.GIVE_UP:
                self._refusals = 0
                await self.give_up()
        except Exception as error:
            self._retry_later(error)
        else:
            self._working = False

    async def _write(self, step: Step, interaction: discord.Interaction | None = None) -> None:
        state, self._on_show = self.state, None
        panel = self.draw(state)
        # Of two writes under way at once, either may land last. A third then settles it.
        self._writes = [bool(self._writes)] * (len(self._writes) + 1)
        try:
            at = await (
                self._respond(step, panel, interaction) if interaction else self._send(step, panel)
            )
            if at is not None:
                await self.shown(state, at)
        finally:
            crossed = self._writes.pop()
        self._on_show = None if crossed or at is None else panel

    async def _respond(self, step: Step, panel: Panel, interaction: discord.Interaction) -> float:
        if step is Step.ANSWER_IN_PLACE:
            await interaction.response.edit_message(view=view_of(panel))
        else:
            sent = await interaction.response.send_message(view=view_of(panel))
            await self._adopt(sent.message_id or (await interaction.original_response()).id)
        return interaction.created_at.timestamp()

    async def _send(self, step: Step, panel: Panel) -> float | None:
        """Return when the panel showed, or None if it may not have."""
        if step is Step.EDIT and self.message:
            return await self._edit(self.message, panel)
        # The nonce makes Discord answer a repeat with the first message, which may be outdated.
        repeat, self._nonce = self._nonce is not None, self._nonce or secrets.token_hex(10)
        sent = await self.channel.api.send(view=view_of(panel), nonce=self._nonce)
        self._nonce, self._refusals = None, 0
        await self._adopt(sent.id)
        return None if repeat else sent.created_at.timestamp()

    async def _edit(self, message: int, panel: Panel) -> float | None:
        try:
            edited = await self.channel.api.get_partial_message(message).edit(view=view_of(panel))
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            # Deleted, too old to edit, or in an archived thread: a new message mends all three.
            await self.channel.turn()
            return await self._send(Step.MOVE_DOWN, panel)
        # Cut to the millisecond, like the time in a bid's id, which it is compared with.
        return snowflake_time(time_snowflake(edited.edited_at or edited.created_at)).timestamp()

    async def _adopt(self, message: int) -> None:
        old, self.message = self.message, message
        self.depth, self._posted_in = 0, self.chapter()
        if old and old != message:
            self._clock.spawn(partial(self.channel.delete, old))
        await self.remember(message)

    def _retry_later(self, error: Exception) -> None:
        self._failures += 1
        self._refusals += is_barred(error)
        if self._failures == 1 and not is_barred(error):
            trace = None if isinstance(error, (*DISCORD_FAULTS, StorageError)) else error
            log.warning("A board is held up (%s): %s", error, self, exc_info=trace)
        delay = _RETRY_AFTER[min(self._failures, len(_RETRY_AFTER)) - 1]
        self._clock.call_at(self._clock.now() + delay, self._work)
