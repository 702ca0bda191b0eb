"""The stored format: recognising it, and migrating it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from schimmel.errors import OperatorError
from schimmel_data import shipped

_APPLICATION_ID = int.from_bytes(b"Schm")


def migrations() -> list[str]:
    """Script n takes the format from n to n + 1."""
    return [script.read_text("utf-8") for script in shipped("migrations", ".sql").values()]


def latest() -> int:
    return len(migrations())


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    if sqlite3.sqlite_version_info < (3, 37):  # for STRICT tables
        raise OperatorError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Schimmel needs 3.37. "
            "Use a newer Python or system."
        )
    scripts = migrations()[:to]
    for number in range(version(db), len(scripts)):
        # executescript commits first, so the transaction has to be part of the script.
        db.executescript(
            f"BEGIN IMMEDIATE; {scripts[number]}; PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {number + 1}; COMMIT;"
        )


def touch(db: sqlite3.Connection) -> None:
    """A real write that changes nothing."""
    db.execute(f"PRAGMA user_version = {version(db)}")


def scratch() -> sqlite3.Connection:
    """An empty database in a temporary file, which goes when it is closed."""
    db = sqlite3.connect("", isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def require(path: Path) -> None:
    if not path.is_file():
        raise OperatorError(
            f"There is no database at {path}. Check the path, or SCHIMMEL_DATABASE."
        )


def check(db: sqlite3.Connection, path: Path) -> None:
    """Refuse a file that is damaged, foreign or too new."""
    verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    empty = db.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0] == 0
    if not empty and db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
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
    """One consistent, checked, read-only view of a file, which a bot may be writing to."""
    require(path)
    try:
        uri = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
            db.execute("BEGIN")
            check(db, path)
            yield db
    except sqlite3.OperationalError as error:
        raise OperatorError(f"Cannot read {path} ({error}). Check its permissions.") from error
    except sqlite3.DatabaseError as error:
        raise OperatorError(
            f"{path} is damaged, or is no database ({error}). It is untouched. "
            "Bring back a good copy with `schimmel restore FILE`."
        ) from error


@contextmanager
def reading_as_latest(path: Path) -> Iterator[sqlite3.Connection]:
    """Like `reading`, but an older format is migrated in a temporary copy."""
    with reading(path) as db:
        if version(db) == latest():
            yield db
            return
        with closing(scratch()) as copy:
            db.backup(copy)
            migrate(copy)
            yield copy
