"""A temporary file that holds an export's entries, in whatever order they came."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any

from schimmel.store import schema


def open_staging() -> Connection:
    db = schema.scratch()
    db.execute("CREATE TABLE entries (part TEXT, key TEXT, entry TEXT, UNIQUE (part, key))")
    db.execute("CREATE INDEX in_order ON entries (part)")
    db.execute("BEGIN")
    return db


def add(db: Connection, part: str, entries: Iterable[tuple[str | None, object]]) -> None:
    """Each with a key that is unique in its part, or with none."""
    values = ((part, key, json.dumps(entry)) for key, entry in entries)
    db.executemany("INSERT INTO entries VALUES (?, ?, ?)", values)


def entries(db: Connection, part: str) -> Iterator[Any]:
    select = "SELECT entry FROM entries WHERE part = ? ORDER BY rowid"
    return (json.loads(entry) for (entry,) in db.execute(select, (part,)))


def take(db: Connection, part: str, key: str) -> Any:
    delete = "DELETE FROM entries WHERE part = ? AND key = ? RETURNING entry"
    found = db.execute(delete, (part, key)).fetchall()
    return json.loads(found[0][0]) if found else None
