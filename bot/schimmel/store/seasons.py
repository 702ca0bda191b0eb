"""The season: in each game, a point for every player whom you finish above, up to a daily limit.

It is kept up as games end, in the same transaction, so that its page reads a few rows. `recount`
works it out again from the games each day.
"""

from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.game.state import Ending, Game, Season
from schimmel.runtime.zone_names import local_day
from schimmel.store import crownings, erasures, servers
from schimmel.store.rankings import SEASON_SCORE

MONTH_CHARACTERS = len("2027-12")
_MOST_POINTS_A_DAY = 3  # from one player


@dataclass(frozen=True, slots=True)
class Duel:
    """How often someone finished above, level with and below a rival."""

    above: int
    level: int
    below: int

    @staticmethod
    def of_one_game(margin: int) -> "Duel":
        """`margin` is how many coins more than the rival they ended with."""
        if margin > 0:
            return Duel(above=1, level=0, below=0)
        if margin < 0:
            return Duel(above=0, level=0, below=1)
        return Duel(above=0, level=1, below=0)

    def __add__(self, other: "Duel") -> "Duel":
        return Duel(self.above + other.above, self.level + other.level, self.below + other.below)

    @property
    def points(self) -> int:
        """What it is worth as one day's duel."""
        return min(self.above, _MOST_POINTS_A_DAY)


@dataclass(frozen=True, slots=True)
class SeasonScore:
    month: str
    points: int
    wins: int


def month_at(db: Connection, guild: int, time: float) -> str:
    """Return the server's season at that time, such as 2027-12."""
    return day_at(db, guild, time)[:MONTH_CHARACTERS]


def day_at(db: Connection, guild: int, time: float) -> str:
    """Return the day for which a game counts. A new time zone opens no crowned month again."""
    day = local_day(time, servers.zone_name(db, guild))
    crowned = crownings.latest(db, guild)
    if crowned is None or day[:MONTH_CHARACTERS] > crowned:
        return day
    year, number = map(int, crowned.split("-"))
    return f"{year + 1}-01-01" if number == 12 else f"{year}-{number + 1:02}-01"


def month_before(month: str) -> str:
    year, number = map(int, month.split("-"))
    return f"{year - 1}-12" if number == 1 else f"{year}-{number - 1:02}"


def seats_that_count(game: Game) -> list[int]:
    """Return those of the people who made a move, if two did. Whoever left has still lost."""
    movers = [seat for seat, one in enumerate(game.players) if one.acted and not one.computer]
    return movers if len(movers) >= 2 else []


def is_a_win(game: Game, seat: int) -> bool:
    return seat in game.winners and game.ending is not Ending.DESERTED


def add(db: Connection, guild: int, game: Game) -> Season | None:
    """Count a finished game, and return how the season stands. None if it does not count."""
    movers = seats_that_count(game)
    if not movers:
        return None
    day = day_at(db, guild, game.moved_at)
    month = day[:MONTH_CHARACTERS]
    db.execute("INSERT INTO season_games VALUES (?, ?, ?)", (guild, game.id, day))
    gains = [0] * len(game.players)
    points: list[int | None] = [None] * len(game.players)
    for seat in movers:
        player = game.players[seat]
        for rival in (game.players[other] for other in movers if other != seat):
            known_as = _known_today_as(db, guild, player.id, rival.id, day, game.moved_at)
            gains[seat] += _add_duel(
                db, guild, player.id, known_as, day, player.purse - rival.purse
            )
        (points[seat],) = db.execute(
            "INSERT INTO season_scores (guild, user, month, name, points, wins)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET name = excluded.name, points = points + excluded.points,"
            " wins = wins + excluded.wins RETURNING points",
            (guild, player.id, month, player.name, gains[seat], is_a_win(game, seat)),
        ).fetchall()[0]
    leader = _sole_leader(db, guild, month)
    return Season(month, tuple(gains), tuple(points), game.seat_of(leader) if leader else None)


def between(db: Connection, guild: int, user: str, rival: str) -> Duel | None:
    """Return how someone has fared against a rival on all days, or None if they never met."""
    row = db.execute(
        "SELECT sum(above), sum(level), sum(below) FROM duels"
        " WHERE guild = ? AND user = ? AND rival = ?",
        (guild, user, rival),
    ).fetchone()
    return None if row[0] is None else Duel(*row)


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


def erase(db: Connection, guild: int, user: str, alias: str) -> None:
    """Take someone out of every season. Their rivals keep the points, won against `alias` now."""
    db.execute(
        "UPDATE OR REPLACE duels SET rival = ?3 WHERE guild = ?1 AND rival = ?2"
        " AND user IN (SELECT rival FROM duels WHERE guild = ?1 AND user = ?2)",
        (guild, user, alias),
    )
    db.execute("DELETE FROM duels WHERE guild = ? AND user = ?", (guild, user))
    db.execute("DELETE FROM season_scores WHERE guild = ? AND user = ?", (guild, user))


def _sole_leader(db: Connection, guild: int, month: str) -> str | None:
    (leader, best), (_, second) = db.execute(
        f"SELECT user, {SEASON_SCORE} FROM season_scores WHERE guild = ? AND month = ?"
        f" ORDER BY {SEASON_SCORE} DESC LIMIT 2",
        (guild, month),
    )
    return str(leader) if best > second else None


def _known_today_as(db: Connection, guild: int, user: str, rival: str, day: str, now: float) -> str:
    """Return a rival's id, or their alias if they have deleted their data since today's last game.

    Or else deleting would make them a new player, from whom the day's points can be won again.
    """
    erasure = erasures.remembered(db, guild, rival, now)
    if erasure is None or erasure.alias is None:
        return rival
    select = "SELECT 1 FROM duels WHERE guild = ? AND user = ? AND rival = ? AND day = ?"
    have_met = db.execute(select, (guild, user, erasure.alias, day)).fetchone()
    return erasure.alias if have_met else rival


def _add_duel(db: Connection, guild: int, user: str, rival: str, day: str, margin: int) -> int:
    """Count one game against a rival. Return the point that it wins, if it does."""
    duel = Duel.of_one_game(margin)
    (above,) = db.execute(
        "INSERT INTO duels VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET above = above + excluded.above, level = level + excluded.level,"
        " below = below + excluded.below RETURNING above",
        (guild, user, rival, day, duel.above, duel.level, duel.below),
    ).fetchall()[0]
    return duel.above if above <= _MOST_POINTS_A_DAY else 0
