"""Stores which message is each game's board, for after a restart.

If one of these writes is lost, the restart finds the board in the chat.
"""

from contextlib import suppress
from sqlite3 import Connection

from schimmel.batch import Batch
from schimmel.clock import Clock
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.tables.table import Table

_Messages = dict[Table, int | None]


class Bookmarks:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._unstored = Batch(clock, self._store_all)

    async def store(self, table: Table, message: int | None) -> None:
        """`message` is None once the board needs no more edits."""
        self._unstored.add(table, message)
        await self._unstored.flush()

    def store_soon(self, table: Table, message: int) -> None:
        """Store it together with others. A busy bot cannot afford a commit for each `/roll`."""
        self._unstored.add(table, message)

    async def _store_all(self, messages: _Messages) -> None:
        with suppress(StorageError):
            await self._database.write_unsynced(_set_boards, messages)


def _set_boards(db: Connection, messages: _Messages) -> None:
    for table, message in messages.items():
        games.set_board(db, table.guild, table.game.id, message)
