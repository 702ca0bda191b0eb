"""All that is stored about one person: showing it, and erasing it."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from sqlite3 import Connection

from schimmel.events import entries, storage
from schimmel.game import proof
from schimmel.store import erasures, games, ledger, seats, servers, wallets
from schimmel.store.ledger import HOUSE, Transfer


class StillPlaying(Exception):
    """The person has a seat at a live table."""


@dataclass(frozen=True)
class Movement:
    at: datetime
    kind: str
    amount: int
    note: str


@dataclass(frozen=True)
class Holdings:
    """What one server has on a person."""

    guild: str
    name: str | None
    balance: int | None
    transfers: list[Movement]
    games: list[proof.Record]
    events: list[str]


def gather(db: Connection, user: str) -> list[Holdings]:
    account, found = ledger.wallet(user), []
    seated = [one for one in games.running(db) if one.game.seat_of(user) is not None]
    for guild in servers.all_ids(db):
        wallet = wallets.find(db, guild, user)
        played = games.of_player(db, guild, user) + [one for one in seated if one.guild == guild]
        entered = [event.name for event in storage.of_server(db, guild) if event.entrant(user)]
        if wallet or played or entered:
            balance, name = wallet or (None, None)
            history = [proof.record(one.game, guild, one.channel) for one in played]
            movements = _movements(db, guild, account)
            found.append(Holdings(str(guild), name, balance, movements, history, entered))
    return found


def check_not_playing(db: Connection, user: str) -> None:
    if any(one.game.seat_of(user) is not None for one in games.running(db)):
        raise StillPlaying


def new_alias() -> str:
    return f"erased:{secrets.token_hex(8)}"


def erase(db: Connection, user: str, now: float) -> int:
    """Put a nameless stranger in the person's place. Return how many servers knew them."""
    check_not_playing(db, user)
    known = [int(holdings.guild) for holdings in gather(db, user)]
    for guild in known:
        _erase_wallet(db, guild, user, now)
        for stored in games.of_player(db, guild, user):
            seat = stored.game.seat_of(user)
            if seat is not None:
                games.rewrite(db, guild, stored.game.with_player(seat, id=new_alias(), name=""))
        seats.delete(db, guild, user)
        for event in storage.of_server(db, guild):
            if event.entrant(user):
                storage.save(db, entries.erase(event, user, new_alias()))
    return len(known)


def _movements(db: Connection, guild: int, account: str) -> list[Movement]:
    return [
        Movement(datetime.fromtimestamp(at, UTC), key.partition(":")[0], amount, note)
        for at, key, amount, note in ledger.statement(db, guild, account)
    ]


def _erase_wallet(db: Connection, guild: int, user: str, now: float) -> None:
    account, alias = ledger.wallet(user), new_alias()
    balance = ledger.balance(db, guild, account)
    if balance is None:
        return
    if balance:
        ledger.post(db, guild, Transfer(alias, account, HOUSE, balance), now)
    ledger.close_account(db, guild, account)
    ledger.anonymise(db, guild, account, alias)
    erasures.remember(db, guild, user, now)
