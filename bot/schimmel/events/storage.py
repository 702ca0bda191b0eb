"""Events in the database."""

from sqlite3 import Connection

import msgspec

from schimmel.events.event import Event, Stage
from schimmel.events.standings import standings
from schimmel.store import events, wallets

_DECODER = msgspec.json.Decoder(Event)


def save(db: Connection, event: Event) -> None:
    events.save(db, event.guild, event.id, not event.settled, msgspec.json.encode(event).decode())


def pay_prize(db: Connection, event: Event, now: float) -> None:
    """The ledger's key lets this pay once, however often it is called."""
    if event.stage is Stage.FINISHED and event.prize and (ranked := standings(event)):
        winner = wallets.Owner(event.guild, ranked[0].id, ranked[0].name)
        wallets.grant(db, winner, f"prize:{event.id}", event.prize, event.name, now)


def live(db: Connection) -> list[Event]:
    return list(map(_DECODER.decode, events.live(db)))


def get(db: Connection, guild: int, event: str) -> Event | None:
    return next(map(_DECODER.decode, events.get(db, guild, event)), None)


def of_server(db: Connection, guild: int) -> list[Event]:
    return list(map(_DECODER.decode, events.of_server(db, guild)))
