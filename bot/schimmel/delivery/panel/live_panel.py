"""Keeps one message up to date and in view: it gathers the facts, and takes the step they call for.

A write goes one of two ways. As the answer to an interaction it is free, and goes at once. Through
the channel it waits for its turn, and `_write_failed` says what follows from each kind of fault.
Either way the gateway's echo can confirm it, and `_landed_late` sees to one that comes too late.
"""

import logging
from collections.abc import Callable, Collection
from functools import partial
from typing import Generic

import discord

from schimmel.delivery.client import faults
from schimmel.delivery.client.channel import Channel, posted_at
from schimmel.delivery.client.components import button_ids
from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.delivery.client.pacer import Gate, Priority, Ticket
from schimmel.delivery.panel import writes
from schimmel.delivery.panel.placement import SCREEN_MESSAGES, Facts, Prompt, Step, next_step
from schimmel.delivery.panel.state import Drawing, PanelState
from schimmel.delivery.panel.subject import Snapshot, Subject
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store.database import StorageError

log = logging.getLogger(__name__)

# A game waits for its board, so at first no wait is long.
_A_QUARTER_OF_AN_HOUR = (8,) * 110
_BACKOFF = Backoff((1, 2, 4, *_A_QUARTER_OF_AN_HOUR, 60), patience_seconds=86400)
_OLD_AFTER_SECONDS = 55 * 60  # a little before Discord begins to ration its edits


