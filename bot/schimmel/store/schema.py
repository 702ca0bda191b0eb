"""The stored format: recognising it, and migrating it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from schimmel.runtime.errors import OperatorError
from schimmel.runtime.remedies import command
from schimmel.runtime.zone_names import local_day
from schimmel.store import files
from schimmel.store.upgrades.events_3 import event_in_parts
from schimmel.store.upgrades.events_5 import event_of_format_5
from schimmel.store.upgrades.events_6 import event_of_format_6
from schimmel_data import shipped

EMPTY = 0  # the version of a file that no migration has run on

_APPLICATION_ID = int.from_bytes(b"Schm")  # in the file's header, to tell it from others' files


def migrations() -> list[str]:
    """List the SQL scripts in order. The one at index n takes the format from n to n + 1."""
    scripts = shipped("migrations", ".sql")
    return [script.read_text("utf-8") for script in scripts.values()]


def latest() -> int:
    """Return the version of the format that this release writes."""
    return len(migrations())


def version(db: sqlite3.Connection) -> int:
    """Return the version of the format that a database is in."""
    (number,) = db.execute("PRAGMA user_version").fetchone()
    return int(number)


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    if sqlite3.sqlite_version_info < (3, 37):  # for STRICT tables
        raise OperatorError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Schimmel needs 3.37. "
            "Use a newer Python or system."
        )
    db.create_function("event_in_parts", 1, event_in_parts, deterministic=True)
    db.create_function("event_of_format_5", 3, event_of_format_5, deterministic=True)
    db.create_function("event_of_format_6", 3, event_of_format_6, deterministic=True)
    db.create_function("local_day", 2, local_day, deterministic=True)
    scripts = migrations()[:to]
    for number in range(version(db), len(scripts)):
        # executescript commits first, so the transaction has to be part of the script.
        db.executescript(
            f"BEGIN IMMEDIATE; {scripts[number]}; PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {number + 1}; COMMIT;"
        )


def touch(db: sqlite3.Connection) -> None:
    """Make a real write that changes nothing, to find out whether writing works."""
    db.execute(f"PRAGMA user_version = {version(db)}")


def scratch() -> sqlite3.Connection:
    """Open an empty database in a temporary file, which goes when it is closed."""
    db = sqlite3.connect("", isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def require(path: Path) -> None:
    """Raise `OperatorError` unless there is a file at this path."""
    if not path.is_file():
        raise OperatorError(
            f"There is no database at {path}. Check the path, or SCHIMMEL_DATABASE."
        )


def _check(db: sqlite3.Connection, path: Path) -> None:
    """Raise `DatabaseError` for a damaged file, and `OperatorError` for a foreign or newer one."""
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()  # it stops at the first fault
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])  # the line above is a heading
    (definitions,) = db.execute("SELECT count(*) FROM sqlite_schema").fetchone()
    (application_id,) = db.execute("PRAGMA application_id").fetchone()
    if definitions > 0 and application_id != _APPLICATION_ID:
        raise OperatorError(
            f"{path} is another program's database. Name a Schimmel database instead."
        )
    if version(db) > latest():
        raise OperatorError(
            f"{path} is from a newer Schimmel (format {version(db)}, and this one reads up to "
            f"{latest()}). Upgrade Schimmel. The file is untouched."
        )


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a file read-only, as it is at one moment. A bot may be writing to it.

    Raises `OperatorError` if it is missing, unreadable, damaged, foreign or too new.
    """
    require(path)
    try:
        with closing(files.connect_read_only(path)) as db:
            db.execute("BEGIN")
            _check(db, path)
            yield db
    except sqlite3.OperationalError as error:
        raise OperatorError(f"Cannot read {path} ({error}). Check its permissions.") from error
    except sqlite3.DatabaseError as error:
        raise OperatorError(
            f"{path} is damaged, or is no database ({error}). It is untouched. "
            f"Bring back a good copy with {command('restore', 'FILE')}."
        ) from error


@contextmanager
def reading_as_latest(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a file as `reading` does, but give a migrated temporary copy of an older format."""
    with reading(path) as db:
        if version(db) == latest():
            yield db
            return
        with closing(scratch()) as copy:
            db.backup(copy)
            migrate(copy)
            yield copy
