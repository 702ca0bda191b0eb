"""A server's rows as they are, for moving it between databases."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection

Row = dict[str, str | int | float | None]

_IDS = {"guild", "channel", "board"}  # too long for a JSON number
_DERIVED = {"ladder", "registrations"}


def tables(db: Connection) -> list[str]:
    names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")
    return [name for (name,) in names if name not in _DERIVED and not name.startswith("sqlite_")]


def read(db: Connection, table: str, guilds: list[int]) -> Iterator[Row]:
    columns = _columns(db, table)
    (without_rowid,) = db.execute("SELECT wr FROM pragma_table_list(?)", (table,)).fetchone()
    select = f"SELECT * FROM {table} WHERE guild = ? {'' if without_rowid else 'ORDER BY rowid'}"
    return (
        {
            column: str(value) if column in _IDS and value is not None else value
            for column, value in zip(columns, row, strict=True)
        }
        for guild in guilds
        for row in db.execute(select, (guild,))
    )


def insert(db: Connection, table: str, rows: Iterable[Row]) -> None:
    # Names come from the schema, never from the rows. A STRICT table turns ids back into numbers.
    values = ", ".join(f":{column}" for column in _columns(db, table))
    db.executemany(f"INSERT INTO {table} VALUES ({values})", rows)


def _columns(db: Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
