"""Events in the database."""

from collections.abc import Iterable
from sqlite3 import Connection

import msgspec

from schimmel.events.rules.standings import prizes
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.store import call_list, events, wallets
from schimmel.store.decoding import Decoder


def _has_a_sitting(event: Event) -> bool:
    schedule = event.schedule
    return bool(schedule.past or (schedule.planned and event.sittings_left))


_DECODER = Decoder(Event, _has_a_sitting)


def save(db: Connection, event: Event) -> None:
    state = msgspec.json.encode(event).decode()
    events.save(db, event.guild, event.id, state, live=not event.settled)


def save_change(db: Connection, before: Event, after: Event, now: float) -> None:
    """Save an event and, if this change has finished it, pay its prizes."""
    save(db, after)
    if after.stage is Stage.FINISHED and before.stage is not Stage.FINISHED:
        pay_prizes(db, after, now)
    if after.plan.party and after.progress.cancelled_in is not None:
        call_list.take_back(db, after.plan.channel, after.id)


def pay_prizes(db: Connection, event: Event, now: float) -> None:
    for number, (winner, coins) in enumerate(prizes(event), start=1):
        if coins:
            owner = wallets.Owner(event.guild, winner.id, winner.name)
            # The ledger takes each key once.
            key = f"prize:{event.id}" if number == 1 else f"prize:{event.id}:{number}"
            wallets.grant(db, owner, key, coins, event.plan.name, now)


def live(db: Connection) -> list[Event]:
    """Return the events of all servers that are not yet settled."""
    return _decoded(events.live(db))


def get(db: Connection, guild: int, event: str) -> Event | None:
    state = events.get(db, guild, event)
    return None if state is None else _DECODER.read(state)


def of_server(db: Connection, guild: int) -> list[Event]:
    return _decoded(events.of_server(db, guild))


def past(db: Connection, guild: int, count: int) -> list[Event]:
    """Return a server's settled events, the latest first."""
    return _decoded(events.past(db, guild, count))


def naming(db: Connection, user: str) -> list[Event]:
    """Return the events of all servers that store this person's id."""
    candidates = _decoded(events.with_text(db, user))
    return [event for event in candidates if user in event.people]


def unreadable(db: Connection, *, live_only: bool = False, text: str = "") -> list[tuple[int, str]]:
    """List the server and id of each event that cannot be read, and that holds this text."""
    rows = events.with_ids(db, live_only=live_only, text=text)
    return [(guild, id) for guild, id, state in rows if _DECODER.read(state) is None]


def _decoded(states: Iterable[bytes]) -> list[Event]:
    """Leave out any that are unreadable."""
    return [event for event in map(_DECODER.read, states) if event is not None]
