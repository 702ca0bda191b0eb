"""Events in the database."""

from sqlite3 import Connection

import msgspec

from schimmel.events.event import Event
from schimmel.events.standings import winners
from schimmel.store import events, wallets

_DECODER = msgspec.json.Decoder(Event)


def save(db: Connection, event: Event) -> None:
    events.save(db, event.guild, event.id, not event.settled, msgspec.json.encode(event).decode())


def pay_prizes(db: Connection, event: Event, now: float) -> None:
    """The ledger's keys let this pay once, however often it is called."""
    for suffix, row, prize in zip(("", ":2", ":3"), winners(event), event.prizes, strict=False):
        if prize:
            owner = wallets.Owner(event.guild, row.id, row.name)
            wallets.grant(db, owner, f"prize:{event.id}{suffix}", prize, event.name, now)


def live(db: Connection) -> list[Event]:
    return list(map(_DECODER.decode, events.live(db)))


def get(db: Connection, guild: int, event: str) -> Event | None:
    return next(map(_DECODER.decode, events.get(db, guild, event)), None)


def of_server(db: Connection, guild: int) -> list[Event]:
    return list(map(_DECODER.decode, events.of_server(db, guild)))


def past(db: Connection, guild: int, count: int) -> list[Event]:
    return list(map(_DECODER.decode, events.past(db, guild, count)))


def naming(db: Connection, user: str) -> list[Event]:
    return [
        event for event in map(_DECODER.decode, events.with_text(db, user)) if event.names(user)
    ]
