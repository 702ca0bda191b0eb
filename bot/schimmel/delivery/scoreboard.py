"""An event's scoreboard in its channel."""

import logging
from contextlib import suppress
from dataclasses import replace

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel
from schimmel.delivery.components import contents
from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.delivery.live_panel import LivePanel
from schimmel.delivery.pacer import Priority
from schimmel.delivery.placement import SCREEN
from schimmel.events.event import Event, Stage
from schimmel.events.runner import Runner
from schimmel.settings import ServerSettings
from schimmel.views import scoreboard
from schimmel.views.panel import Panel

log = logging.getLogger(__name__)


class Scoreboard(LivePanel[Event]):
    def __init__(
        self, runner: Runner, channel: Channel, settings: ServerSettings, clock: Clock
    ) -> None:
        super().__init__(runner.event.id, channel, clock, runner.event.board)
        self._runner = runner
        self._settings = settings
        self._stage = runner.event.stage
        self._inherited = runner.event.board

    def __str__(self) -> str:
        return str(self.state)

    @property
    def state(self) -> Event:
        return self._runner.event

    def draw(self, state: Event) -> Panel:
        return scoreboard.scoreboard(state, self._settings.theme(state.guild))

    def own_facts(self) -> dict[str, bool]:
        return {"awaited": self.state.stage is Stage.CHECK_IN}

    def update(self) -> None:
        """It comes back into view for each round. Until then it gives way to making threads."""
        event, buried = self.state, self.channel.depth_of(self.message or 0) >= SCREEN
        if event.stage is not self._stage and event.under_way and buried:
            self.bring_into_view()
        self._stage = event.stage
        awaited = event.in_session and not event.waiting
        self.refresh(Priority.BOARD if awaited or not self.message else Priority.IDLE_BOARD)

    async def before_work(self) -> None:
        """So that a restart does not post every old scoreboard anew, see if it is right."""
        message, self._inherited = self._inherited, None
        if message and self.old:
            await self.channel.pacer.turn(self.channel.guild, Priority.IDLE_BOARD)
            with suppress(*DISCORD_FAULTS):
                shown, panel = await self.channel.api.fetch_message(message), self.draw(self.state)
                self._on_show = panel if contents(shown) == contents(panel) else None

    async def remember(self, message: int) -> None:
        await self._runner.change(lambda event: replace(event, board=message))

    async def give_up(self) -> None:
        log.warning("The bot may not post an event's scoreboard: %s", self)
