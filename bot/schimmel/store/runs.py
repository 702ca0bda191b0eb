"""Tells a database's own write-ahead log from one that is left beside a file laid over it.

SQLite would mix the two. So each run writes a number of its own into the file itself, and keeps
that in a note beside the log. A file from any other run has another number.
"""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from schimmel.store import files

_NUMBER_BYTES = 8
# What stands for a number where there is none.
_NEVER_RUN = "none"  # a new file, or one of an older format
_A_COPY = "copy"


def has_a_foreign_log(path: Path) -> bool:
    """Return whether the log is of another run than the file. It changes neither."""
    if not files.holds_bytes(files.write_ahead_log(path)) or not files.holds_bytes(path):
        return False
    try:
        number = _in_the_file_alone(path)
    except sqlite3.DatabaseError:
        return False  # whoever opens it will tell of that
    noted = _noted(path)
    if not noted:  # an older release has left the log, or it has been moved here with its file
        return number == _A_COPY
    return number not in noted


def announce(db: sqlite3.Connection, path: Path) -> str:
    """Make up a number for a run that has yet to write anything, and return it.

    Until `confirm`, a kill can leave the file with an earlier number, so the note has those too.
    """
    number = secrets.token_hex(_NUMBER_BYTES)
    numbers = {number, _number(db)}
    with suppress(sqlite3.DatabaseError):  # a checkpoint that was cut off leaves it unreadable
        numbers.add(_in_the_file_alone(path))
    _note(path, numbers)
    return number


def store(db: sqlite3.Connection, number: str) -> None:
    db.execute("DELETE FROM run")
    db.execute("INSERT INTO run VALUES (?)", (number,))


def confirm(db: sqlite3.Connection, path: Path) -> None:
    """Leave only this run's number in the note, once a checkpoint has put it in the file."""
    _note(path, {_number(db)})


def end(path: Path) -> None:
    """Let the note go with the log, or it would disown a file and a log that are moved here."""
    if not files.holds_bytes(files.write_ahead_log(path)):
        files.run_note(path).unlink(missing_ok=True)


def begun_at(path: Path) -> float | None:
    """Return the host's time at the start of a run that goes on, or was killed."""
    try:
        return files.run_note(path).stat().st_mtime
    except FileNotFoundError:
        return None


def mark_as_a_copy(db: sqlite3.Connection) -> None:
    if _has_the_table(db):
        store(db, _A_COPY)


def _has_the_table(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'run'").fetchall())


def _number(db: sqlite3.Connection) -> str:
    rows = db.execute("SELECT number FROM run").fetchall() if _has_the_table(db) else []
    return str(rows[0][0]) if rows else _NEVER_RUN


def _in_the_file_alone(path: Path) -> str:
    with closing(files.connect_read_only(path, without_its_log=True)) as db:
        # In mid-checkpoint the file is shorter than its header says, which this forgives.
        db.execute("PRAGMA writable_schema = ON")
        return _number(db)


def _noted(path: Path) -> set[str]:
    try:
        return set(files.run_note(path).read_text("ascii", "replace").split())
    except FileNotFoundError:
        return set()


def _note(path: Path, numbers: set[str]) -> None:
    if numbers == _noted(path):
        return
    partial = Path(f"{files.run_note(path)}.partial")
    files.make_private(partial)
    with partial.open("w", encoding="ascii") as file:
        print(*numbers, file=file, flush=True)
        os.fsync(file.fileno())
    partial.replace(files.run_note(path))
