"""Tells a table what its channel has shown, so that no clock runs on a move that nobody could see.

The times in a receipt are Discord's, like those of bids, so the host's clock does not matter.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from schimmel.game.actions import Shown, ShownLate
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.runtime.clock import Clock
from schimmel.store.database import StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table

_WAIT_FOR_BOARD_SECONDS = 2  # a quick bid can arrive before Discord confirms the lot's board

# A board that shows later than this after its move gets its players more time.
_TURN_IS_LATE_SECONDS = 1
_OTHERS_ARE_LATE_SECONDS = 3  # typed bids often wait for the channel's turn

# What players have to see before time runs out on them: the phase, the lot, the bid and the turn.
_Moment = tuple[Phase, int, int, int]


class Receipts:
    def __init__(self, table: Table, hall: Hall, clock: Clock) -> None:
        self._table = table
        self._hall = hall
        self._clock = clock
        self._moment_seen: _Moment | None = None
        self._lot_shown = asyncio.Event()
        self._waiting_bids = asyncio.Lock()  # so that no later bid overtakes one that waits

    @property
    def are_up_to_date(self) -> bool:
        """Whether the channel shows the lot, the bid or the turn that the table is at."""
        return self._moment_seen == _moment(self._table.game)

    def board_is_gone(self) -> None:
        """Forget what was seen, so that the board's return counts as late."""
        self._moment_seen = None

    async def has_shown(self, game: Game, at: float) -> None:
        """Start a new lot's clock, or give back the time for which a move was held up.

        Raise `StorageError` if the clock could not be started.
        """
        if _lot_is_unshown(game):
            result = await self._hall.play(self._table, Shown(len(game.sales), at))
            self._lot_shown.set()
            if isinstance(result, Refusal) and result.why is Why.STORAGE:
                raise StorageError("the lot's clock has not started")
        elif _moment(game) != self._moment_seen and self._is_late(game):
            await self._hall.play(self._table, ShownLate(len(game.throws)))
        self._moment_seen = _moment(game)

    async def wait_for_new_lot(self, is_on_its_way: Callable[[], bool]) -> None:
        """Hold a bid back, briefly, while its lot's board is on its way and has no receipt yet."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_FOR_BOARD_SECONDS), self._waiting_bids:
                if is_on_its_way() and _lot_is_unshown(self._table.game):
                    self._lot_shown.clear()
                    await self._lot_shown.wait()

    def _is_late(self, game: Game) -> bool:
        seconds = self._clock.now() - game.moved_at
        if game.phase is Phase.THROWING:
            return seconds > _TURN_IS_LATE_SECONDS
        return seconds > _OTHERS_ARE_LATE_SECONDS


def _moment(game: Game) -> _Moment:
    return game.phase, len(game.sales), len(game.lot.offers), len(game.throws)


def _lot_is_unshown(game: Game) -> bool:
    return game.phase is Phase.BIDDING and game.lot.shown is None
