"""A server's rows as they are, for moving it between databases, or deleting it.

Every row of players' data belongs to a server, so that one can be exported or deleted alone.
"""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection

Row = dict[str, str | int | float | None]

# They are too long for a JSON number, so they move as text.
_ID_COLUMNS = {"guild", "channel", "board", "message"}
_NOT_EXPORTED = {
    "ladder",  # triggers build it again from the accounts and the seasons
    "registrations",  # it belongs to no server
    "run",  # nor does this
    "deleted",  # nor this
}


def tables(db: Connection) -> list[str]:
    """List the tables that hold servers' rows, in an order in which they can be filled."""
    names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")
    return [name for (name,) in names if _is_exported(name)]


def read(db: Connection, table: str, guilds: list[int]) -> Iterator[Row]:
    """Yield these servers' rows. They keep the order of their insertion, if the table knows it."""
    columns = _columns(db, table)
    select = f"SELECT * FROM {table} WHERE guild = ?"
    if _has_rowid(db, table):
        select += " ORDER BY rowid"
    for guild in guilds:
        for values in db.execute(select, (guild,)):
            row = dict(zip(columns, values, strict=True))
            for column in _ID_COLUMNS:
                if row.get(column) is not None:
                    row[column] = str(row[column])
            yield row


def insert(db: Connection, table: str, rows: Iterable[Row]) -> None:
    """Add rows as `read` gives them. Raises `sqlite3.Error` for one that does not fit."""
    # Names come from the schema, never from the rows. A STRICT table turns ids back into numbers.
    placeholders = ", ".join(f":{column}" for column in _columns(db, table))
    db.executemany(f"INSERT INTO {table} VALUES ({placeholders})", rows)


def first_table_with(db: Connection, guild: int) -> str | None:
    """Name a table that has rows of a server, other than that of the servers themselves."""
    for table in tables(db):
        select = f"SELECT 1 FROM {table} WHERE guild = ?"
        if table != "servers" and db.execute(select, (guild,)).fetchone():
            return table
    return None


def delete(db: Connection, table: str, guild: int, most: int) -> None:
    in_key = db.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))
    key = ", ".join(name for (name,) in in_key)
    some = f"SELECT {key} FROM {table} WHERE guild = ? LIMIT ?"
    db.execute(f"DELETE FROM {table} WHERE ({key}) IN ({some})", (guild, most))


def _is_exported(table: str) -> bool:
    if table.startswith("sqlite_"):
        return False  # SQLite's own, such as the statistics that ANALYZE leaves
    return table not in _NOT_EXPORTED


def _has_rowid(db: Connection, table: str) -> bool:
    (without_rowid,) = db.execute("SELECT wr FROM pragma_table_list(?)", (table,)).fetchone()
    return not without_rowid


def _columns(db: Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
