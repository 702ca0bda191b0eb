"""Servers and their settings."""

from dataclasses import dataclass, field
from sqlite3 import Connection

import msgspec

from schimmel.game.options import PartialOptions
from schimmel.store.decoding import Decoder

KEPT_FOR_SECONDS = 30 * 86400  # after a server has removed the bot

# As `removed_at`, a time before any other marks a server whose erasure has begun.
ERASING = -1
# An SQL condition on a row's `guild`. What is left of such a server need not add up.
IS_WHOLE = f"guild NOT IN (SELECT guild FROM servers WHERE removed_at = {ERASING})"


@dataclass(frozen=True, slots=True)
class Settings:
    """What a server has chosen. It is stored as JSON, so a new field needs a default."""

    language: str | None = None  # None follows the server's locale
    timezone: str | None = None
    table: PartialOptions = field(default_factory=PartialOptions)
    channels: tuple[int, ...] = ()  # where games may be played; empty means everywhere
    daily: int = 50  # the coins that /daily pays
    festive: bool = True


_DECODER = Decoder(Settings)


def ensure(db: Connection, guild: int) -> None:
    """Add a server's own row, which all its other rows need, unless it is there."""
    db.execute("INSERT INTO servers (guild) VALUES (?) ON CONFLICT DO NOTHING", (guild,))


def all_ids(db: Connection) -> list[int]:
    """List the servers, but for any that are being erased."""
    return list(removal_times(db))


def removal_times(db: Connection) -> dict[int, float | None]:
    """Return since when each of those has been without the bot, or None if it has the bot."""
    select = f"SELECT guild, removed_at FROM servers WHERE {IS_WHOLE} ORDER BY guild"
    return dict(db.execute(select).fetchall())


def knowing(db: Connection, user: str, account: str) -> list[int]:
    """List the servers in which a person has a wallet or a past game, or wants to be called."""
    rows = db.execute(
        "SELECT guild FROM servers"
        " WHERE EXISTS (SELECT 1 FROM accounts WHERE guild = servers.guild AND account = ?1)"
        " OR EXISTS (SELECT 1 FROM seats WHERE guild = servers.guild AND user = ?2)"
        " OR EXISTS (SELECT 1 FROM call_list WHERE guild = servers.guild AND user = ?2)",
        (account, user),
    )
    return [guild for (guild,) in rows]


def people(db: Connection, guild: int) -> set[str]:
    """Return all of whom `knowing` lists this server."""
    rows = db.execute(
        "SELECT user FROM accounts WHERE guild = ?1 AND user IS NOT NULL"
        " UNION SELECT user FROM seats WHERE guild = ?1"
        " UNION SELECT user FROM call_list WHERE guild = ?1",
        (guild,),
    )
    return {user for (user,) in rows}


def size(db: Connection, guild: int) -> tuple[int, int]:
    """Count a server's wallets, and its games."""
    counts: tuple[int, int] = db.execute(
        "SELECT (SELECT count(user) FROM accounts WHERE guild = ?1),"
        " (SELECT count(*) FROM games WHERE guild = ?1)",
        (guild,),
    ).fetchone()
    return counts


def identities(db: Connection) -> set[tuple[int, str]]:
    """Return each server's id and random key, which only copies of one database share."""
    return set(db.execute("SELECT guild, hash_key FROM servers"))


def all_settings(db: Connection) -> dict[int, Settings]:
    """Return the settings of each server that has saved any. Unreadable ones are left out."""
    return {guild: chosen for guild, chosen in _stored_settings(db).items() if chosen is not None}


def with_unreadable_settings(db: Connection) -> list[int]:
    return [guild for guild, chosen in _stored_settings(db).items() if chosen is None]


def zone_name(db: Connection, guild: int) -> str | None:
    select = "SELECT CAST(settings AS BLOB) FROM servers WHERE guild = ?"
    (stored,) = db.execute(select, (guild,)).fetchone() or (b"{}",)
    return (_DECODER.read(stored) or Settings()).timezone


def _stored_settings(db: Connection) -> dict[int, Settings | None]:
    rows = db.execute("SELECT guild, CAST(settings AS BLOB) FROM servers WHERE settings != '{}'")
    return {guild: _DECODER.read(settings) for guild, settings in rows}


def save_settings(db: Connection, guild: int, settings: Settings) -> None:
    ensure(db, guild)
    text = msgspec.json.encode(settings).decode()
    db.execute("UPDATE servers SET settings = ? WHERE guild = ?", (text, guild))


def set_removal_time(db: Connection, guild: int, time: float | None) -> None:
    db.execute("UPDATE servers SET removed_at = ? WHERE guild = ?", (time, guild))


def has_the_bot(db: Connection, guild: int) -> bool:
    select = "SELECT 1 FROM servers WHERE guild = ? AND removed_at IS NULL"
    return db.execute(select, (guild,)).fetchone() is not None
