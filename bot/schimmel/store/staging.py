"""A temporary file that holds an export's entries, in whatever order they came."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any

from schimmel.store import schema


def open_staging() -> Connection:
    """Open an empty staging file, which goes when it is closed."""
    db = schema.scratch()
    db.execute("CREATE TABLE entries (part TEXT, key TEXT, entry TEXT, UNIQUE (part, key))")
    db.execute("CREATE INDEX in_order ON entries (part)")
    db.execute("BEGIN")  # never committed: nothing here has to last
    return db


def add(db: Connection, part: str, entries: Iterable[tuple[str | None, object]]) -> None:
    """Add pairs of a key, or None, and an entry. Raises `IntegrityError` if a key repeats."""
    values = ((part, key, json.dumps(entry)) for key, entry in entries)
    db.executemany("INSERT INTO entries VALUES (?, ?, ?)", values)


def entries(db: Connection, part: str) -> Iterator[Any]:
    """Yield the entries of a part that have not been taken, in the order of their arrival."""
    rows = db.execute("SELECT entry FROM entries WHERE part = ? ORDER BY rowid", (part,))
    return (json.loads(entry) for (entry,) in rows)


def take(db: Connection, part: str, key: str) -> Any:
    """Remove the entry with this key and return it, or return None if there is none."""
    deleted = db.execute(
        "DELETE FROM entries WHERE part = ? AND key = ? RETURNING entry", (part, key)
    ).fetchall()
    if not deleted:
        return None
    (entry,) = deleted[0]
    return json.loads(entry)


def is_empty(db: Connection, part: str) -> bool:
    return db.execute("SELECT 1 FROM entries WHERE part = ?", (part,)).fetchone() is None
