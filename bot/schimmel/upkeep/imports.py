"""Takes a full export in: first into a scratch database, where it is checked."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from sqlite3 import Connection
from typing import Any, TextIO

import msgspec

from schimmel.game import chance, proof
from schimmel.runtime.remedies import command
from schimmel.store import audit, games, rows, schema, servers, staging
from schimmel.store.database import transaction
from schimmel.upkeep import export, export_parts
from schimmel.upkeep.export_parts import SUMMARY_PARTS, Outline

_OLDEST_VERSION = 1  # of the stored format

# What a file that is no export raises while it is read. An `IntegrityError` is a repeated entry.
_READING_ERRORS = (ValueError, msgspec.MsgspecError, sqlite3.IntegrityError, RecursionError)
# What rows that have been changed raise while they are stored and checked.
_ROW_ERRORS = (
    sqlite3.Error,
    msgspec.MsgspecError,
    ValueError,
    OverflowError,
    RecursionError,
    LookupError,
)


class BadExport(Exception):
    """A file cannot be imported or verified. The message says why, and what to do."""


def stage(file: TextIO) -> Connection:
    """Read a full export into a temporary database of the latest format, and check it.

    Return that database, for `add_servers`. The caller closes it. Raises `BadExport`.
    """
    with closing(staging.open_staging()) as inbox:
        outline = _read_entries(file, into=inbox)
        version = outline.database_version
        if version is None:
            raise BadExport(f"it is not a full export: make it with {command('export', '--full')}")
        if outline.export_format > export.FORMAT or version > schema.latest():
            raise BadExport("it is from a newer Schimmel: upgrade this one first")
        staged = schema.scratch()
        try:
            _fill(staged, inbox=inbox, version=version, given_tables=outline.tables)
            _check_rows(staged)
            _check_summary(staged, inbox=inbox)
        except _ROW_ERRORS as error:
            staged.close()
            raise BadExport(f"it has been changed or damaged ({error}): export it again") from error
    return staged


def games_in(file: TextIO) -> Iterator[proof.Record]:
    """Yield the games of any export, full or not. Raises `BadExport`."""
    with _refusing_what_is_no_export():
        for part, entries in export_parts.read(file, Outline()):
            for entry in entries:  # of every part, because the file can only be read in order
                if part == "games":
                    yield msgspec.convert(entry, proof.Record)


def add_servers(db: Connection, staged: Connection) -> list[int]:
    """Copy the servers that `stage` has read into `db`, and return their ids.

    Raises `BadExport` if there is none, or if one is there already or clashes with what is.
    """
    guilds = servers.all_ids(staged)
    if not guilds:
        raise BadExport(f"it holds no server: check the --guild given to {command('export')}")
    already_here = set(guilds) & {guild for guild, _ in servers.identities(db)}
    if already_here:
        guild = min(already_here)
        raise BadExport(
            f"server {guild} is already in this database. To replace it, first run "
            f"{command('forget', '--guild', guild)}"
        )
    try:
        for table in rows.tables(staged):
            rows.insert(db, table, rows.read(staged, table, guilds))
    except sqlite3.IntegrityError as error:
        raise BadExport(f"it clashes with what this database holds ({error})") from error
    return guilds


@contextmanager
def _refusing_what_is_no_export() -> Iterator[None]:
    try:
        yield
    except _READING_ERRORS as error:
        raise BadExport(f"it is not a whole Schimmel export: {error}") from error


def _read_entries(file: TextIO, *, into: Connection) -> Outline:
    """Put all entries in a staging file, because the version that they need may come last."""
    outline = Outline()
    with _refusing_what_is_no_export():
        for part, entries in export_parts.read(file, outline):
            if part in SUMMARY_PARTS:
                staging.add(into, part, ((_key_of(entry), entry) for entry in entries))
            else:
                staging.add(into, part, ((None, row) for row in entries))
    return outline


def _fill(staged: Connection, *, inbox: Connection, version: int, given_tables: set[str]) -> None:
    """Store the rows in the format that they were exported from, and then migrate them."""
    schema.migrate(staged, to=max(_OLDEST_VERSION, version))
    tables = rows.tables(staged)
    if given_tables != set(tables):
        raise ValueError(f"its tables should be {', '.join(tables)}")
    with transaction(staged):
        for table in tables:
            part = export_parts.name_for_table(table)
            rows.insert(staged, table, staging.entries(inbox, part))
    schema.migrate(staged)


def _check_rows(staged: Connection) -> None:
    """Raise one of `_ROW_ERRORS` unless the secrets and the books are right."""
    for guild in servers.all_ids(staged):
        for stored in games.of_server(staged, guild):
            if chance.commitment(stored.secret) != stored.game.commitment:
                raise ValueError(f"game {stored.game.id} has the wrong secret")
    faults = audit.faults(staged)
    if faults:
        raise ValueError(faults[0])


def _check_summary(staged: Connection, *, inbox: Connection) -> None:
    """Raise `ValueError` unless the file's wallets and games are those that follow from its rows.

    Only the rows are imported, so an edit to the summary would otherwise be lost without a word.
    """
    rebuilt = export.summary(staged, servers.all_ids(staged), full=True)
    for part in SUMMARY_PARTS:
        if not _holds_exactly(inbox, part, rebuilt[part]):
            raise ValueError(f"its {part} do not match its rows")


def _holds_exactly(inbox: Connection, part: str, rebuilt_entries: Iterator[object]) -> bool:
    """Say whether a part has these entries, in any order, and no others. It uses the part up."""
    for entry in rebuilt_entries:
        rebuilt = msgspec.json.decode(msgspec.json.encode(entry))  # as a file would give it
        given = staging.take(inbox, part, _key_of(rebuilt))
        if not _matches(given, rebuilt):
            return False
    return staging.is_empty(inbox, part)


def _key_of(entry: dict[str, Any]) -> str:
    """Return an entry's unique key: its server, and a wallet's user or a game's id."""
    return " ".join(str(entry.get(name)) for name in ("guild", "user", "id"))


def _matches(given: object, rebuilt: object) -> bool:
    """Say whether two JSON values are equal, but for fields that a later release has added."""
    if isinstance(given, dict) and isinstance(rebuilt, dict):
        return all(_matches(value, rebuilt.get(key)) for key, value in given.items())
    if isinstance(given, list) and isinstance(rebuilt, list):
        if len(given) != len(rebuilt):
            return False
        return all(map(_matches, given, rebuilt))
    return given == rebuilt
