"""A message that keeps showing the newest state of something, whatever Discord does."""

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Generic, TypeVar

import discord
from discord.utils import snowflake_time, time_snowflake

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.components import arguments, contents, pinging
from schimmel.delivery.faults import DISCORD_FAULTS, is_denied, is_temporary
from schimmel.delivery.pacer import Priority, Ticket
from schimmel.delivery.placement import SCREEN, Facts, Offer, Step, next_step
from schimmel.store.database import StorageError
from schimmel.views.panel import Panel, Ping

log = logging.getLogger(__name__)

State = TypeVar("State")

_RETRY_AFTER = (1, 2, 4, 8, 15, 30)
_THROUGH_THE_CHANNEL = (Step.EDIT, Step.MOVE_DOWN)
_OLD = 55 * 60


class LivePanel(ABC, Generic[State]):
    """It gathers the facts, and takes the step that `placement` chooses."""

    def __init__(self, subject: str, channel: Channel, clock: Clock, message: int | None) -> None:
        """`subject` is the id that the panel's buttons name."""
        self.channel = channel
        self.message = message
        self._subject = subject
        self._clock = clock
        self._on_show: Panel | None = None  # None when that is not certain
        self._changed = self._working = False
        self._below = 0  # it has to get below this message
        self._pinged: int | None = None
        self._priority = Priority.CLEAN_UP  # of the most urgent thing that it has yet to show
        self._ticket: Ticket | None = None
        self._nonce: str | None = None  # of a post that may have got through
        self._writes: list[bool] = []  # for each one under way, whether another has crossed it
        self._failures = self._refusals = 0
        channel.watchers.add(self)

    @property
    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def draw(self, state: State) -> Panel: ...

    @abstractmethod
    def own_facts(self) -> dict[str, bool]:
        """Those of `Facts` that depend on what it shows."""

    @abstractmethod
    async def remember(self, message: int) -> None: ...

    @abstractmethod
    async def give_up(self) -> None:
        """The bot can no longer post here."""

    @property
    def old(self) -> bool:
        return self._clock.now() - snowflake_time(self.message or 0).timestamp() > _OLD

    def ping(self, state: State) -> Ping | None:
        return None

    async def pinged(self, state: State) -> None:
        """Its ping has reached the channel."""

    async def shown(self, state: State, at: float) -> None:
        """This state reached the channel at this time on Discord's clock."""

    async def before_work(self) -> None:
        """A last look, before it sends anything through the channel."""

    async def settled(self) -> None:
        """There is nothing more to send."""

    def refresh(self, priority: Priority = Priority.BOARD) -> None:
        """Show the state as it will be when the channel's turn comes, so bursts merge."""
        self._changed = True
        self._wake(priority)

    def move_below(self, message: int) -> None:
        self._below = max(self._below, message)
        self._wake(Priority.BOARD)

    def bring_into_view(self) -> None:
        self.move_below(self.message or 0)

    def chat_went_on(self) -> None:
        if self.message and self.channel.depth_of(self.message) >= SCREEN:
            self._wake(Priority.INTO_VIEW)

    def messages_deleted(self, messages: Collection[int]) -> None:
        if self.message in messages:
            self.message = None
            self.refresh()

    async def answer(self, interaction: discord.Interaction) -> bool:
        """Answer with the panel, if that is the next step. The token is not kept."""
        clicked, offer = interaction.message, Offer.COMMAND
        if clicked:
            offer = Offer.ON_PANEL if clicked.id == self.message else Offer.ELSEWHERE
        step = next_step(self._facts(offer))
        if step not in (Step.ANSWER_IN_PLACE, Step.ANSWER_BELOW):
            return False
        if self._ticket:
            self._ticket.withdraw()
        try:
            await self._write(step, interaction)
        except DISCORD_FAULTS:
            if step is Step.ANSWER_BELOW:
                self._clock.spawn(self.find_copies)
            raise
        except StorageError:
            pass  # the move counted, and the next write brings its receipt
        finally:
            self._wake(Priority.BOARD if self._on_show is None else Priority.INTO_VIEW)
        return True

    async def find_copies(self) -> None:
        """Keep only the newest. A crash or a lost receipt can leave one that nobody updates."""
        with suppress(*DISCORD_FAULTS):
            for message in await self.channel.history(Priority.CLEAN_UP):
                self.channel.heard(message)
                ours = self.channel.is_own_panel(message) and message.id != self.message
                if ours and any(self._subject in one.split(":")[2:3] for one in contents(message)):
                    await self._adopt(message.id)
                    self._on_show = None
                    self._wake(Priority.CALL)

    def _facts(self, offer: Offer | None = None) -> Facts:
        own, message = self.own_facts(), self.message or 0
        own["busy"] = own.get("busy", False) or bool(self._writes)
        if self._changed and not offer and not own["busy"]:
            self._changed = self.draw(self.state) != self._on_show
        return Facts(
            offer=offer,
            posted=bool(message),
            outdated=self._changed or self._on_show is None,
            depth=self.channel.depth_of(message),
            summoned=message <= self._below or self._ping_due(self.state) is not None,
            old=self.old,
            refusals=self._refusals,
            **own,
        )

    def _ping_due(self, state: State) -> Ping | None:
        ping = self.ping(state)
        return ping if ping and ping.occasion != self._pinged else None

    def _wake(self, priority: Priority) -> None:
        self._priority = min(self._priority, priority)
        if self._ticket:
            self.channel.pacer.hurry(self._ticket, priority)
        if not self._working:
            self._working = True
            self._clock.spawn(self._work)

    async def _work(self) -> None:
        channel = self.channel
        try:
            await self.before_work()
            while (step := next_step(self._facts())) in _THROUGH_THE_CHANNEL:
                priority = min(self._priority, Priority.IDLE_BOARD)
                self._ticket = channel.pacer.ticket(channel.guild, priority, channel.gate)
                granted = await self._ticket.granted
                if granted and (step := next_step(self._facts())) in _THROUGH_THE_CHANNEL:
                    await self._write(step)
                    self._failures = 0
        except Exception as error:
            self._retry_later(error)
            return
        self._working, self._ticket = False, None
        if step is Step.GIVE_UP:
            self._refusals = 0
            await self.give_up()
        elif step is Step.NOTHING:
            self._priority = Priority.CLEAN_UP
            await self.settled()

    async def _write(self, step: Step, interaction: discord.Interaction | None = None) -> None:
        state, in_place = self.state, step in (Step.EDIT, Step.ANSWER_IN_PLACE)
        panel, ping = self.draw(state), None if in_place else self._ping_due(state)
        given = arguments(panel) | ({"allowed_mentions": pinging(ping.users)} if ping else {})
        priority, self._priority = self._priority, Priority.CLEAN_UP
        self._on_show, self._changed = None, False
        # Of two writes under way at once, either may land last. A third then settles it.
        self._writes = [bool(self._writes)] * (len(self._writes) + 1)
        at = None
        try:
            if interaction:
                at = await self._respond(interaction, in_place, given)
            else:
                at = await (self._edit(given) if in_place else self._post(given))
            if ping:
                self._pinged = ping.occasion
                await self.pinged(state)
            if at is not None:
                await self.shown(state, at)
            self._on_show = None if self._writes[-1] or at is None else panel
        finally:
            self._writes.pop()
            if self._on_show is None:
                self._priority = min(self._priority, priority)

    async def _respond(
        self, interaction: discord.Interaction, in_place: bool, given: dict[str, Any]
    ) -> float:
        if in_place:
            await interaction.response.edit_message(**given)
        else:
            sent = await interaction.response.send_message(**given)
            await self._adopt(sent.message_id or (await interaction.original_response()).id)
        return interaction.created_at.timestamp()

    async def _post(self, given: dict[str, Any]) -> float | None:
        """Return when the panel showed, or None if it may not have."""
        # The nonce makes Discord answer a repeat with the first message, which may be outdated.
        repeat, self._nonce = self._nonce is not None, self._nonce or secrets.token_hex(10)
        sent = await self.channel.api.send(nonce=self._nonce, **given)
        self._nonce, self._refusals = None, 0
        await self._adopt(sent.id)
        return None if repeat else sent.created_at.timestamp()

    async def _edit(self, given: dict[str, Any]) -> float | None:
        message = self.message or 0
        try:
            edited = await self.channel.api.get_partial_message(message).edit(**given)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            # Deleted, or in an archived thread: a new message mends both.
            self._below = max(self._below, message)
            return None
        # Cut to the millisecond, like the time in a bid's id, which it is compared with.
        return snowflake_time(time_snowflake(edited.edited_at or edited.created_at)).timestamp()

    async def _adopt(self, message: int) -> None:
        """Of two copies, the lower in the chat is the panel."""
        old, self.message = sorted((self.message or 0, message))
        if old and old != self.message:
            self.channel.discard(old)
        if self.message == message:
            await self.remember(message)

    def _retry_later(self, error: Exception) -> None:
        self._failures += 1
        self._refusals += is_denied(error)
        if self._failures == 1 and not is_denied(error):
            trace = None if isinstance(error, (*DISCORD_FAULTS, StorageError)) else error
            log.warning("A board is held up (%s): %s", error, self, exc_info=trace)
        self._clock.call_later(_RETRY_AFTER[min(self._failures, len(_RETRY_AFTER)) - 1], self._work)
