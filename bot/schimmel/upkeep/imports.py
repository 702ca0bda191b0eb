"""Takes a full export in: first into a scratch database, where it is checked."""

import sqlite3
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

import msgspec

from schimmel.events import storage
from schimmel.game import chance
from schimmel.store import audit, games, rows, schema, servers
from schimmel.upkeep import export


class BadExport(Exception):
    """Its message says why, and what to do."""


@dataclass(frozen=True)
class _Export:
    format: int
    wallets: list[dict[str, Any]]
    games: list[dict[str, Any]]
    database: export.Contents | None = None


def stage(text: str) -> Connection:
    try:
        document = msgspec.json.decode(text, type=_Export)
    except msgspec.MsgspecError as error:
        raise BadExport(f"it is not a whole Schimmel export ({error})") from error
    if document.database is None:
        raise BadExport("it is not a full export: make it with `schimmel export --full`")
    if document.format > export.FORMAT or document.database.version > schema.latest():
        raise BadExport("it is from a newer Schimmel: upgrade this one first")
    scratch = schema.scratch()
    try:
        _fill(scratch, document.database)
        _check(scratch, document)
    except (sqlite3.Error, msgspec.MsgspecError, ValueError, OverflowError) as error:
        scratch.close()
        raise BadExport(f"it has been changed or damaged ({error}): export it again") from error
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
        for name in rows.tables(staged):
            rows.insert(db, name, rows.read(staged, name, guilds))
    except sqlite3.IntegrityError as error:
        raise BadExport(f"it clashes with what this database holds ({error})") from error
    return guilds


def _fill(scratch: Connection, contents: export.Contents) -> None:
    schema.migrate(scratch, to=max(1, contents.version))
    if set(contents.tables) != set(tables := rows.tables(scratch)):
        raise ValueError(f"its tables should be {', '.join(tables)}")
    for name in tables:
        rows.insert(scratch, name, contents.tables[name])
    schema.migrate(scratch)


def _check(scratch: Connection, document: _Export) -> None:
    guilds = servers.all_ids(scratch)
    for guild in guilds:
        storage.of_server(scratch, guild)
        for stored in games.of_server(scratch, guild):
            if chance.commitment(stored.secret) != stored.game.commitment:
                raise ValueError(f"game {stored.game.id} has the wrong secret")
    if faults := audit.faults(scratch):
        raise ValueError(faults[0])
    # Only the rows are imported, so an edit to the readable part would be lost without a word.
    rebuilt = msgspec.json.decode(msgspec.json.encode(export.summary(scratch, guilds, full=True)))
    for part, listed in (("wallets", document.wallets), ("games", document.games)):
        # Not every export's rows keep the order of games that opened at the same moment.
        if not _within(sorted(listed, key=_identity), sorted(rebuilt[part], key=_identity)):
            raise ValueError(f"its {part} do not match its rows")


def _identity(entry: dict[str, Any]) -> list[str]:
    return [str(entry.get(field)) for field in ("guild", "user", "id")]


def _within(old: object, new: object) -> bool:
    """Equal, but for fields that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_within(value, new.get(key)) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_within, old, new))
    return old == new
