"""One connection writes and two only read, so that reads and writes never queue for each other."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar, TypeVarTuple

import aiosqlite

from schimmel.errors import OperatorError, TryLater
from schimmel.store import backups, schema
from schimmel.store.claim import claim

log = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
T = TypeVar("T")

_PATIENCE_MS = 500
_PRIVATE = 0o600


class StorageError(TryLater):
    """The file is locked, full or failing. The transaction changed nothing."""


def connect(path: Path) -> sqlite3.Connection:
    """Open for writing, creating or migrating as needed. A bad file is refused unwritten."""
    if path.exists():
        with schema.reading(path) as old:
            outdated = 0 < schema.version(old) < schema.latest()
        if outdated:
            log.info("Copied the database to %s before migrating", backups.before_migration(path))
    try:
        # It holds the secrets of live games. SQLite gives its side files the same mode.
        with suppress(OSError):
            path.touch(_PRIVATE)
            for file in (path, *(Path(f"{path}{end}") for end in ("-wal", "-shm"))):
                file.chmod(file.stat().st_mode & _PRIVATE)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        schema.migrate(db)
    except sqlite3.OperationalError as error:
        raise OperatorError(
            f"Cannot write {path} ({error}). Check its permissions and disk."
        ) from error
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    db.execute("BEGIN IMMEDIATE")
    try:
        yield db
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction for a shell command."""
    try:
        with closing(connect(path)) as db, transaction(db):
            yield db
    except sqlite3.OperationalError as error:
        raise OperatorError(
            f"Cannot write {path} ({error}). Nothing changed: try again."
        ) from error


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a whole function on the connection's thread.

        That is one hop for a transaction, not one for each statement. No other coroutine can
        slip a statement into it, and a cancellation cannot cut it in half. aiosqlite has no
        public way to do so: tests/test_private_api.py guards this one.
        """
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


async def _threaded(stack: AsyncExitStack, db: sqlite3.Connection) -> _Connection:
    connection = _Connection(lambda: db, iter_chunk_size=64)
    await stack.enter_async_context(connection)
    return connection


def _read_only(path: Path) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


async def _snapshot(connection: _Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    def consistently(db: sqlite3.Connection) -> T:
        db.execute("BEGIN")
        try:
            return work(db)
        finally:
            db.rollback()

    try:
        return await connection.run(consistently)
    except sqlite3.OperationalError as error:
        raise StorageError(str(error)) from error


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failing = False
        self._synced = True
        self.on_health: Callable[[bool], None] = lambda works: None

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            stack.enter_context(claim(self.path))
            # Opened here, because after a refusal aiosqlite's thread can outlive the loop.
            db = connect(self.path)
            db.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
            self._synced = True
            self._writer = await _threaded(stack, db)
            self._reader = await _threaded(stack, _read_only(self.path))
            self._scanner = await _threaded(stack, _read_only(self.path))
            self._opened = stack.pop_all()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._opened.aclose()

    async def read(self, work: Callable[[sqlite3.Connection, *Args], T], *args: *Args) -> T:
        return await _snapshot(self._reader, lambda db: work(db, *args))

    async def scan(self, work: Callable[[sqlite3.Connection, *Args], T], *args: *Args) -> T:
        """A read that may take long. It holds up only others of its kind."""
        return await _snapshot(self._scanner, lambda db: work(db, *args))

    async def write(self, work: Callable[[sqlite3.Connection, *Args], T], *args: *Args) -> T:
        """Commit all that `work` does, or none of it."""
        return await self._write(lambda db: work(db, *args))

    async def write_unsynced(
        self, work: Callable[[sqlite3.Connection, *Args], T], *args: *Args
    ) -> T:
        """A write that outlives a crash, but not a power cut. It is far cheaper."""
        return await self._write(lambda db: work(db, *args), synced=False)

    async def _write(self, work: Callable[[sqlite3.Connection], T], synced: bool = True) -> T:
        def transact(db: sqlite3.Connection) -> T:
            try:
                if synced != self._synced:
                    db.execute(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
                    self._synced = synced
                with transaction(db):
                    result = work(db)
            except sqlite3.OperationalError as error:
                self._note_health(db, error)
                raise StorageError(str(error)) from error
            self._note_health(db, None)
            return result

        try:
            return await self._writer.run(transact)
        finally:
            self.on_health(not self.failing)

    def _note_health(self, db: sqlite3.Connection, error: Exception | None) -> None:
        if self.failing == (error is not None):
            return
        self.failing = error is not None
        # While the file stays locked, a queue of moves must not each wait for it in turn.
        db.execute(f"PRAGMA busy_timeout = {0 if error else _PATIENCE_MS}")
        if error:
            log.error("Cannot write %s (%s). Moves are refused until it works.", self.path, error)
        else:
            log.info("The database can be written again")
