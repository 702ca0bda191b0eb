"""Events in the database."""

from sqlite3 import Connection

import msgspec

from schimmel.events.event import Event, Stage
from schimmel.events.standings import standings
from schimmel.store import servers, wallets

_DECODER = msgspec.json.Decoder(Event)


def save(db: Connection, event: Event) -> None:
    servers.ensure(db, event.guild)
    db.execute(
        "INSERT INTO events VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET live = excluded.live, state = excluded.state",
        (event.guild, event.id, not event.settled, msgspec.json.encode(event).decode()),
    )


def pay_prize(db: Connection, event: Event, now: float) -> None:
    """The ledger's key lets this pay once, however often it is called."""
    if event.stage is Stage.FINISHED and event.prize and (ranked := standings(event)):
        winner = wallets.Owner(event.guild, ranked[0].id, ranked[0].name)
        wallets.grant(db, winner, f"prize:{event.id}", event.prize, event.name, now)


def live(db: Connection) -> list[Event]:
    return [
        _DECODER.decode(state) for (state,) in db.execute("SELECT state FROM events WHERE live")
    ]


def get(db: Connection, guild: int, event: str) -> Event | None:
    row = db.execute(
        "SELECT state FROM events WHERE guild = ? AND id = ?", (guild, event)
    ).fetchone()
    return _DECODER.decode(row[0]) if row else None


def of_server(db: Connection, guild: int) -> list[Event]:
    rows = db.execute("SELECT state FROM events WHERE guild = ? ORDER BY rowid", (guild,))
    return [_DECODER.decode(state) for (state,) in rows]
