"""Who has deleted their data: by their id until that is done, and then by a keyed hash."""

import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.game.state import ERASED_PREFIX

KEPT_FOR_SECONDS = 30 * 86400
_ALIAS_BYTES = 8


class UnderWay(Exception):
    """Someone cannot take a seat, because their data is being deleted."""


@dataclass(frozen=True, slots=True)
class Job:
    """One person's erasure from one server, which has been confirmed and is not yet done."""

    guild: int
    user: str


@dataclass(frozen=True, slots=True)
class Remembered:
    at: float
    had_wallet: bool


@dataclass(frozen=True, slots=True)
class Trace:
    """An erasure, with the key by which its person can be recognised in another database."""

    guild: int
    key: str
    hash: str
    at: float


def new_alias() -> str:
    """Make a random id to stand where an erased person's did."""
    return f"{ERASED_PREFIX}{secrets.token_hex(_ALIAS_BYTES)}"


def begin(db: Connection, job: Job, at: float) -> None:
    db.execute(
        "INSERT INTO erasures (guild, hash, at, user, had_wallet) VALUES (?, ?, ?, ?, 0)"
        " ON CONFLICT DO UPDATE SET at = excluded.at, user = excluded.user",
        (job.guild, _hash(db, job.guild, job.user), at, job.user),
    )


def note_wallet(db: Connection, job: Job) -> None:
    update = "UPDATE erasures SET had_wallet = 1 WHERE guild = ? AND user = ?"
    db.execute(update, (job.guild, job.user))


def end(db: Connection, job: Job) -> None:
    update = "UPDATE erasures SET user = NULL WHERE guild = ? AND user = ?"
    db.execute(update, (job.guild, job.user))


def jobs(db: Connection) -> list[Job]:
    return [Job(*row) for row in db.execute("SELECT guild, user FROM erasures WHERE user NOT NULL")]


def require_none_under_way(db: Connection, guild: int, users: Iterable[str]) -> None:
    """Raise `UnderWay` if one of these people has a job in this server."""
    if not set(jobs(db)).isdisjoint(Job(guild, user) for user in users):
        raise UnderWay


def remembered(db: Connection, guild: int, user: str, now: float) -> Remembered | None:
    """Return this person's last erasure from this server, unless that is long ago."""
    any_erasure = db.execute("SELECT 1 FROM erasures WHERE guild = ?", (guild,)).fetchone()
    if any_erasure is None:
        return None  # the usual case, which needs neither the server's key nor a hash
    row = db.execute(
        "SELECT at, had_wallet FROM erasures"
        " WHERE guild = ? AND hash = ? AND (at > ? OR user NOT NULL)",
        (guild, _hash(db, guild, user), now - KEPT_FOR_SECONDS),
    ).fetchone()
    return None if row is None else Remembered(*row)


def traces(db: Connection, now: float) -> set[Trace]:
    """Return the erasures that are remembered. It reads a database of any format."""
    rows = db.execute(
        "SELECT guild, hash_key, hash, at FROM erasures JOIN servers USING (guild) WHERE at > ?",
        (now - KEPT_FOR_SECONDS,),
    )
    return {Trace(*row) for row in rows}


def expire(db: Connection, now: float) -> None:
    """Forget the erasures that have been remembered long enough."""
    db.execute("DELETE FROM erasures WHERE at <= ? AND user IS NULL", (now - KEPT_FOR_SECONDS,))


def hash_with(key: str, user: str) -> str:
    return hmac.new(key.encode(), user.encode(), "sha256").hexdigest()


def _hash(db: Connection, guild: int, user: str) -> str:
    (key,) = db.execute("SELECT hash_key FROM servers WHERE guild = ?", (guild,)).fetchone()
    return hash_with(key, user)
