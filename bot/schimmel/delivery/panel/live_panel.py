"""Keeps one message up to date and in view: it gathers the facts, and takes the step they call for.

A write goes one of two ways. As the answer to an interaction it is free, and goes at once. Through
the channel it waits for its turn, and is tried again until it lands.
"""

import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any, Generic

import discord
from discord.utils import DISCORD_EPOCH, snowflake_time, time_snowflake

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.components import arguments, contents, pinging
from schimmel.delivery.faults import DISCORD_FAULTS, is_denied, is_temporary
from schimmel.delivery.pacer import Priority, Ticket
from schimmel.delivery.panel.placement import SCREEN_MESSAGES, Facts, Prompt, Step, next_step
from schimmel.delivery.panel.state import Drawing, PanelState
from schimmel.delivery.panel.subject import Snapshot, Subject
from schimmel.errors import TryLater
from schimmel.retries import Backoff, Chore
from schimmel.store.database import StorageError
from schimmel.views.panel import Ping

log = logging.getLogger(__name__)

_BACKOFF = Backoff(waits_seconds=(1, 2, 4, 8, 15, 30))
_OLD_AFTER_SECONDS = 55 * 60  # a little before Discord begins to ration its edits

# Sends a message with these arguments. Returns when it showed, or None if it may not have.
_Send = Callable[[dict[str, Any]], Awaitable[float | None]]


