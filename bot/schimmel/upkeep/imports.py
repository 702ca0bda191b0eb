"""Takes a full export in: first into a scratch database, where it is checked."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any, TextIO

import msgspec

from schimmel.events import storage
from schimmel.game import chance, proof
from schimmel.store import audit, games, rows, schema, servers, staging
from schimmel.store.database import transaction
from schimmel.upkeep import export, json_stream


class BadExport(Exception):
    """Its message says why, and what to do."""


@dataclass(frozen=True)
class _Wallet:
    guild: str
    user: str
    balance: int


@dataclass(frozen=True)
class _Row:
    guild: str | int


@dataclass
class _Outline:
    format: int | None = None
    version: int | None = None
    tables: set[str] = field(default_factory=set)


_LISTS = {"wallets": _Wallet, "games": proof.Record}


def stage(file: TextIO) -> Connection:
    with closing(staging.open_staging()) as staged:
        outline = _Outline()
        with _reading():
            for part, entries in _parts(json_stream.Reader(file), outline):
                keyed = ((_identity(one) if part in _LISTS else None, one) for one in entries)
                staging.add(staged, part, keyed)
        if outline.version is None:
            raise BadExport("it is not a full export: make it with `schimmel export --full`")
        if (outline.format or 0) > export.FORMAT or outline.version > schema.latest():
            raise BadExport("it is from a newer Schimmel: upgrade this one first")
        scratch = schema.scratch()
        try:
            _fill(scratch, staged, outline.version, outline.tables)
            _check(scratch, staged)
        except (
            sqlite3.Error,
            msgspec.MsgspecError,
            ValueError,
            OverflowError,
            RecursionError,
        ) as error:
            scratch.close()
            raise BadExport(f"it has been changed or damaged ({error}): export it again") from error
    return scratch


def games_in(file: TextIO) -> Iterator[proof.Record]:
    """Those of any export, full or not."""
    with _reading():
        for part, entries in _parts(json_stream.Reader(file), _Outline()):
            for entry in entries:
                if part == "games":
                    yield msgspec.convert(entry, proof.Record)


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


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.MsgspecError, sqlite3.IntegrityError, RecursionError) as error:
        raise BadExport(f"it is not a whole Schimmel export ({error})") from error


def _parts(reader: json_stream.Reader, outline: _Outline) -> Iterator[tuple[str, Iterator[Any]]]:
    """Each list in the file. An entry of the wrong shape ends it there, however long it is."""

    def shaped(kind: type) -> Iterator[Any]:
        for entry in reader.entries():
            msgspec.convert(entry, kind)
            yield entry

    for key in reader.fields():
        if key in _LISTS:
            yield key, shaped(_LISTS[key])
        elif key == "format":
            outline.format = msgspec.convert(reader.value(), int)
        elif key != "database":
            reader.value()
        else:
            for inner in reader.fields():
                if inner != "tables":
                    outline.version = msgspec.convert(reader.value(), int)
                    continue
                for table in reader.fields():
                    outline.tables.add(table)
                    yield f"table {table}", shaped(_Row)
    reader.end()


def _fill(scratch: Connection, staged: Connection, version: int, given: set[str]) -> None:
    schema.migrate(scratch, to=max(1, version))
    if given != set(tables := rows.tables(scratch)):
        raise ValueError(f"its tables should be {', '.join(tables)}")
    with transaction(scratch):
        for name in tables:
            rows.insert(scratch, name, staging.entries(staged, f"table {name}"))
    schema.migrate(scratch)


def _check(scratch: Connection, staged: Connection) -> None:
    guilds = servers.all_ids(scratch)
    for guild in guilds:
        storage.of_server(scratch, guild)
        for stored in games.of_server(scratch, guild):
            if chance.commitment(stored.secret) != stored.game.commitment:
                raise ValueError(f"game {stored.game.id} has the wrong secret")
    if faults := audit.faults(scratch):
        raise ValueError(faults[0])
    # Only the rows are imported, so an edit to the readable part would be lost without a word.
    rebuilt = export.summary(scratch, guilds, full=True)
    for part in _LISTS:
        entries = (msgspec.json.decode(msgspec.json.encode(one)) for one in rebuilt[part])
        same = all(_within(staging.take(staged, part, _identity(one)), one) for one in entries)
        if not same or next(staging.entries(staged, part), None):
            raise ValueError(f"its {part} do not match its rows")


def _identity(entry: dict[str, Any]) -> str:
    return " ".join(str(entry.get(name)) for name in ("guild", "user", "id"))


def _within(old: object, new: object) -> bool:
    """Equal, but for fields that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_within(value, new.get(key)) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_within, old, new))
    return old == new
