"""The JSON export, and the import that takes a full one back."""

import sqlite3
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any

import msgspec

from schimmel.events import records
from schimmel.game import chance, proof
from schimmel.store import audit, games, schema, servers, wallets
from schimmel.store.games import Stored

FORMAT = 1

_IDS = {"guild", "channel", "board"}
_DERIVED = {"ladder"}

_Row = dict[str, str | int | float | None]


class BadExport(Exception):
    """Its message says why, and what to do."""


@dataclass(frozen=True)
class _Contents:
    """The rows themselves. `version` is their stored format, so an old export can be migrated."""

    version: int
    tables: dict[str, list[_Row]]


@dataclass(frozen=True)
class _Export:
    format: int
    database: _Contents | None = None


def export(db: Connection, guild: int | None, full: bool) -> dict[str, Any]:
    guilds = [one for one in servers.all_ids(db) if guild in (None, one)]
    document: dict[str, Any] = {
        "format": FORMAT,
        "wallets": [
            {"guild": str(one), "user": user, "balance": balance}
            for one in guilds
            for user, balance in wallets.balances(db, one)
        ],
        "games": [_record(stored, full) for one in guilds for stored in games.of_server(db, one)],
    }
    if full:
        tables = {name: _rows(db, name, guilds) for name in _tables(db)}
        document["database"] = _Contents(schema.version(db), tables)
    return document


def stage(text: str) -> Connection:
    """Load a full export into a scratch database, and check it there."""
    try:
        document = msgspec.json.decode(text, type=_Export)
    except msgspec.MsgspecError as error:
        raise BadExport(f"it is not a whole Schimmel export ({error})") from error
    if document.database is None:
        raise BadExport("it is not a full export: make it with `schimmel export --full`")
    if document.format > FORMAT or document.database.version > schema.latest():
        raise BadExport("it is from a newer Schimmel: upgrade this one first")
    scratch = sqlite3.connect("", isolation_level=None)
    try:
        _fill(scratch, document.database)
    except BaseException:
        scratch.close()
        raise
    return scratch


def add_servers(db: Connection, staged: Connection) -> list[int]:
    guilds = servers.all_ids(staged)
    if not guilds:
        raise BadExport("it holds no server: check the --guild given to `schimmel export`")
    if known := sorted(set(guilds) & set(servers.all_ids(db))):
        raise BadExport(
            f"server {known[0]} is already in this database. To replace it, first run "
            f"`schimmel forget --guild {known[0]}`"
        )
    try:
        for name in _tables(staged):
            _insert(db, name, _rows(staged, name, guilds))
    except sqlite3.IntegrityError as error:
        raise BadExport(f"it clashes with what this database holds ({error})") from error
    return guilds


def _fill(scratch: Connection, contents: _Contents) -> None:
    try:
        scratch.execute("PRAGMA foreign_keys = ON")
        schema.migrate(scratch, to=max(1, contents.version))
        if set(contents.tables) != set(_tables(scratch)):
            raise ValueError(f"its tables should be {', '.join(_tables(scratch))}")
        for name in _tables(scratch):
            _insert(scratch, name, contents.tables[name])
        schema.migrate(scratch)
        for guild in servers.all_ids(scratch):
            records.of_server(scratch, guild)
            for stored in games.of_server(scratch, guild):
                if chance.commitment(stored.secret) != stored.game.commitment:
                    raise ValueError(f"game {stored.game.id} has the wrong secret")
        if faults := audit.faults(scratch):
            raise ValueError(faults[0])
    except (sqlite3.Error, msgspec.MsgspecError, ValueError, OverflowError) as error:
        raise BadExport(f"it has been changed or damaged ({error}): export it again") from error


def _record(stored: Stored, full: bool) -> proof.Record:
    game = stored.game
    if full and game.sales:
        game = replace(game, cards=chance.shuffle(stored.secret, game.seating))
    if full:
        game = replace(game, secret=stored.secret)
    return proof.record(game, stored.guild, stored.channel)


def _tables(db: Connection) -> list[str]:
    names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")
    return [name for (name,) in names if name not in _DERIVED and not name.startswith("sqlite_")]


def _columns(db: Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def _rows(db: Connection, table: str, guilds: list[int]) -> list[_Row]:
    columns = _columns(db, table)
    return [
        {
            column: str(value) if column in _IDS and value is not None else value
            for column, value in zip(columns, row, strict=True)
        }
        for guild in guilds
        for row in db.execute(f"SELECT * FROM {table} WHERE guild = ?", (guild,))
    ]


def _insert(db: Connection, table: str, rows: list[_Row]) -> None:
    # Names come from the schema, never from the file. A STRICT table turns ids back into numbers.
    values = ", ".join(f":{column}" for column in _columns(db, table))
    db.executemany(f"INSERT INTO {table} VALUES ({values})", rows)
