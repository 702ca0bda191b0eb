"""All that is stored about one person: showing it, and erasing it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from sqlite3 import Connection

from schimmel.events import entries, storage
from schimmel.game import evening, proof
from schimmel.store import erasures, games, ledger, seats, servers, wallets
from schimmel.store.ledger import HOUSE, Transfer

_GAMES_A_STEP, _TRANSFERS_A_STEP = 5, 20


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
    seated, events = games.running_with(db, user), storage.naming(db, user)
    elsewhere = {one.guild for one in seated} | {event.guild for event in events}
    for guild in sorted({*servers.knowing(db, user, account), *elsewhere}):
        balance, name = wallets.find(db, guild, user) or (None, None)
        played = games.of_player(db, guild, user) + [one for one in seated if one.guild == guild]
        history = [proof.record(one.game, guild, one.channel) for one in played]
        movements = [
            Movement(datetime.fromtimestamp(at, UTC), key.partition(":")[0], amount, note)
            for at, key, amount, note in ledger.statement(db, guild, account)
        ]
        entered = [event.name for event in events if event.guild == guild]
        found.append(Holdings(str(guild), name, balance, movements, history, entered))
    return found


def new_alias() -> str:
    return f"erased:{secrets.token_hex(8)}"


def erasure(db: Connection, user: str, now: float) -> list[Callable[[Connection], bool]]:
    """The steps that put a nameless stranger in a person's place. Repeat each until it says True.

    Each run is short and leaves the books right, so games go on between them.
    """
    if games.running_with(db, user):
        raise StillPlaying
    steps: list[Callable[[Connection], bool]] = [
        partial(_erase_from_event, guild=event.guild, event=event.id, user=user)
        for event in storage.naming(db, user)
    ]
    for guild in servers.knowing(db, user, ledger.wallet(user)):
        steps.append(partial(_erase_from_games, guild=guild, user=user))
        steps.append(partial(_erase_wallet, guild=guild, user=user, alias=new_alias(), now=now))
    return steps


def erase(db: Connection, user: str, now: float) -> int:
    """All in one go. Return how many servers knew them."""
    known = len(gather(db, user))
    for step in erasure(db, user, now):
        while not step(db):
            pass
    return known


def _erase_from_event(db: Connection, guild: int, event: str, user: str) -> bool:
    if found := storage.get(db, guild, event):
        storage.save(db, entries.erase(found, user, new_alias()))
    return True


def _erase_from_games(db: Connection, guild: int, user: str) -> bool:
    some = games.of_player(db, guild, user, _GAMES_A_STEP)
    for stored in some:
        games.rewrite(db, guild, evening.erase(stored.game, user, new_alias()))
        seats.delete(db, guild, user, stored.game.id)
    return not some


def _erase_wallet(db: Connection, guild: int, user: str, alias: str, now: float) -> bool:
    account = ledger.wallet(user)
    if (balance := ledger.balance(db, guild, account)) is None:
        return True
    if games.running_with(db, user):  # they have sat down since
        raise StillPlaying
    erasures.remember(db, guild, user, now)
    if balance:
        ledger.post(db, guild, Transfer(new_alias(), account, HOUSE, balance), now)
    if done := ledger.anonymise(db, guild, account, alias, _TRANSFERS_A_STEP, now):
        ledger.close_account(db, guild, account)
    return done
