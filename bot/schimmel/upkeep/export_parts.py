"""Walks through an export's lists, and checks the shape of each entry as it comes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TextIO

import msgspec

from schimmel.game import proof
from schimmel.upkeep.json_stream import Reader

# A list's name, such as "games" or "table ledger", and its entries.
Part = tuple[str, Iterator[Any]]


@dataclass(frozen=True)
class _Wallet:
    guild: str
    user: str
    balance: int


@dataclass(frozen=True)
class _Row:
    """What the rows of all tables have in common. The database checks the rest."""

    guild: str | int


# The lists of `export.summary`, each with the shape of its entries.
SUMMARY_PARTS = {"wallets": _Wallet, "games": proof.Record}


@dataclass
class Outline:
    """What an export says besides the entries of its lists."""

    export_format: int = 0
    database_version: int | None = None  # only a full export has one
    tables: set[str] = field(default_factory=set)


def name_for_table(table: str) -> str:
    return f"table {table}"


def read(file: TextIO, outline: Outline) -> Iterator[Part]:
    """Yield each list in the file, and fill in `outline` on the way.

    The caller reads all of a list's entries before it asks for the next list. The first entry of
    a wrong shape raises `msgspec.ValidationError`, so a huge file of rubbish is refused unread.
    """
    reader = Reader(file)
    for key in reader.fields():
        if key in SUMMARY_PARTS:
            yield key, _checked_entries(reader, SUMMARY_PARTS[key])
        elif key == "format":
            outline.export_format = msgspec.convert(reader.value(), int)
        elif key == "database":
            yield from _read_database(reader, outline)
        else:
            reader.value()  # a later release may add fields
    reader.require_end()


def _read_database(reader: Reader, outline: Outline) -> Iterator[Part]:
    for key in reader.fields():
        if key == "tables":
            for table in reader.fields():
                outline.tables.add(table)
                yield name_for_table(table), _checked_entries(reader, _Row)
        elif key == "version":
            outline.database_version = msgspec.convert(reader.value(), int)
        else:
            reader.value()


def _checked_entries(reader: Reader, shape: type) -> Iterator[Any]:
    for entry in reader.entries():
        msgspec.convert(entry, shape)
        yield entry
