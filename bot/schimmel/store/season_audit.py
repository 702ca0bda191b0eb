"""Checks the seasons, by working them out again from the stored games."""

from collections.abc import Iterator
from contextlib import closing
from itertools import permutations
from sqlite3 import Connection

from schimmel.game.state import ERASED_PREFIX, Game, Player
from schimmel.store import games, schema, seasons, servers


def faults(db: Connection) -> Iterator[str]:
    for guild in servers.all_ids(db):
        if not (_points_follow_from_duels(db, guild) and _the_rest_follows_from_games(db, guild)):
            yield f"server {guild}: the season does not follow from the games"


def _points_follow_from_duels(db: Connection, guild: int) -> bool:
    # Taking one point off for each day's duel that was won must leave 0.
    wrong = db.execute(
        """
        SELECT 1 FROM (
            SELECT user, month, points FROM season_scores WHERE guild = ?1
            UNION ALL SELECT user, substr(day, 1, ?2), -1 FROM duels
                WHERE guild = ?1 AND above > below
        ) GROUP BY user, month HAVING sum(points) != 0
        """,
        (guild, seasons.MONTH_CHARACTERS),
    )
    return wrong.fetchone() is None


def _the_rest_follows_from_games(db: Connection, guild: int) -> bool:
    """Count the duels and the wins again, and take off those that are stored: 0 must be left.

    The sheet on which they are counted is a temporary file, so a long history needs no more memory.
    """
    with closing(schema.scratch()) as sheet:
        sheet.execute("BEGIN")  # a commit for each row would be slow
        sheet.execute("CREATE TABLE duels (user, rival, day, above, level, below)")
        sheet.execute("CREATE TABLE wins (user, month, wins)")
        for id, day in db.execute("SELECT game, day FROM season_games WHERE guild = ?", (guild,)):
            stored = games.get(db, guild, id)
            if stored is None:
                return True  # it is unreadable or deleted, so there is nothing to compare with
            _count(sheet, stored.game, _movers(db, guild, stored.game), day)
        _take_off_what_is_stored(sheet, db, guild)
        return _leaves_nothing(sheet)


def _movers(db: Connection, guild: int, game: Game) -> list[Player]:
    """Return the players who made a move, and who are still in the season.

    An erasure takes someone out of the season first, so their games may still name them.
    """
    return [
        player
        for player in game.players
        if player.acted and seasons.of_player(db, guild, player.id)
    ]


def _count(sheet: Connection, game: Game, movers: list[Player], day: str) -> None:
    for player in movers:
        if player.purse == max(game.purses):
            month = day[: seasons.MONTH_CHARACTERS]
            sheet.execute("INSERT INTO wins VALUES (?, ?, 1)", (player.id, month))
    for player, rival in permutations(movers, 2):
        duel = seasons.Duel.of_one_game(player.purse - rival.purse)
        sheet.execute(
            "INSERT INTO duels VALUES (?, ?, ?, ?, ?, ?)",
            (player.id, rival.id, day, duel.above, duel.level, duel.below),
        )


def _take_off_what_is_stored(sheet: Connection, db: Connection, guild: int) -> None:
    duels = db.execute(
        "SELECT user, rival, day, -above, -level, -below FROM duels"
        " WHERE guild = ? AND rival NOT GLOB ?",
        (guild, f"{ERASED_PREFIX}*"),
    )
    sheet.executemany("INSERT INTO duels VALUES (?, ?, ?, ?, ?, ?)", duels)
    wins = db.execute("SELECT user, month, -wins FROM season_scores WHERE guild = ?", (guild,))
    sheet.executemany("INSERT INTO wins VALUES (?, ?, ?)", wins)


def _leaves_nothing(sheet: Connection) -> bool:
    left = sheet.execute(
        """
        SELECT 1 FROM duels GROUP BY user, rival, day
            HAVING sum(above) != 0 OR sum(level) != 0 OR sum(below) != 0
        UNION ALL SELECT 1 FROM wins GROUP BY user, month HAVING sum(wins) != 0
        """
    )
    return left.fetchone() is None