class LivePanel(Generic[Snapshot]):
    def __init__(
        self, subject: Subject[Snapshot], channel: Channel, clock: Clock, state: PanelState
    ) -> None:
        self._subject = subject
        self._channel = channel
        self._clock = clock
        self._state = state
        self._chore = Chore(clock, self._take_next_step, _BACKOFF, about=subject)
        self._ticket: Ticket | None = None  # its place in the queue for the channel
        self._read_back_first = False
        channel.watch(self)

    @property
    def state(self) -> PanelState:
        return self._state

    @property
    def buried(self) -> bool:
        """Whether a screenful of messages stands below it."""
        return self._channel.depth_of(self._state.message or 0) >= SCREEN_MESSAGES

    def subject_changed(self, priority: Priority = Priority.BOARD) -> None:
        """Show the subject as it will be when the channel's turn comes, so that bursts merge."""
        self._state = self._state.changed()
        self.wake(priority)

    def wake(self, priority: Priority) -> None:
        """Look whether there is anything to send, and send that at this priority or a higher."""
        self._state = self._state.hurried(priority)
        if self._ticket is not None:
            self._channel.pacer.hurry(self._ticket, priority)
        self._chore.wake()

    def move_below(self, message: int) -> None:
        self._state = self._state.summoned_below(message)
        self.wake(Priority.BOARD)

    def bring_into_view(self) -> None:
        """Post it anew, at the bottom of the chat."""
        self.move_below(self._state.message or 0)

    def keep_if_right(self) -> None:
        """Have an old message read before it is replaced, so that a restart reposts none."""
        self._read_back_first = self._state.message is not None and self._is_old()

    def close(self) -> None:
        """Stop following the chat. The message stays as it is."""
        self._channel.unwatch(self)

    def chat_went_on(self) -> None:
        """Take note of a new message in the channel."""
        if self._state.message is not None and self.buried:
            self.wake(Priority.INTO_VIEW)

    def messages_deleted(self, messages: Collection[int]) -> None:
        """Post the panel again if it is among these."""
        if self._state.message in messages:
            self._state = self._state.deleted()
            self.wake(Priority.BOARD)

    async def answer(self, interaction: discord.Interaction) -> bool:
        """Answer with the panel, if that is the next step. Return whether it was.

        If Discord fails, this raises, and the panel catches up through the channel.
        """
        step = next_step(self._facts(self._prompt(interaction)))
        if step is Step.ANSWER_IN_PLACE:
            send, ping = partial(self._answer_in_place, interaction), None
        elif step is Step.ANSWER_BELOW:
            send, ping = partial(self._answer_below, interaction), self._ping_due()
        else:
            return False
        if self._ticket is not None:
            self._ticket.withdraw()
        snapshot = self._subject.snapshot()
        try:
            await self._write(snapshot, self._draw(snapshot), send, ping)
        except DISCORD_FAULTS:
            if step is Step.ANSWER_BELOW:  # it may have been posted all the same
                self._clock.spawn(self.find_copies)
            raise
        except StorageError:
            pass  # the move counted, and the next write brings its receipt
        finally:
            in_doubt = self._state.on_show is None
            self.wake(Priority.BOARD if in_doubt else Priority.INTO_VIEW)
        return True

    async def find_copies(self) -> None:
        """Keep only the newest copy. A crash or a lost reply can leave one that nobody updates."""
        with suppress(*DISCORD_FAULTS):
            for message in await self._channel.history(Priority.CLEAN_UP):
                self._channel.heard(message)
                if message.id != self._state.message and self._is_a_copy(message):
                    await self._adopt(message.id)
                    self._state = self._state.in_doubt()
                    self.wake(Priority.CALL)

    async def _take_next_step(self) -> None:
        """Do one step through the channel. The chore runs this again after a failure."""
        if self._state.writes_under_way:
            return  # an answer has taken over, and wakes the panel when it ends
        if self._read_back_first:
            await self._read_back()
        match next_step(self._facts()):
            case Step.EDIT | Step.MOVE_DOWN:
                try:
                    await self._write_through_the_channel()
                except (*DISCORD_FAULTS, StorageError) as error:
                    self._note_failure(error)
                    raise TryLater from error
                self._chore.wake()  # to see what is left
            case Step.GIVE_UP:
                self._state = self._state.gave_up()
                await self._subject.locked_out()
            case Step.NOTHING:
                self._state = self._state.rested()
                await self._subject.up_to_date()

    def _note_failure(self, error: Exception) -> None:
        if is_denied(error):
            self._state = self._state.post_denied()
        elif not self._chore.failing:
            log.warning("A board is held up (%s): %s", error, self._subject)

    async def _write_through_the_channel(self) -> None:
        """Wait for the channel's turn. Only then draw, and choose the step anew."""
        channel = self._channel
        priority = min(self._state.urgency, Priority.IDLE_BOARD)
        self._ticket = channel.pacer.ticket(channel.guild, priority, channel.gate)
        got_its_turn = await self._ticket.granted
        self._ticket = None
        if not got_its_turn or self._state.writes_under_way:
            return  # an answer has taken over

        snapshot = self._subject.snapshot()
        drawing = self._draw(snapshot)
        self._state = self._state.drawn(drawing)
        match next_step(self._facts()):
            case Step.EDIT:
                await self._write(snapshot, drawing, self._edit, ping=None)
            case Step.MOVE_DOWN:
                await self._write(snapshot, drawing, self._post, self._ping_due())

    async def _write(
        self, snapshot: Snapshot, drawing: Drawing, send: _Send, ping: Ping | None
    ) -> None:
        """Send a drawing, and have the subject act on that. Only a new message can ping."""
        given = arguments(drawing.panel)
        if ping is not None:
            given["allowed_mentions"] = pinging(ping.users)
        urgency = self._state.urgency
        self._state = self._state.write_began()
        landed = None
        try:
            shown_at = await send(given)
            if ping is not None:
                self._state = self._state.ping_sent(ping.occasion)
            await self._subject.send_receipts(snapshot, shown_at=shown_at, pinged=ping is not None)
            if shown_at is not None:
                landed = drawing
        finally:
            self._state = self._state.write_ended(landed, urgency)

    async def _answer_in_place(
        self, interaction: discord.Interaction, given: dict[str, Any]
    ) -> float:
        await interaction.response.edit_message(**given)
        return interaction.created_at.timestamp()

    async def _answer_below(self, interaction: discord.Interaction, given: dict[str, Any]) -> float:
        sent = await interaction.response.send_message(**given)
        message = sent.message_id or (await interaction.original_response()).id
        await self._adopt(message)
        return interaction.created_at.timestamp()

    async def _post(self, given: dict[str, Any]) -> float | None:
        # Discord answers a repeated nonce with the first message, which may be outdated by now.
        is_a_repeat = self._state.nonce is not None
        nonce = self._state.nonce or secrets.token_hex(10)
        self._state = self._state.post_began(nonce)
        sent = await self._channel.api.send(nonce=nonce, **given)
        self._state = self._state.post_confirmed()
        await self._adopt(sent.id)
        return None if is_a_repeat else sent.created_at.timestamp()

    async def _edit(self, given: dict[str, Any]) -> float | None:
        message = self._state.message
        assert message is not None
        try:
            edited = await self._channel.api.get_partial_message(message).edit(**given)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            self._state = self._state.edit_refused(message)
            return None
        # Cut to the millisecond, like the time in a bid's id, with which it is compared.
        return snowflake_time(time_snowflake(edited.edited_at or edited.created_at)).timestamp()

    async def _read_back(self) -> None:
        self._read_back_first = False
        await self._channel.pacer.turn(self._channel.guild, Priority.IDLE_BOARD)
        with suppress(*DISCORD_FAULTS):
            message = await self._channel.api.fetch_message(self._state.message or 0)
            drawing = self._draw(self._subject.snapshot())
            if contents(message) == contents(drawing.panel):
                self._state = self._state.read_back(drawing)

    async def _adopt(self, message: int) -> None:
        """Take in a new copy of the panel, and delete whichever of the two is higher up."""
        before = self._state.message
        self._state = self._state.copy_appeared(message)
        if before is not None and before != message:
            self._channel.discard(min(before, message))
        if self._state.message == message:
            await self._subject.posted_as(message)

    def _draw(self, snapshot: Snapshot) -> Drawing:
        return Drawing(self._state.version, self._subject.draw(snapshot))

    def _facts(self, prompt: Prompt | None = None) -> Facts:
        state = self._state
        needs = self._subject.needs()
        message = state.message or 0
        return Facts(
            prompt=prompt,
            posted=state.message is not None,
            outdated=state.outdated,
            depth=self._channel.depth_of(message),
            summoned=message <= state.must_get_below or state.unsent(needs.ping) is not None,
            old=self._is_old(),
            busy=state.writes_under_way > 0 or needs.call_goes_first,
            denials=state.denials,
            awaited=needs.awaited,
            ended=needs.ended,
            superseded=needs.superseded,
            takes_replies=needs.takes_replies,
        )

    def _prompt(self, interaction: discord.Interaction) -> Prompt:
        if interaction.message is None:
            return Prompt.COMMAND
        if interaction.message.id == self._state.message:
            return Prompt.CLICK_ON_PANEL
        return Prompt.CLICK_ELSEWHERE

    def _ping_due(self) -> Ping | None:
        return self._state.unsent(self._subject.needs().ping)

    def _is_old(self) -> bool:
        return self._clock.now() - _posted_at(self._state.message or 0) > _OLD_AFTER_SECONDS

    def _is_a_copy(self, message: discord.Message) -> bool:
        if not self._channel.is_own_panel(message):
            return False
        # A button's id is `schimmel:TAG:SUBJECT…`.
        return any(part.split(":")[2:3] == [self._subject.id] for part in contents(message))


def _posted_at(message: int) -> float:
    """Return the time that a message's id holds, in its bits from the 22nd on."""
    return ((message >> 22) + DISCORD_EPOCH) / 1000
