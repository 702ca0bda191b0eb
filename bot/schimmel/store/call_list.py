"""Those who want a mention when a table opens in a channel."""

from collections.abc import Collection
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.store import servers

_REST_SECONDS = 3 * 3600  # between two calls to one person, and between two by one host
_MOST_UNANSWERED = 5
_MOST_NAMED = 25


@dataclass(frozen=True, slots=True, kw_only=True)
class Occasion:
    """A table or a party that people are called to."""

    guild: int
    channel: int
    subject: str  # its id
    host: str


def switch(db: Connection, guild: int, channel: int, user: str) -> bool:
    """Put someone on the list, or take them off it if they are on. Return whether they are now."""
    if channel in channels_of(db, guild, user):
        remove(db, guild, channel, user)
        return False
    remove(db, guild, channel, user)  # they may have let too many calls go by
    servers.ensure(db, guild)
    db.execute(
        """
        INSERT INTO call_list VALUES (:guild, :user, :channel, (
            SELECT coalesce(max(opened_at), 0) FROM games WHERE guild = :guild
            AND id IN (SELECT game FROM seats WHERE guild = :guild AND user = :user AND finished)
        ), (
            SELECT coalesce(max(called_at), 0) FROM call_list WHERE guild = :guild AND user = :user
        ), 0, NULL)
        """,
        {"guild": guild, "user": user, "channel": channel},
    )
    return True


def remove(db: Connection, guild: int, channel: int, user: str) -> None:
    delete = "DELETE FROM call_list WHERE guild = ? AND user = ? AND channel = ?"
    db.execute(delete, (guild, user, channel))


def due(db: Connection, occasion: Occasion, but: Collection[str], now: float) -> list[str]:
    """Return whom to call now, the most recent players first. The host and `but` are left out."""
    but = {*but, occasion.host}
    select = "SELECT 1 FROM calls WHERE guild = ? AND host = ? AND at > ?"
    if db.execute(select, (occasion.guild, occasion.host, now - _REST_SECONDS)).fetchone():
        return []
    rows = db.execute(
        "SELECT user FROM call_list WHERE channel = ? AND called_at <= ? AND unanswered < ?"
        " ORDER BY played_at DESC LIMIT ?",
        (occasion.channel, now - _REST_SECONDS, _MOST_UNANSWERED, _MOST_NAMED + len(but)),
    )
    return [user for (user,) in rows if user not in but][:_MOST_NAMED]


def claim(db: Connection, occasion: Occasion, but: Collection[str], now: float) -> list[str]:
    """Return those who are `due`, and count the call. Drop whoever has let too many go by."""
    db.execute(
        "DELETE FROM call_list WHERE channel = ? AND called_at <= ? AND unanswered >= ?",
        (occasion.channel, now - _REST_SECONDS, _MOST_UNANSWERED),
    )
    users = due(db, occasion, but, now)
    db.executemany(
        "UPDATE call_list SET called_at = ?, called_to = ?, unanswered = unanswered + (channel = ?)"
        " WHERE guild = ? AND user = ?",
        [(now, occasion.subject, occasion.channel, occasion.guild, user) for user in users],
    )
    if users:
        db.execute(
            "DELETE FROM calls WHERE guild = ? AND at <= ?", (occasion.guild, now - _REST_SECONDS)
        )
        db.execute(
            "INSERT INTO calls VALUES (?, ?, ?, ?, ?, NULL)",
            (occasion.guild, occasion.host, occasion.channel, occasion.subject, now),
        )
    return users


def take_back(db: Connection, channel: int, subject: str) -> None:
    """A call to something that was called off counts as unanswered for nobody."""
    db.execute(
        "UPDATE call_list SET unanswered = max(0, unanswered - 1), called_to = NULL"
        " WHERE channel = ? AND called_to = ?",
        (channel, subject),
    )


def set_message(db: Connection, occasion: Occasion, message: int | None) -> None:
    update = "UPDATE calls SET message = ? WHERE guild = ? AND subject = ?"
    db.execute(update, (message, occasion.guild, occasion.subject))


def showing(db: Connection) -> dict[Occasion, int]:
    """Return the calls that have yet to be cleared away, each with its message."""
    select = "SELECT guild, channel, subject, host, message FROM calls WHERE message IS NOT NULL"
    return {
        Occasion(guild=guild, channel=channel, subject=subject, host=host): message
        for guild, channel, subject, host, message in db.execute(select)
    }


def took_a_seat(db: Connection, guild: int, user: str, now: float) -> None:
    """That answers any call so far."""
    update = "UPDATE call_list SET played_at = ?, unanswered = 0 WHERE guild = ? AND user = ?"
    db.execute(update, (now, guild, user))


def channels_of(db: Connection, guild: int, user: str) -> list[int]:
    """Return those in which they would be called."""
    select = "SELECT channel FROM call_list WHERE guild = ? AND user = ? AND unanswered < ?"
    return [channel for (channel,) in db.execute(select, (guild, user, _MOST_UNANSWERED))]


def erase(db: Connection, guild: int, user: str) -> None:
    db.execute("DELETE FROM call_list WHERE guild = ? AND user = ?", (guild, user))
    db.execute("DELETE FROM calls WHERE guild = ? AND host = ?", (guild, user))


def forget_channel(db: Connection, channel: int) -> None:
    db.execute("DELETE FROM call_list WHERE channel = ?", (channel,))
