"""The erasures that are under way, and a keyed hash of each person whose erasure is done."""

import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.game.state import ERASED_PREFIX
from schimmel.store.servers import ERASING

KEPT_FOR_SECONDS = 30 * 86400
_ALIAS_BYTES = 8


class UnderWay(Exception):
    """Someone cannot take a seat, because their data is being deleted."""


@dataclass(frozen=True, slots=True)
class OfPerson:
    """One person's erasure from one server."""

    guild: int
    user: str


@dataclass(frozen=True, slots=True)
class OfServer:
    """The erasure of all that is stored about a server."""

    guild: int


Erasure = OfPerson | OfServer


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


def begin(db: Connection, person: OfPerson, at: float) -> None:
    db.execute(
        "INSERT INTO erasures (guild, hash, at, user, had_wallet) VALUES (?, ?, ?, ?, 0)"
        " ON CONFLICT DO UPDATE SET at = excluded.at, user = excluded.user",
        (person.guild, _hash(db, person.guild, person.user), at, person.user),
    )


def begin_for_server(db: Connection, guild: int) -> bool:
    """Mark a server, and delete at once what a bot would take up. Return whether it is stored."""
    mark = "UPDATE servers SET removed_at = ?, settings = '{}' WHERE guild = ?"
    is_stored = db.execute(mark, (ERASING, guild)).rowcount > 0
    for live_rows in (
        "games WHERE outcome = 'running'",
        "games WHERE board NOT NULL",
        "events WHERE live",
        "erasures WHERE user NOT NULL",
        "crownings WHERE channel NOT NULL",
        "calls WHERE message NOT NULL",
    ):
        # The plus has SQLite go by the small index of live rows, and not through the server's all.
        db.execute(f"DELETE FROM {live_rows} AND +guild = ?", (guild,))
    return is_stored


def note_wallet(db: Connection, person: OfPerson) -> None:
    update = "UPDATE erasures SET had_wallet = 1 WHERE guild = ? AND user = ?"
    db.execute(update, (person.guild, person.user))


def end(db: Connection, erasure: Erasure) -> None:
    if isinstance(erasure, OfServer):
        db.execute("DELETE FROM servers WHERE guild = ?", (erasure.guild,))
    else:
        update = "UPDATE erasures SET user = NULL WHERE guild = ? AND user = ?"
        db.execute(update, (erasure.guild, erasure.user))


def under_way(db: Connection) -> list[Erasure]:
    guilds = db.execute("SELECT guild FROM servers WHERE removed_at = ?", (ERASING,))
    return [*_of_people(db), *(OfServer(guild) for (guild,) in guilds)]


def require_none_under_way(db: Connection, guild: int, users: Iterable[str]) -> None:
    """Raise `UnderWay` if one of these people is being erased from this server."""
    if not set(_of_people(db)).isdisjoint(OfPerson(guild, user) for user in users):
        raise UnderWay


def _of_people(db: Connection) -> list[OfPerson]:
    rows = db.execute("SELECT guild, user FROM erasures WHERE user NOT NULL")
    return [OfPerson(*row) for row in rows]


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
