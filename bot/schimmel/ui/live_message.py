"""A message that keeps showing the newest state of something, whatever Discord does."""

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import discord
from discord.utils import snowflake_time, time_snowflake

from schimmel.clock import Alarm, Clock
from schimmel.ui.outlet import DISCORD_FAULTS, Outlet, passing, shut_out
from schimmel.ui.panel import Panel

log = logging.getLogger(__name__)

BURIED = 4  # messages, which is about a phone's screen
_RETRY_AFTER = (1, 2, 4, 8, 15, 30)
_REFUSALS = 3


class LiveMessage(ABC):
    def __init__(self, outlet: Outlet, clock: Clock, message: int | None) -> None:
        self.outlet = outlet
        self.message = message
        self._clock = clock
        self._retry = Alarm(clock)
        self._shown: Panel | None = None
        self._wanted = self._in_place = self._busy = self._crossed = False
        self._writing = self._depth = self._failures = self._refusals = 0
        self._posted_in: Hashable = None
        self._nonce: str | None = None

    @abstractmethod
    def draw(self) -> Panel: ...

    @abstractmethod
    def chapter(self) -> Hashable:
        """The message moves to the end of the chat at most once for each value."""

    @abstractmethod
    async def posted(self, message: int) -> None: ...

    @abstractmethod
    async def shut_out(self) -> None:
        """The bot can no longer post here."""

    @abstractmethod
    async def shown(self, panel: Panel, at: float) -> None:
        """`panel` reached the channel at this time on Discord's clock."""

    @property
    def due_to_move(self) -> bool:
        return self._depth >= BURIED and self._posted_in != self.chapter()

    def bury(self, depth: int = 1) -> None:
        self._depth += depth

    def bring_into_view(self) -> None:
        self._depth, self._posted_in = BURIED, None
        self.refresh()

    def deleted(self) -> None:
        self.message = None
        self.refresh()

    def refresh(self, in_place: bool = False) -> None:
        """Show the state as it will be when the channel's turn comes, so bursts merge.

        `in_place` leaves a buried message where it is, for a later answer to move.
        """
        self._wanted, self._in_place = True, in_place
        if not self._busy:
            self._busy = True
            self._clock.spawn(self._work)

    async def answer(self, interaction: discord.Interaction, anew: bool) -> None:
        """Show it through an interaction's answer, which costs no rate-limited request.

        The token is not kept: the message is edited through its channel like any other.
        """
        panel = self.draw()
        try:
            with self._write():
                if anew:
                    sent = await interaction.response.send_message(view=panel.view())
                    message = sent.message_id or (await interaction.original_response()).id
                else:
                    await interaction.response.edit_message(view=panel.view())
                self._shown = panel
                if anew:
                    await self._adopt(message)
                await self.shown(panel, interaction.created_at.timestamp())
        except DISCORD_FAULTS as error:
            log.warning("An answer did not reach Discord (%s): %s", error, self)
            self._shown = None
            self.refresh()

    @contextmanager
    def _write(self) -> Iterator[None]:
        # Of two writes under way at once, either may land last. A third then settles it.
        self._crossed |= self._writing > 0
        self._writing += 1
        try:
            yield
        finally:
            self._writing -= 1
            if self._crossed and not self._writing:
                self._crossed, self._shown = False, None
                self.refresh()

    async def _work(self) -> None:
        try:
            while self._wanted:
                await self.outlet.turn()
                self._wanted = False
                with self._write():
                    await self._deliver()
                self._failures = 0
        except Exception as error:
            self._shown, self._wanted = None, True
            if await self._worth_retrying(error):
                delay = _RETRY_AFTER[min(self._failures, len(_RETRY_AFTER)) - 1]
                self._retry.set(self._clock.now() + delay, self._work)
                return
        self._busy = False

    async def _deliver(self) -> None:
        panel = self.draw()
        if self.message is None or (self.due_to_move and not self._in_place):
            await self._post(panel)
        elif panel != self._shown:
            await self._edit(self.message, panel)

    async def _edit(self, message: int, panel: Panel) -> None:
        try:
            edited = await self.outlet.channel.get_partial_message(message).edit(view=panel.view())
        except discord.HTTPException as error:
            if passing(error):
                raise
            # Deleted, too old to edit, or in an archived thread: a new message mends all three.
            await self.outlet.turn()
            await self._post(self.draw())
        else:
            self._shown = panel
            # Cut to the millisecond, like the time in a bid's id, which it is compared with.
            at = snowflake_time(time_snowflake(edited.edited_at or edited.created_at))
            await self.shown(panel, at.timestamp())

    async def _post(self, panel: Panel) -> None:
        # The nonce makes Discord answer a repeat with the first message, which may be outdated.
        repeat, self._nonce = self._nonce is not None, self._nonce or secrets.token_hex(10)
        sent = await self.outlet.channel.send(view=panel.view(), nonce=self._nonce)
        self._nonce, self._refusals = None, 0
        self._shown, self._wanted = (None, True) if repeat else (panel, self._wanted)
        await self._adopt(sent.id)
        if not repeat:
            await self.shown(panel, sent.created_at.timestamp())

    async def _adopt(self, message: int) -> None:
        old, self.message = self.message, message
        self._depth, self._posted_in = 0, self.chapter()
        if old and old != message:
            self._clock.spawn(partial(self.outlet.delete, old))
        await self.posted(message)

    async def _worth_retrying(self, error: Exception) -> bool:
        self._failures += 1
        if shut_out(error):
            self._refusals += 1
            if self._refusals >= _REFUSALS:
                await self.shut_out()
                return False
        elif self._failures == 1:
            trace = None if isinstance(error, DISCORD_FAULTS) else error
            log.warning("A board is held up (%s): %s", error, self, exc_info=trace)
        return True
