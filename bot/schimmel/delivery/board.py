"""One table's board in its channel."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress

from schimmel.clock import Alarm, Clock
from schimmel.delivery.bid_feedback import BidFeedback
from schimmel.delivery.channel import Channel
from schimmel.delivery.live_panel import LivePanel
from schimmel.game.actions import Shown
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.settings import ServerSettings
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.views import board
from schimmel.views.panel import Panel

_LANDING = 2


class Board(LivePanel[Game]):
    def __init__(
        self,
        table: Table,
        channel: Channel,
        hall: Hall,
        database: Database,
        settings: ServerSettings,
        clock: Clock,
        on_done: Callable[[Table], object],
    ) -> None:
        super().__init__(channel, clock, table.stored.board)
        self.table = table
        self.feedback = BidFeedback(channel, clock)
        self._hall = hall
        self._database = database
        self._settings = settings
        self._on_done = on_done
        self._warning = Alarm(clock)
        self._landed = asyncio.Event()
        self._arrivals = asyncio.Lock()  # so that no later bid overtakes one that waits

    def __str__(self) -> str:
        return str(self.table)

    @property
    def state(self) -> Game:
        return self.table.game

    def draw(self, state: Game) -> Panel:
        return board.board(state, self._settings.theme(self.table.guild), self._clock.now())

    def chapter(self) -> Hashable:
        game = self.state
        if self._hall.at(self.table.channel) not in (None, self.table):
            return None  # a game's last board must not land below the lobby of the next
        if game.in_auction:
            return "lot", len(game.sales) - (game.phase is Phase.SOLD)
        return game.phase, len(game.throws) // len(game.players)

    def set_warnings(self) -> None:
        """Come back for "going once" and "going twice"."""
        now = self._clock.now()
        self._warning.cancel()
        if coming := [when for when in board.gavel_warnings(self.state) if when > now]:
            self._warning.set(coming[0], self._warn)

    async def landing(self) -> None:
        """Wait for a new lot's board that is on its way: a quick bid can overtake the receipt."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LANDING), self._arrivals:
                game = self.state
                if self._writes and game.phase is Phase.BIDDING and game.lot.shown is None:
                    self._landed.clear()
                    await self._landed.wait()

    async def remember(self, message: int | None) -> None:
        # If this is lost, a restart merely posts the board again.
        with suppress(StorageError):
            await self._database.write(games.set_board, self.table.guild, self.state.id, message)

    async def shown(self, state: Game, at: float) -> None:
        if state.over:
            await self._retire()
        elif state.phase is Phase.BIDDING and state.lot.shown is None:
            result = await self._hall.play(self.table, Shown(len(state.sales), at))
            self._landed.set()
            if isinstance(result, Refusal) and result.why is Why.STORAGE:
                raise StorageError("the lot's clock has not started")

    async def give_up(self) -> None:
        await self._retire()
        if not self.state.over:
            await self._hall.abandon(self.table)

    async def _retire(self) -> None:
        self._on_done(self.table)
        await self.remember(None)

    async def _warn(self) -> None:
        if self.channel.pacer.spare and self.channel.gate.free:
            self.refresh()
        self.set_warnings()
