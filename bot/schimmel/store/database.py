"""One connection writes and two only read, so that reads and writes never queue for each other.

A transaction is one function on the database's thread. With an `await` between two statements,
another's could slip in, or a cancellation could cut it in half.
"""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from typing import Self, TypeVar, TypeVarTuple

import aiosqlite

from schimmel.runtime.errors import OperatorError, TryLater
from schimmel.store import backups, files, runs, schema
from schimmel.store.claim import claim

log = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

_WAIT_FOR_LOCK_MS = 500  # a shell command may be writing to the same file
_ROWS_A_FETCH = 64  # aiosqlite's own default, which its constructor does not supply


class StorageError(TryLater):
    """The file is locked, full or failing. The transaction changed nothing."""


def connect(path: Path) -> sqlite3.Connection:
    """Begin a run on a database, and create or migrate it as needed. The caller has its claim.

    Raises `OperatorError` for a damaged, foreign or newer file, and leaves that untouched.
    """
    if path.exists():
        with schema.reading(path) as old:
            version = schema.version(old)
        if schema.EMPTY < version < schema.latest():
            copy = backups.before_migration(path)
            log.info("Copied the database to %s before migrating", copy)
    try:
        files.make_private(path)
        db = _connect_for_writing(path)
        number = runs.announce(db, path)
        schema.migrate(db)
        with transaction(db):
            runs.store(db, number)
        _checkpoint(db, path)
    except (sqlite3.OperationalError, OSError) as error:
        raise OperatorError(
            f"Cannot write {path} ({error}). Check its permissions and disk."
        ) from error
    return db


