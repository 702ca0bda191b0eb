"""One table's board in its channel."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress

from schimmel.clock import Alarm, Clock
from schimmel.game.actions import Shown
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Phase
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.ui import layout
from schimmel.ui.chatter import Chatter
from schimmel.ui.live_message import LiveMessage
from schimmel.ui.look import Servers
from schimmel.ui.outlet import Outlet
from schimmel.ui.panel import Panel

_LANDING = 2


class Board(LiveMessage):
    def __init__(
        self,
        table: Table,
        outlet: Outlet,
        hall: Hall,
        database: Database,
        servers: Servers,
        clock: Clock,
        on_done: Callable[["Board"], None],
    ) -> None:
        super().__init__(outlet, clock, table.stored.board)
        self.table = table
        self.chatter = Chatter(outlet, clock)
        self._hall = hall
        self._database = database
        self._servers = servers
        self._on_done = on_done
        self._call = Alarm(clock)
        self._drawn = (Panel(()), table.game)
        self._landed = asyncio.Event()
        self._arrivals = asyncio.Lock()  # so that no later bid overtakes one that waits

    def __str__(self) -> str:
        return str(self.table)

    @property
    def due_to_move(self) -> bool:
        """A game's last board must not land below the lobby of the next."""
        return super().due_to_move and self._hall.at(self.table.channel) in (None, self.table)

    def draw(self) -> Panel:
        game = self.table.game
        panel = layout.board(game, self._servers.look(self.table.guild), self._clock.now())
        self._drawn = (panel, game)
        return panel

    def chapter(self) -> Hashable:
        game = self.table.game
        if game.in_auction:
            return "lot", len(game.sales) - (game.phase is Phase.SOLD)
        return game.phase, len(game.throws) // len(game.players)

    def set_calls(self) -> None:
        """Come back for "going once" and "going twice"."""
        now = self._clock.now()
        self._call.cancel()
        if coming := [when for when in layout.calls(self.table.game) if when > now]:
            self._call.set(coming[0], self._make_call)

    async def landing(self) -> None:
        """Wait for a new lot's board that is on its way: a quick bid can overtake the receipt."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LANDING), self._arrivals:
                game = self.table.game
                if self._writing and game.phase is Phase.BIDDING and game.lot.shown is None:
                    self._landed.clear()
                    await self._landed.wait()

    async def posted(self, message: int | None) -> None:
        # If this is lost, a restart merely posts the board again.
        with suppress(StorageError):
            await self._database.write(
                games.set_board, self.table.guild, self.table.game.id, message
            )

    async def shown(self, panel: Panel, at: float) -> None:
        drawn, game = self._drawn
        if drawn is not panel:
            return  # a newer one is on its way, and will report
        if game.over:
            await self._retire()
        elif game.phase is Phase.BIDDING and game.lot.shown is None:
            result = await self._hall.play(self.table, Shown(len(game.sales), at), answered=True)
            self._landed.set()
            if isinstance(result, Refusal):
                if result.why is Why.STORAGE:
                    self._call.set(self._clock.now() + 2, self._show_again)
            elif result.after.phase is not Phase.BIDDING:
                self.refresh()

    async def shut_out(self) -> None:
        await self._retire()
        if not self.table.game.over:
            await self._hall.abandon(self.table)

    async def _retire(self) -> None:
        self._on_done(self)
        await self.posted(None)

    async def _make_call(self) -> None:
        if self.outlet.limits.spare and self.outlet.gate.free:
            self.refresh()
        self.set_calls()

    async def _show_again(self) -> None:
        self._shown = None
        self.refresh()
