"""The keyed hashes that remember, for a while, who deleted their data."""

import hmac
from sqlite3 import Connection

KEPT_FOR = 30 * 86400


def remember(db: Connection, guild: int, user: str, now: float) -> None:
    db.execute("REPLACE INTO erasures VALUES (?, ?, ?)", (guild, _hash(db, guild, user), now))


def erased_at(db: Connection, guild: int, user: str, now: float) -> float | None:
    if not db.execute("SELECT 1 FROM erasures WHERE guild = ?", (guild,)).fetchone():
        return None
    row = db.execute(
        "SELECT at FROM erasures WHERE guild = ? AND hash = ? AND at > ?",
        (guild, _hash(db, guild, user), now - KEPT_FOR),
    ).fetchone()
    return row[0] if row else None


def expire(db: Connection, now: float) -> None:
    db.execute("DELETE FROM erasures WHERE at <= ?", (now - KEPT_FOR,))


def _hash(db: Connection, guild: int, user: str) -> str:
    (key,) = db.execute("SELECT hash_key FROM servers WHERE guild = ?", (guild,)).fetchone()
    return hmac.new(key.encode(), user.encode(), "sha256").hexdigest()
