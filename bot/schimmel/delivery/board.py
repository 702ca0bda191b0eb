"""One table's board in its channel."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from schimmel.clock import Alarm, Clock
from schimmel.delivery.bid_feedback import BidFeedback
from schimmel.delivery.channel import Channel
from schimmel.delivery.live_panel import LivePanel
from schimmel.delivery.pacer import Priority
from schimmel.game import engine
from schimmel.game.actions import Reminded, Shown, ShownLate
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import CANCEL_LASTS, Game, Phase
from schimmel.settings import ServerSettings
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.views import board
from schimmel.views.panel import Panel, Ping

_LANDING, _LATE = 2, 1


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
        super().__init__(table.game.id, channel, clock, table.stored.board)
        self.table = table
        self.feedback = BidFeedback(channel, clock)
        self.calls_due = 0
        self._turn_shown = -1
        self._hall = hall
        self._database = database
        self._settings = settings
        self._on_done = on_done
        self._warning = Alarm(clock)
        if self.message and (ping := board.ping(table.game)):
            self._pinged = ping.occasion  # before the restart
        self._landed = asyncio.Event()
        self._arrivals = asyncio.Lock()  # so that no later bid overtakes one that waits

    def __str__(self) -> str:
        return str(self.table)

    @property
    def state(self) -> Game:
        return self.table.game

    @property
    def superseded(self) -> bool:
        return self._hall.at(self.table.channel) not in (None, self.table)

    @property
    def takes_replies(self) -> bool:
        return self.state.in_auction and not self._settings.reads_chat

    def draw(self, state: Game) -> Panel:
        return board.board(state, self._settings.theme(self.table.guild), self._clock.now())

    def own_facts(self) -> dict[str, bool]:
        game = self.state
        return {
            "awaited": bool(engine.awaited(game)),
            "ended": game.over,
            "superseded": self.superseded,
            "takes_replies": self.takes_replies,
            "busy": self.calls_due > 0,
        }

    def ping(self, state: Game) -> Ping | None:
        return board.ping(state)

    def set_warnings(self) -> None:
        """Come back for "going once" and "going twice", and when a request to cancel lapses."""
        game, now = self.state, self._clock.now()
        lapses = (p.asked_to_cancel + CANCEL_LASTS for p in game.players if p.asked_to_cancel)
        self._warning.cancel()
        coming = [when for when in (*board.gavel_warnings(game), *lapses) if when > now]
        if coming and not game.over:
            self._warning.set(min(coming), self._warn)

    async def wait_for_new_lot(self) -> None:
        """Wait for a new lot's board that is on its way: a quick bid can overtake the receipt."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LANDING), self._arrivals:
                game = self.state
                if self._writes and game.phase is Phase.BIDDING and game.lot.shown is None:
                    self._landed.clear()
                    await self._landed.wait()

    async def remember(self, message: int | None) -> None:
        # If this is lost, a restart finds the board in the chat.
        with suppress(StorageError):
            await self._database.write_unsynced(
                games.set_board, self.table.guild, self.state.id, message
            )

    async def pinged(self, state: Game) -> None:
        if state.reminded:
            await self._hall.play(self.table, Reminded(len(state.throws)))

    async def shown(self, state: Game, at: float) -> None:
        if state.phase is Phase.THROWING and (turn := len(state.throws)) > self._turn_shown:
            self._turn_shown = turn
            if self._clock.now() > state.moved_at + _LATE:
                await self._hall.play(self.table, ShownLate(turn))
        elif state.phase is Phase.BIDDING and state.lot.shown is None:
            result = await self._hall.play(self.table, Shown(len(state.sales), at))
            self._landed.set()
            if isinstance(result, Refusal) and result.why is Why.STORAGE:
                raise StorageError("the lot's clock has not started")

    async def settled(self) -> None:
        if self.state.over:
            await self._retire()

    async def give_up(self) -> None:
        await self._retire()
        if not self.state.over:
            await self._hall.abandon(self.table)

    async def _retire(self) -> None:
        self._on_done(self.table)
        self.channel.watchers.discard(self)
        self.feedback.close()
        await self.remember(None)

    async def _warn(self) -> None:
        if self.channel.has_room and self.channel.gate.free:
            self.refresh(Priority.DECORATION)
        self.set_warnings()
