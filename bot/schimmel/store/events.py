"""Events' rows. Their state is JSON, which `schimmel.events.storage` reads and writes."""

from sqlite3 import Connection

from schimmel.store import servers


def save(db: Connection, guild: int, event: str, live: bool, state: str) -> None:
    servers.ensure(db, guild)
    db.execute(
        "INSERT INTO events VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET live = excluded.live, state = excluded.state",
        (guild, event, live, state),
    )


def live(db: Connection) -> list[str]:
    return _select(db, "live")


def get(db: Connection, guild: int, event: str) -> list[str]:
    return _select(db, "guild = ? AND id = ?", guild, event)


def of_server(db: Connection, guild: int) -> list[str]:
    return _select(db, "guild = ? ORDER BY rowid", guild)


def _select(db: Connection, clause: str, *values: object) -> list[str]:
    return [state for (state,) in db.execute(f"SELECT state FROM events WHERE {clause}", values)]
