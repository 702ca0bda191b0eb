"""Events' rows. Their state is JSON, which `schimmel.events.storage` reads and writes."""

from sqlite3 import Connection

from schimmel.store import servers


def save(db: Connection, guild: int, event: str, state: str, *, live: bool) -> None:
    servers.ensure(db, guild)
    db.execute(
        "INSERT INTO events VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET live = excluded.live, state = excluded.state",
        (guild, event, live, state),
    )


def live(db: Connection) -> list[str]:
    return _select(db, "live")


def get(db: Connection, guild: int, event: str) -> str | None:
    found = _select(db, "guild = ? AND id = ?", guild, event)
    return found[0] if found else None


def of_server(db: Connection, guild: int) -> list[str]:
    return _select(db, "guild = ? ORDER BY rowid", guild)


def past(db: Connection, guild: int, count: int) -> list[str]:
    return _select(db, "guild = ? AND NOT live ORDER BY rowid DESC LIMIT ?", guild, count)


def with_text(db: Connection, text: str) -> list[str]:
    """Return the states that hold this as a whole JSON string."""
    return _select(db, "instr(state, ?)", f'"{text}"')


def name_of(db: Connection, guild: int, event: str | None) -> str | None:
    select = "SELECT json_extract(state, '$.plan.name') FROM events WHERE guild = ? AND id = ?"
    row = db.execute(select, (guild, event)).fetchone()
    return None if row is None else str(row[0])


def _select(db: Connection, clause: str, *values: object) -> list[str]:
    return [state for (state,) in db.execute(f"SELECT state FROM events WHERE {clause}", values)]