class LivePanel(Generic[Snapshot]):
    def __init__(
        self, subject: Subject[Snapshot], channel: Channel, clock: Clock, message: int | None
    ) -> None:
        """`message` is the panel's, if an earlier process has posted it."""
        self._subject = subject
        self._channel = channel
        self._clock = clock
        self._state = PanelState(message=message)
        self._ticket: Ticket | None = None  # its place in the queue for the channel
        self._chore = Chore(
            clock,
            self._take_next_step,
            _BACKOFF,
            what="A board",
            about=subject,
            on_give_up=self._stop_trying,
        )
        self._search = Chore(clock, self._find_copies, _BACKOFF, what="A search", about=subject)
        channel.watch(self)

    @property
    def state(self) -> PanelState:
        return self._state

    @property
    def still_owed(self) -> bool:
        """Whether the channel lacks something that another try could bring there."""
        state = self._state
        if state.channel_gone or not state.outdated:
            return False
        return state.message is not None or not self._subject.needs().superseded

    @property
    def buried(self) -> bool:
        """Whether a screenful of messages stands below it."""
        return self._channel.depth_of(self._state.message or 0) >= SCREEN_MESSAGES

    @property
    def age_seconds(self) -> float:
        """How long ago its message was posted. Without one, that is very long."""
        return self._clock.now() - posted_at(self._state.message or 0)

    def subject_changed(self, priority: Priority = Priority.BOARD) -> None:
        """Show the subject as it will be when the channel's turn comes, so that bursts merge."""
        self._state = self._state.subject_changed()
        self.wake(priority)

    def wake(self, priority: Priority) -> None:
        """Look whether there is anything to send, and send that at this priority or a higher."""
        self._state = self._state.urgency_raised(priority)
        if self._ticket is not None:
            self._channel.pacer.hurry(self._ticket, priority)
        self._chore.wake()

    def try_again(self) -> None:
        """Send whatever is due, even if it has given up on that."""
        self._state = self._state.worth_another_try()
        self.wake(Priority.BOARD)

    def find_copies(self) -> None:
        """Keep only the newest copy. A crash or a lost reply can leave one that nobody updates."""
        self._search.wake()

    def move_below(self, message: int) -> None:
        self._state = self._state.asked_below(message)
        self.wake(Priority.BOARD)

    def bring_into_view(self) -> None:
        """Post it anew, at the bottom of the chat."""
        self.move_below(self._state.message or 0)

    def close(self) -> None:
        """Stop following the chat. The message stays as it is."""
        self._channel.unwatch(self)

    def abandon(self) -> None:
        """Close it, and send nothing more, even if the message is out of date or deleted."""
        self.close()
        self._state = self._state.gave_up()

    def chat_went_on(self) -> None:
        """Take note of a new message in the channel."""
        if self.buried:
            self.wake(Priority.INTO_VIEW)

    def messages_deleted(self, messages: Collection[int]) -> None:
        """Post the panel again if it is among these."""
        if self._state.message in messages:
            self._set_back(self._state.deleted, "it is deleted each time")
            self.wake(Priority.BOARD)

    async def answer(self, interaction: discord.Interaction) -> bool:
        """Answer with the panel, if that helps. Return False if the caller has yet to answer.

        If Discord fails, this raises, and the panel catches up through the channel.
        """
        step = next_step(self._facts(self._prompt(interaction)))
        if step not in (Step.ANSWER_IN_PLACE, Step.ANSWER_BELOW):
            return False
        if self._ticket is not None:
            self._ticket.withdraw()
        snapshot = self._subject.snapshot()
        drawing = self._draw(snapshot)
        if step is Step.ANSWER_IN_PLACE:
            write = writes.answer_in_place(interaction, self._state.message or 0, drawing.panel)
        else:
            aloud = self._subject.needs().aloud
            write = writes.answer_below(interaction, drawing.panel, aloud=aloud)
        try:
            await self._write(snapshot, drawing, write)
        except StorageError:
            pass  # the move counted, and the next write brings its receipt
        except Exception:
            if step is Step.ANSWER_BELOW:  # it may have been posted, and its echo lost too
                self.find_copies()
            raise
        finally:
            in_doubt = self._state.on_show is None
            self.wake(Priority.BOARD if in_doubt else Priority.INTO_VIEW)
        return True

    async def _find_copies(self) -> None:
        try:
            messages = await self._channel.history(Priority.CLEAN_UP)
        except DISCORD_FAULTS as error:
            if faults.is_temporary(error):
                raise faults.try_later(error) from error
            return
        for message in messages:
            self._channel.heard(message)
            if message.id != self._state.message and self._is_a_copy(message):
                await self._take_in_stray(message.id)

    async def _landed_late(self, drawing: Drawing, written: writes.Written) -> None:
        """Make up for a write that has taken effect after it was taken for lost."""
        on_show = self._state.on_show
        if written.new_message is not None and written.new_message != self._state.message:
            await self._take_in_stray(written.new_message)
        elif on_show is None or on_show.panel != drawing.panel:
            self._state = self._state.may_be_stale()
            self.wake(Priority.BOARD)

    async def _take_in_stray(self, message: int) -> None:
        self._state = self._state.may_be_stale()
        await self._adopt(message)
        self.wake(Priority.CALL)

    async def _take_next_step(self) -> None:
        """Do one step through the channel. The chore runs this again after a `TryLater`."""
        if self._state.writes_under_way:
            return  # an answer has taken over, and wakes the panel when it ends
        step = next_step(self._facts())
        match step:
            case Step.MOVE_DOWN if not self._channel.may_post:
                self._set_back(self._state.post_denied, "the bot may not post")
                self._chore.wake()
            case Step.EDIT if not self._channel.may("view_channel"):
                self._state = self._state.edit_was_denied()
                self._chore.wake()
            case Step.EDIT | Step.MOVE_DOWN:
                await self._write_through_the_channel(step)
                self._chore.wake()  # to see what is left
            case Step.WAIT:
                pass  # whatever it waits for wakes it
            case Step.WAIT_TO_POST:
                wait_seconds = self._state.setbacks.next_post_at - self._clock.steady()
                self._chore.wake_at(self._clock.now() + wait_seconds)
            case Step.NOTHING:
                self._state = self._state.urgency_cleared()
                await self._subject.nothing_to_send()

    async def _write_through_the_channel(self, planned: Step) -> None:
        """Wait for the channel's turn. Only then draw, and choose the step anew."""
        await self._channel.wait_for_slow_answers()
        is_an_old_edit = planned is Step.EDIT and self._is_old()
        if is_an_old_edit and not await self._wait_at(self._channel.old_edit_gate):
            return
        await self._wait_at(self._channel.gate)  # if an answer cuts that short, the step is to wait

        snapshot = self._subject.snapshot()
        drawing = self._draw(snapshot)
        self._state = self._state.up_to_date_if_same(drawing)
        step = next_step(self._facts())
        try:
            if step is Step.EDIT:
                await self._edit(snapshot, drawing)
            elif step is Step.MOVE_DOWN:
                await self._post(snapshot, drawing)
        except DISCORD_FAULTS as error:
            await self._write_failed(step, drawing, error)

    async def _wait_at(self, gate: Gate) -> bool:
        """Wait for a turn. Return False if an answer has made it needless meanwhile."""
        priority = min(self._state.urgency, Priority.IDLE_BOARD)  # never behind decoration
        self._ticket = self._channel.pacer.ticket(self._channel.guild, priority, gate)
        got_its_turn = await self._ticket.granted
        self._ticket = None
        return got_its_turn

    async def _write_failed(self, step: Step, drawing: Drawing, error: Exception) -> None:
        """Take note of a fault. The panel is outdated now, so the next step makes up for it."""
        code = faults.code_of(error)
        if faults.is_temporary(error):
            raise faults.try_later(error) from error
        if code == faults.UNKNOWN_CHANNEL:
            self._give_up(error)
            self._state = self._state.channel_went()
            await self._subject.channel_is_gone()
        elif not faults.is_denied(error):
            # Discord refuses what this version says, and would again. A newer one may pass.
            if drawing.version == self._state.version:
                self._give_up(error)
        elif step is Step.EDIT:
            self._state = self._state.edit_was_denied()
        else:
            if code == faults.UNKNOWN_MESSAGE:
                self._state = self._state.nonce_spent()
            self._set_back(self._state.post_denied, error)

    def _set_back(self, transition: Callable[[float], PanelState], why: object) -> None:
        now = self._clock.steady()
        self._state = transition(now)
        if self._state.out_of_patience(now):
            self._give_up(why)

    def _give_up(self, why: object) -> None:
        log.warning("A board is given up (%s): %s", why, self._subject)
        self._state = self._state.gave_up()

    async def _stop_trying(self, fault: TryLater) -> None:
        """Give up because the chore has, which has logged why."""
        self._state = self._state.gave_up()
        self._chore.wake()

    async def _write(self, snapshot: Snapshot, drawing: Drawing, write: writes.Write) -> None:
        """Send a drawing, take in any new message, and tell the subject what has shown."""
        urgency = self._state.urgency
        self._state = self._state.write_began()
        landed = None
        try:
            written = await self._channel.echoes.confirm(
                write.request(), write.recognise, if_late=partial(self._landed_late, drawing)
            )
            if written.new_message is not None:
                await self._adopt(written.new_message)
            if written.shown_at is not None:
                await self._subject.has_shown(snapshot, written.shown_at)
                landed = drawing
        finally:
            self._state = self._state.write_ended(landed, urgency)

    async def _edit(self, snapshot: Snapshot, drawing: Drawing) -> None:
        message = self._state.message
        assert message is not None
        try:
            await self._write(snapshot, drawing, writes.edit(self._channel, message, drawing.panel))
        except discord.NotFound as error:
            if error.code != faults.UNKNOWN_MESSAGE:
                raise
            self.messages_deleted([message])

    async def _post(self, snapshot: Snapshot, drawing: Drawing) -> None:
        is_a_repeat = self._state.nonce is not None
        nonce = self._state.nonce or writes.new_nonce()
        self._state = self._state.post_began(nonce)
        write = writes.post(
            self._channel,
            drawing.panel,
            below=self._state.message or 0,
            nonce=nonce,
            repeat=is_a_repeat,
            aloud=self._subject.needs().aloud,
        )
        await self._write(snapshot, drawing, write)
        self._state = self._state.nonce_spent()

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
        return Facts(
            prompt=prompt,
            posted=state.message is not None,
            outdated=state.outdated,
            depth=self._channel.depth_of(state.message or 0),
            asked_to_move=state.asked_to_move,
            old=self._is_old(),
            must_wait=state.writes_under_way > 0 or needs.waits_for_a_message,
            edit_denied=state.edit_denied,
            posts_back_off=state.posts_back_off(self._clock.steady()),
            given_up=state.given_up,
            needs=needs,
        )

    def _prompt(self, interaction: discord.Interaction) -> Prompt:
        if interaction.message is None:
            return Prompt.COMMAND
        if interaction.message.id == self._state.message:
            return Prompt.CLICK_ON_PANEL
        return Prompt.CLICK_ELSEWHERE

    def _is_old(self) -> bool:
        return self.age_seconds > _OLD_AFTER_SECONDS

    def _is_a_copy(self, message: discord.Message) -> bool:
        if not self._channel.is_own_panel(message):
            return False
        # A button's id is `schimmel:TAG:SUBJECT…`.
        return any(id.split(":")[2:3] == [self._subject.id] for id in button_ids(message))