def _connect_for_writing(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.executescript(
        """
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        """
    )
    return db


def _checkpoint(db: sqlite3.Connection, path: Path) -> bool:
    [(usual_wait_ms,)] = db.execute("PRAGMA busy_timeout").fetchall()
    db.execute("PRAGMA busy_timeout = 0")
    try:
        [(busy, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual_wait_ms}")
    if not busy:
        runs.confirm(db, path)
    return not busy


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Commit what the block does, or roll it back if the block raises."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield db
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a database for a shell command, and run the block as one transaction."""
    try:
        with _one_transaction(connect(path), path) as db:
            yield db
    finally:
        runs.end(path)


@contextmanager
def writing_beside_a_bot(path: Path) -> Iterator[sqlite3.Connection]:
    """Do as `writing` does, but as part of the run of the bot that has the claim."""
    with schema.reading(path) as db:
        if schema.version(db) != schema.latest():
            raise OperatorError(
                f"An older Schimmel is running on {path}. Restart it first, and then try again."
            )
    with _one_transaction(_connect_for_writing(path), path) as db:
        db.execute("PRAGMA wal_autocheckpoint = 0")
        yield db


@contextmanager
def _one_transaction(db: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(db), transaction(db):
            yield db
    except sqlite3.OperationalError as error:
        raise OperatorError(
            f"Cannot write {path} ({error}). Nothing changed: try again."
        ) from error


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Run a whole function on the connection's thread.

        That is one hop for a transaction, not one for each statement. No other coroutine can
        slip a statement into it, and a cancellation cannot cut it in half. aiosqlite has no
        public way to do so: tests/test_private_api.py guards this one.
        """
        result: Result = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


async def _give_a_thread(stack: AsyncExitStack, db: sqlite3.Connection) -> _Connection:
    """Hand a connection to a thread of its own. Both end when the stack is closed."""
    connection = _Connection(lambda: db, iter_chunk_size=_ROWS_A_FETCH)
    await stack.enter_async_context(connection)
    return connection


async def _read_snapshot(
    connection: _Connection, work: Callable[[sqlite3.Connection], Result]
) -> Result:
    def in_one_transaction(db: sqlite3.Connection) -> Result:
        db.execute("BEGIN")
        try:
            return work(db)
        finally:
            db.rollback()

    try:
        return await connection.run(in_one_transaction)
    except sqlite3.OperationalError as error:
        raise StorageError(str(error)) from error


class Database:
    """The running bot's database, which `async with` claims and opens.

    Each method calls `work(connection, *args)` on another thread, in one transaction, and returns
    what that returns. It raises `StorageError` if the file is locked, full or failing.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failing = False  # whether the file refused the last write
        # Called after each write, with whether the file can be written.
        self.on_health: Callable[[bool], None] = lambda works: None
        self.on_commit: Callable[[], None] = lambda: None
        self._synced = True  # whether the writer is set to wait for the disk at each commit

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            stack.enter_context(claim(self.path))
            # Opened on this thread, because after a refusal aiosqlite's can outlive the loop.
            db = connect(self.path)
            stack.callback(runs.end, self.path)
            db.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_LOCK_MS}")
            self._synced = True
            self._writer = await _give_a_thread(stack, db)
            self._reader = await _give_a_thread(stack, files.connect_read_only(self.path))
            self._scanner = await _give_a_thread(stack, files.connect_read_only(self.path))
            self._opened = stack.pop_all()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._opened.aclose()

    async def read(
        self, work: Callable[[sqlite3.Connection, *Args], Result], *args: *Args
    ) -> Result:
        """Run a short read, which sees the database as it was at one moment."""
        return await _read_snapshot(self._reader, lambda db: work(db, *args))

    async def scan(
        self, work: Callable[[sqlite3.Connection, *Args], Result], *args: *Args
    ) -> Result:
        """Run a read that may take long. It holds up only other scans."""
        return await _read_snapshot(self._scanner, lambda db: work(db, *args))

    async def write(
        self, work: Callable[[sqlite3.Connection, *Args], Result], *args: *Args
    ) -> Result:
        """Commit all that `work` does, or none of it."""
        return await self._write(lambda db: work(db, *args), synced=True)

    async def write_unsynced(
        self, work: Callable[[sqlite3.Connection, *Args], Result], *args: *Args
    ) -> Result:
        """Commit without waiting for the disk. That outlives a crash, but not a power cut."""
        return await self._write(lambda db: work(db, *args), synced=False)

    async def checkpoint(self) -> bool:
        """Copy the write-ahead log into the file itself, and empty it. It waits for nobody.

        Return False if a reader was in the way. Only the writer may do this: before SQLite 3.51.3,
        a checkpoint that races a commit on another connection can lose pages.
        """
        try:
            return await self._writer.run(lambda db: _checkpoint(db, self.path))
        except (sqlite3.OperationalError, OSError) as error:
            raise StorageError(str(error)) from error

    async def _write(self, work: Callable[[sqlite3.Connection], Result], *, synced: bool) -> Result:
        def on_the_writers_thread(db: sqlite3.Connection) -> Result:
            try:
                if synced != self._synced:
                    level = "FULL" if synced else "NORMAL"
                    db.execute(f"PRAGMA synchronous = {level}")
                    self._synced = synced
                with transaction(db):
                    result = work(db)
            except sqlite3.OperationalError as error:
                if not self.failing:
                    self._begin_failing(db, error)
                raise StorageError(str(error)) from error
            if self.failing:
                self._end_failing(db)
            return result

        try:
            result = await self._writer.run(on_the_writers_thread)
        finally:
            self.on_health(not self.failing)
        self.on_commit()
        return result

    def _begin_failing(self, db: sqlite3.Connection, error: Exception) -> None:
        self.failing = True
        # While the file stays locked, a queue of moves must not each wait for it in turn.
        db.execute("PRAGMA busy_timeout = 0")
        log.error("Cannot write %s (%s). Moves are refused until it works.", self.path, error)

    def _end_failing(self, db: sqlite3.Connection) -> None:
        self.failing = False
        db.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_LOCK_MS}")
        log.info("The database can be written again")
