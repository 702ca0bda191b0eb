"""The season: win a game, and you get a point for each person whom you beat.

It is kept up as games end, in the same transaction, so that its page reads a few rows.
"""

from dataclasses import dataclass
from itertools import permutations
from sqlite3 import Connection

from schimmel.game.state import Ending, Game, Player, Season
from schimmel.runtime.zone_names import local_day
from schimmel.store import crownings, servers

_MONTH_CHARACTERS = len("2027-12")


@dataclass(frozen=True, slots=True)
class Duel:
    """How often someone finished above, level with and below a rival."""

    above: int
    level: int
    below: int


@dataclass(frozen=True, slots=True)
class SeasonScore:
    month: str
    points: int
    wins: int


def month_at(db: Connection, guild: int, time: float) -> str:
    """Return the server's season at that time, such as 2027-12."""
    return day_at(db, guild, time)[:_MONTH_CHARACTERS]


def day_at(db: Connection, guild: int, time: float) -> str:
    """Return the day for which a game counts. A new time zone opens no crowned month again."""
    day = local_day(time, servers.zone_name(db, guild))
    crowned = crownings.latest(db, guild)
    if crowned is None or day[:_MONTH_CHARACTERS] > crowned:
        return day
    year, number = map(int, crowned.split("-"))
    return f"{year + 1}-01-01" if number == 12 else f"{year}-{number + 1:02}-01"


def add(db: Connection, guild: int, game: Game) -> Season | None:
    """Count a finished game, and return what it did to the season.

    It counts among the people who made a move, if two did. Whoever left has still lost.
    """
    movers = [player for player in game.players if player.acted and not player.computer]
    if len(movers) < 2:
        return None
    month = month_at(db, guild, game.moved_at)
    gains = [0] * len(game.players)
    points: list[int | None] = [None] * len(game.players)
    for seat, player in enumerate(game.players):
        if player not in movers:
            continue
        won = seat in game.winners and game.ending is not Ending.DESERTED
        if won:
            gains[seat] = sum(rival.purse < player.purse for rival in movers)
        [(points[seat],)] = db.execute(
            "INSERT INTO season_scores (guild, user, month, name, points, wins)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET name = excluded.name, points = points + excluded.points,"
            " wins = wins + excluded.wins RETURNING points",
            (guild, player.id, month, player.name, gains[seat], won),
        ).fetchall()
    for player, rival in permutations(movers, 2):
        _add_duel(db, guild, player, rival)
    return Season(month, tuple(gains), tuple(points))


def between(db: Connection, guild: int, user: str, rival: str) -> Duel | None:
    """Return how someone has fared against a rival, or None if they never met."""
    select = "SELECT above, level, below FROM duels WHERE guild = ? AND user = ? AND rival = ?"
    row = db.execute(select, (guild, user, rival)).fetchone()
    return None if row is None else Duel(*row)


def of_player(db: Connection, guild: int, user: str) -> list[SeasonScore]:
    select = "SELECT month, points, wins FROM season_scores WHERE guild = ? AND user = ?"
    return [SeasonScore(*row) for row in db.execute(select, (guild, user))]


def rename(db: Connection, guild: int, user: str, name: str) -> None:
    db.execute(
        "UPDATE season_scores SET name = ? WHERE guild = ? AND user = ?", (name, guild, user)
    )


def knows_another_name(db: Connection, guild: int, user: str, name: str) -> bool:
    select = "SELECT 1 FROM season_scores WHERE guild = ? AND user = ? AND name != ?"
    return db.execute(select, (guild, user, name)).fetchone() is not None


def erase(db: Connection, guild: int, user: str) -> None:
    """Take someone out of every season. Their rivals keep the points won from them."""
    db.execute("DELETE FROM duels WHERE guild = ? AND user = ?", (guild, user))
    db.execute("DELETE FROM duels WHERE guild = ? AND rival = ?", (guild, user))
    db.execute("DELETE FROM season_scores WHERE guild = ? AND user = ?", (guild, user))


def _add_duel(db: Connection, guild: int, player: Player, rival: Player) -> None:
    margin = player.purse - rival.purse
    db.execute(
        "INSERT INTO duels VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET above = above + excluded.above, level = level + excluded.level,"
        " below = below + excluded.below",
        (guild, player.id, rival.id, margin > 0, margin == 0, margin < 0),
    )
