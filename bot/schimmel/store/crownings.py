"""The naming of a month's champion. It closes that month, and is owed until it has been posted."""

from dataclasses import dataclass
from sqlite3 import Connection


@dataclass(frozen=True, slots=True)
class Owed:
    guild: int
    month: str
    channel: int


def owe(db: Connection, guild: int, month: str, channel: int) -> None:
    """Close a month, unless it is closed. If it is owed, then now to this channel.

    An earlier month is no longer news.
    """
    db.execute(
        "INSERT INTO crownings VALUES (?, ?, ?) ON CONFLICT DO NOTHING", (guild, month, channel)
    )
    db.execute(
        "UPDATE crownings SET channel = CASE month WHEN ?2 THEN ?3 END"
        " WHERE guild = ?1 AND channel IS NOT NULL",
        (guild, month, channel),
    )


def owed(db: Connection, guild: int | None = None) -> list[Owed]:
    """Return those of one server, or of all."""
    select = "SELECT guild, month, channel FROM crownings WHERE channel IS NOT NULL"
    if guild is None:
        return [Owed(*row) for row in db.execute(select)]
    return [Owed(*row) for row in db.execute(f"{select} AND guild = ?", (guild,))]


def pass_over(db: Connection, crowning: Owed, user: str) -> None:
    """Keep someone who has left the server off that month's podium."""
    db.execute(
        "UPDATE season_scores SET passed_over = 1 WHERE guild = ? AND month = ? AND user = ?",
        (crowning.guild, crowning.month, user),
    )


def posted(db: Connection, crowning: Owed) -> None:
    update = "UPDATE crownings SET channel = NULL WHERE guild = ? AND month = ?"
    db.execute(update, (crowning.guild, crowning.month))


def latest(db: Connection, guild: int) -> str | None:
    (month,) = db.execute("SELECT max(month) FROM crownings WHERE guild = ?", (guild,)).fetchone()
    return None if month is None else str(month)
