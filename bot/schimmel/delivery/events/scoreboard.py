"""Each event's scoreboard in its channel: the subject of a live panel."""

from collections.abc import Callable
from dataclasses import replace

import discord

from schimmel.delivery.answers import acknowledge
from schimmel.delivery.client.channel import Channel, Channels
from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.panel.live_panel import LivePanel
from schimmel.delivery.panel.subject import Needs
from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.runtime.clock import Clock
from schimmel.settings import ServerSettings
from schimmel.views import scoreboard
from schimmel.views.panel import Panel

# The call to check in has the button too, so chat makes the scoreboard move only this often.
_CHECK_IN_MOVES_EVERY_SECONDS = 6 * 60


class Scoreboards:
    """Every change reaches it from the live events."""

    def __init__(
        self, live_events: LiveEvents, channels: Channels, settings: ServerSettings, clock: Clock
    ) -> None:
        self._channels = channels
        self._settings = settings
        self._clock = clock
        self._scoreboards: dict[Runner, Scoreboard] = {}
        live_events.listeners.append(self._event_changed)

    async def answer(self, runner: Runner, interaction: discord.Interaction) -> None:
        """Answer an order that has counted: with the scoreboard, if that helps."""
        board = self._scoreboards.get(runner)
        if board is None or not await board.panel.answer(interaction):
            await acknowledge(interaction)

    def forget(self, guild: int) -> None:
        for runner in list(self._scoreboards):
            if runner.event.guild == guild:
                self._remove(runner)

    def _event_changed(self, runner: Runner) -> None:
        event = runner.event
        board = self._scoreboards.get(runner)
        if board is not None and board.channel.id != event.plan.channel:
            board.panel.abandon()
            self._remove(runner)
        if runner not in self._scoreboards:
            channel = self._channels.to(event.guild, event.plan.channel)
            self._scoreboards[runner] = Scoreboard(
                runner, channel, self._settings, self._clock, on_done=self._remove
            )
        self._scoreboards[runner].event_changed()

    def _remove(self, runner: Runner) -> None:
        self._scoreboards.pop(runner, None)


class Scoreboard:
    def __init__(
        self,
        runner: Runner,
        channel: Channel,
        settings: ServerSettings,
        clock: Clock,
        on_done: Callable[[Runner], None],
    ) -> None:
        """`on_done` is called when it has shown all that it ever will."""
        self.channel = channel
        self._on_done = on_done
        self._runner = runner
        self._settings = settings
        self._last_stage = runner.event.stage
        self._last_inputs = self._inputs()
        self.panel = LivePanel[Event](self, channel, clock, runner.event.posted.scoreboard)
        if runner.restored:
            self.panel.find_copies()

    def __str__(self) -> str:
        return str(self._runner)

    def event_changed(self) -> None:
        """Redraw it if there is cause, and bring it back into view for each round."""
        event = self._runner.event
        round_begins = event.stage is Stage.PLAYING and self._last_stage is not Stage.PLAYING
        if round_begins and self.panel.buried:
            self.panel.bring_into_view()
        self._last_stage = event.stage

        inputs = self._inputs()
        if inputs != self._last_inputs:
            self._last_inputs = inputs
            self.panel.subject_changed(self._priority())
        else:
            self.panel.wake(self._priority())

    # From here to `channel_is_gone` it is the panel's `Subject`.

    @property
    def id(self) -> str:
        return self._runner.event.id

    def needs(self) -> Needs:
        event = self._runner.event
        may_move = event.plan.party or self.panel.age_seconds > _CHECK_IN_MOVES_EVERY_SECONDS
        return Needs(
            awaited=event.stage is Stage.CHECK_IN and may_move,
            stays_put=not event.clock_running,
            aloud=event.plan.party and event.posted.scoreboard is None,
        )

    def snapshot(self) -> Event:
        return self._runner.event

    def draw(self, snapshot: Event) -> Panel:
        return scoreboard.scoreboard(snapshot, self._settings.theme(snapshot.guild))

    async def posted_as(self, message: int) -> None:
        await self._runner.give(orders.ScoreboardPosted(message, self.channel.id))
        if self.channel.id != self._runner.event.plan.channel:  # it was on its way during a move
            self.channel.discard(message)

    async def has_shown(self, snapshot: Event, at: float) -> None:
        pass  # no clock of an event waits for its scoreboard

    async def nothing_to_send(self) -> None:
        if self._runner.event.settled and not self.panel.still_owed:
            self._on_done(self._runner)

    async def channel_is_gone(self) -> None:
        await self._runner.give(orders.ChannelDeleted(self.channel.id))

    def _inputs(self) -> tuple[object, ...]:
        """Return all that it is drawn from. Most changes are receipts, which leave that alone."""
        event = self._runner.event
        progress = replace(event.progress, alive_at=None)
        return event.plan, event.roster, progress, self._settings.theme(event.guild)

    def _priority(self) -> Priority:
        """Share the channel with the making of threads, and with the calls to check in."""
        event = self._runner.event
        if self.panel.state.message is None:
            return Priority.BOARD
        if not event.clock_running or event.progress.waiting:
            return Priority.IDLE_BOARD
        return Priority.CALL if event.stage is Stage.CHECK_IN else Priority.BOARD
