"""Makes the `.db` file of a quiet bot whole by itself, for whoever copies only that."""

from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store.database import Database

_QUIET_SECONDS = 10
_BACKOFF = Backoff((5,))


class Checkpoints:
    """It waits for a lull, so that no move is held up. SQLite itself sees to a busy bot's log."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._last_write = 0.0  # by the steady clock
        self._is_due = False
        self._chore = Chore(
            clock, self._run, _BACKOFF, what="Completing the database's file", about=database.path
        )

    def start(self) -> None:
        self._database.on_commit = self._note_write
        self._note_write()  # the start may have migrated it

    def _note_write(self) -> None:
        self._last_write = self._clock.steady()
        if not self._is_due:
            self._is_due = True
            self._chore.wake()

    async def _run(self) -> None:
        seconds_to_go = self._last_write + _QUIET_SECONDS - self._clock.steady()
        if seconds_to_go > 0:
            self._chore.wake_at(self._clock.now() + seconds_to_go)
            return
        self._is_due = False
        if not await self._database.checkpoint():
            raise TryLater
