"""All that is stored about one person: showing it, and erasing it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from sqlite3 import Connection

from schimmel.events import storage
from schimmel.events.rules import entries
from schimmel.game import evening, proof
from schimmel.store import call_list, erasures, games, ledger, seasons, seats, servers, wallets
from schimmel.store.games import StoredGame
from schimmel.store.ledger import HOUSE, Transfer
from schimmel.store.seasons import SeasonScore
from schimmel.upkeep import health
from schimmel.upkeep.health import BadRows

# Moves wait while a step of an erasure runs, so each run does little.
_GAMES_A_STEP = 5
_TRANSFERS_A_STEP = 20

_ALIAS_BYTES = 8
_EVENING_LASTS_AT_MOST_SECONDS = 2 * 86400  # from a game's opening to the last Play again on it

# Does a little of an erasure, and returns whether its share is done.
ErasureStep = Callable[[Connection], bool]


class StillPlaying(Exception):
    """The person has a seat at a live table."""


@dataclass(frozen=True)
class Movement:
    """A transfer as a wallet's owner sees it. The amount is negative if coins left."""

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
    seasons: list[SeasonScore]
    called_in: list[str]  # channels


def gather(db: Connection, user: str) -> list[Holdings]:
    """List what each server has on a person, leaving out those that have nothing."""
    running = games.running_with(db, user)
    events = storage.naming(db, user)
    guilds = set(servers.knowing(db, user, ledger.wallet(user)))
    guilds.update(stored.guild for stored in running)
    guilds.update(event.guild for event in events)

    holdings = []
    for guild in sorted(guilds):
        balance, name = wallets.find(db, guild, user) or (None, None)
        played = games.of_player(db, guild, user)
        played += [stored for stored in running if stored.guild == guild]
        holdings.append(
            Holdings(
                guild=str(guild),
                name=name,
                balance=balance,
                transfers=_movements(db, guild, user),
                games=[proof.record(stored.game, guild, stored.channel) for stored in played],
                events=[event.plan.name for event in events if event.guild == guild],
                seasons=seasons.of_player(db, guild, user),
                called_in=[str(channel) for channel in call_list.channels_of(db, guild, user)],
            )
        )
    return holdings


def _movements(db: Connection, guild: int, user: str) -> list[Movement]:
    movements = []
    for time, key, amount, note in ledger.statement(db, guild, ledger.wallet(user)):
        kind, _, _ = key.partition(":")
        at = datetime.fromtimestamp(time, UTC)
        movements.append(Movement(at=at, kind=kind, amount=amount, note=note))
    return movements


def new_alias() -> str:
    """Make a random id to stand where an erased person's did."""
    return f"erased:{secrets.token_hex(_ALIAS_BYTES)}"


def erasure(db: Connection, user: str, now: float) -> list[ErasureStep]:
    """List the steps that put a nameless stranger in a person's place.

    The caller repeats each step until it returns True. Each run is short and leaves the books
    right, so games go on between them. The first raises `StillPlaying`, or else nothing that other
    people do can stop the rest, or name the person anew.
    """
    bad_rows = health.bad_rows_naming(db, user)
    steps: list[ErasureStep] = [partial(_begin, user=user, bad_rows=bad_rows, now=now)]
    for event in storage.naming(db, user):
        steps.append(partial(_erase_from_event, guild=event.guild, event=event.id, user=user))
    for guild in servers.knowing(db, user, ledger.wallet(user)):
        steps.append(partial(_erase_from_games, guild=guild, user=user))
        steps.append(partial(_erase_wallet, guild=guild, user=user, alias=new_alias(), now=now))
    return steps


def erase(db: Connection, user: str, now: float) -> int:
    """Run a whole erasure at once. Return how many servers knew the person."""
    server_count = len(gather(db, user))
    for step in erasure(db, user, now):
        done = False
        while not done:
            done = step(db)
    return server_count


def _begin(db: Connection, user: str, bad_rows: BadRows, now: float) -> bool:
    """Take them out of all from which a new game or a call could copy them."""
    if games.running_with(db, user):
        raise StillPlaying
    health.drop(db, bad_rows, now)
    for guild in servers.knowing(db, user, ledger.wallet(user)):
        seasons.erase(db, guild, user, new_alias())
        call_list.erase(db, guild, user)
        for stored in games.fresh_with(db, guild, user, since=now - _EVENING_LASTS_AT_MOST_SECONDS):
            _erase_from_game(db, stored, user)
    return True


def _erase_from_games(db: Connection, guild: int, user: str) -> bool:
    batch = games.of_player(db, guild, user, most=_GAMES_A_STEP)
    for stored in batch:
        _erase_from_game(db, stored, user)
    if not batch:
        seats.delete_all(db, guild, user)  # any that are left are of games that have been dropped
    return not batch


def _erase_from_event(db: Connection, guild: int, event: str, user: str) -> bool:
    if found := storage.get(db, guild, event):
        storage.save(db, entries.erase(found, user, new_alias()))
    return True


def _erase_from_game(db: Connection, stored: StoredGame, user: str) -> None:
    games.rewrite(db, stored.guild, evening.erase(stored.game, user, new_alias()))
    seats.delete(db, stored.guild, user=user, game=stored.game.id)


def _erase_wallet(db: Connection, guild: int, user: str, alias: str, now: float) -> bool:
    account = ledger.wallet(user)
    balance = ledger.balance(db, guild, account)
    if balance is None:
        return True
    if games.running_with(db, user):  # they themselves have sat down since the erasure began
        raise StillPlaying
    erasures.remember(db, guild, user, now)
    if balance > 0:
        nameless_key = new_alias()
        transfer = Transfer(nameless_key, source=account, target=HOUSE, amount=balance)
        ledger.post(db, guild, transfer, now)
    done = ledger.anonymise(db, guild, account, alias=alias, most=_TRANSFERS_A_STEP, now=now)
    if done:
        ledger.close_account(db, guild, account)
    return done
