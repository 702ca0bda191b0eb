"""Going back to a copy, without bringing back those who have deleted their data since."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from schimmel.events import storage
from schimmel.store import backups, erasures, files, games, schema, servers
from schimmel.store.database import transaction
from schimmel.store.erasures import Trace
from schimmel.upkeep import eraser, erasure


@dataclass
class Restored:
    kept: Path | None = None  # where the replaced database is now
    knows_the_last_erasures: bool = False  # the replaced database could be read
    people_erased: int = 0


def restore(path: Path, backup: Path, now: float) -> Restored:
    """Raises `OperatorError`, and changes nothing, if the copy is unfit or the bot is running."""
    restored = Restored()

    def bring_up_to_date(incoming: Path) -> None:
        last_traces = None if backup.resolve() == path.resolve() else _traces_in(path, now)
        restored.knows_the_last_erasures = last_traces is not None
        traces = last_traces or set()
        for copy in backups.beside(path):  # they tell what they can, if the database is lost
            traces |= _traces_in(copy, now) or set()
        with closing(sqlite3.connect(incoming, isolation_level=None)) as db:
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            schema.migrate(db)
            with transaction(db):
                restored.people_erased = _erase_again(db, traces)

    restored.kept = backups.restore(path, backup, prepare=bring_up_to_date)
    if restored.people_erased:
        eraser.finish_in_the_shell(path)
    return restored


def _traces_in(path: Path, now: float) -> set[Trace] | None:
    """Return None if it cannot be read. It skips the usual check, so as to read a damaged file."""
    if not files.holds_bytes(path):
        return None
    with suppress(sqlite3.Error), closing(files.connect_read_only(path)) as db:
        return erasures.traces(db, now)
    return None


def _erase_again(db: sqlite3.Connection, traces: set[Trace]) -> int:
    """Store those erasures that are later than the copy. Return how many people that concerns."""
    erased_at = _recognised(db, traces)
    for user, at in erased_at.items():
        for guild in erasure.servers_naming(db, user):
            erasures.begin(db, erasures.OfPerson(guild, user), at)
    return len(erased_at)


def _recognised(db: sqlite3.Connection, traces: Iterable[Trace]) -> dict[str, float]:
    """Return those in the copy whom these traces are of, each with the time of their last."""
    by_server: dict[tuple[int, str], dict[str, float]] = defaultdict(dict)
    for trace in sorted(traces, key=lambda trace: trace.at):
        by_server[trace.guild, trace.key][trace.hash] = trace.at
    found = {}
    for (guild, key), times in by_server.items():
        for user in _people_in(db, guild):
            at = times.get(erasures.hash_with(key, user))
            if at is not None and _is_later_than_the_copy(db, guild, user, at):
                found[user] = at
    return found


def _is_later_than_the_copy(db: sqlite3.Connection, guild: int, user: str, at: float) -> bool:
    """The copy may know of that very erasure, or of a later one. Then they have come back since."""
    known = erasures.remembered(db, guild, user, at)
    return known is None or known.at < at


def _people_in(db: sqlite3.Connection, guild: int) -> set[str]:
    people = servers.people(db, guild)
    for stored in games.running(db):
        if stored.guild == guild:
            people |= stored.game.people
    for event in storage.of_server(db, guild):
        people |= event.people
    return people
