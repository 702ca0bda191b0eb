"""The keyed hashes that remember, for a while, who deleted their data."""

import hmac
from datetime import timedelta
from sqlite3 import Connection

_KEPT_FOR_SECONDS = timedelta(days=30).total_seconds()


def remember(db: Connection, guild: int, user: str, now: float) -> None:
    db.execute("REPLACE INTO erasures VALUES (?, ?, ?)", (guild, _hash(db, guild, user), now))


def erased_at(db: Connection, guild: int, user: str, now: float) -> float | None:
    """Return when this person deleted their data here, or None if that is not remembered."""
    any_erasure = db.execute("SELECT 1 FROM erasures WHERE guild = ?", (guild,)).fetchone()
    if any_erasure is None:
        return None  # the usual case, which needs neither the server's key nor a hash
    row = db.execute(
        "SELECT at FROM erasures WHERE guild = ? AND hash = ? AND at > ?",
        (guild, _hash(db, guild, user), now - _KEPT_FOR_SECONDS),
    ).fetchone()
    return row[0] if row else None


def expire(db: Connection, now: float) -> None:
    """Forget the erasures that have been remembered long enough."""
    db.execute("DELETE FROM erasures WHERE at <= ?", (now - _KEPT_FOR_SECONDS,))


def _hash(db: Connection, guild: int, user: str) -> str:
    (key,) = db.execute("SELECT hash_key FROM servers WHERE guild = ?", (guild,)).fetchone()
    return hmac.new(key.encode(), user.encode(), "sha256").hexdigest()
