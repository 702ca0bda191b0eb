"""Events' rows. Their state is JSON, which `schimmel.events.storage` reads and writes."""

from collections.abc import Iterator
from sqlite3 import Connection

from schimmel.store import servers


def save(db: Connection, guild: int, event: str, state: str, *, live: bool) -> None:
    servers.ensure(db, guild)
    db.execute(
        "INSERT INTO events VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET live = excluded.live, state = excluded.state",
        (guild, event, live, state),
    )


def live(db: Connection) -> list[bytes]:
    return _select(db, "live")


def get(db: Connection, guild: int, event: str) -> bytes | None:
    found = _select(db, "guild = ? AND id = ?", guild, event)
    return found[0] if found else None


def of_server(db: Connection, guild: int) -> list[bytes]:
    return _select(db, "guild = ? ORDER BY rowid", guild)


def past(db: Connection, guild: int, count: int) -> list[bytes]:
    return _select(db, "guild = ? AND NOT live ORDER BY rowid DESC LIMIT ?", guild, count)


def with_text(db: Connection, text: str) -> list[bytes]:
    """Return the states that hold this as a whole JSON string."""
    return _select(db, "instr(state, ?)", f'"{text}"')


def with_ids(db: Connection, *, live_only: bool, text: str) -> Iterator[tuple[int, str, bytes]]:
    """Yield the server, id and state of each event whose state holds this text."""
    condition = "live" if live_only else "TRUE"
    select = (
        f"SELECT guild, id, CAST(state AS BLOB) FROM events WHERE {condition} AND instr(state, ?)"
    )
    yield from db.execute(select, (text,))


def delete(db: Connection, guild: int, event: str) -> None:
    db.execute("DELETE FROM events WHERE guild = ? AND id = ?", (guild, event))


def channel_of(db: Connection, guild: int, event: str | None) -> int | None:
    select = (
        "SELECT json_extract(state, '$.plan.channel') FROM events"
        " WHERE guild = ? AND id = ? AND json_valid(state)"
    )
    row = db.execute(select, (guild, event)).fetchone()
    return None if row is None else row[0]


def name_of(db: Connection, guild: int, event: str | None) -> str | None:
    row = db.execute(
        "SELECT json_extract(state, '$.plan.name') FROM events"
        " WHERE guild = ? AND id = ? AND json_valid(state)",
        (guild, event),
    ).fetchone()
    return None if row is None else str(row[0])


def _select(db: Connection, clause: str, *values: object) -> list[bytes]:
    rows = db.execute(f"SELECT CAST(state AS BLOB) FROM events WHERE {clause}", values)
    return [state for (state,) in rows]
