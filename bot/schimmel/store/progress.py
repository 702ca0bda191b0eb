"""Whether a copy has come further than a database. No clock decides it."""

from collections import Counter
from sqlite3 import Connection

from schimmel.store import servers

_KEY_CHARACTERS = 16  # as many of a deleted server's key as the table `deleted` keeps


def is_ahead(copy: Connection, *, of: Connection) -> bool:
    """Return whether a copy, of any format, holds what the database neither has nor has deleted."""
    deleted = {name for (name,) in of.execute("SELECT name FROM deleted")}
    known = servers.identities(of)
    for guild, key in servers.identities(copy):
        if key[:_KEY_CHARACTERS] in deleted:
            continue
        if (guild, key) not in known:
            return True
        lacking = _steps(copy, guild) - _steps(of, guild)
        if lacking.keys() - deleted:
            return True
    return False


def _steps(db: Connection, guild: int) -> Counter[str | float]:
    """Count the steps of each game and event, and the transfers of each moment.

    An erasure changes a transfer's key and its accounts, but never its time.
    """
    rows = db.execute(
        "SELECT id, 1 + moves FROM games WHERE guild = ?1"
        " UNION ALL SELECT id, 1 FROM events WHERE guild = ?1"
        " UNION ALL SELECT at, count(*) FROM ledger WHERE guild = ?1 GROUP BY at",
        (guild,),
    )
    return Counter(dict(rows.fetchall()))
