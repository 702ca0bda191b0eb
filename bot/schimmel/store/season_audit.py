"""Checks the seasons, by working them out again from the stored games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations
from sqlite3 import Connection

from schimmel.game.state import ERASED_PREFIX
from schimmel.store import games, servers

_MONTH_CHARACTERS = len("2027-12")

_Duels = dict[tuple[str, str, str], list[int]]  # by user, rival and day: above, level and below
_ByUserAndMonth = Counter[tuple[str, str]]


def faults(db: Connection) -> Iterator[str]:
    for guild in servers.all_ids(db):
        if not _is_right(db, guild):
            yield f"server {guild}: the season does not follow from the games"


def _is_right(db: Connection, guild: int) -> bool:
    """Someone who is being erased leaves the season first, and then each of their games."""
    stored: _Duels = {}
    points = _ByUserAndMonth()
    select = "SELECT user, rival, day, above, level, below FROM duels WHERE guild = ?"
    for user, rival, day, above, level, below in db.execute(select, (guild,)):
        if above > below:
            points[user, day[:_MONTH_CHARACTERS]] += 1
        if not rival.startswith(ERASED_PREFIX):
            stored[user, rival, day] = [above, level, below]

    select = "SELECT user, month, points, wins FROM season_scores WHERE guild = ?"
    scores = {(user, month): rest for user, month, *rest in db.execute(select, (guild,))}
    worked_out = _from_the_games(db, guild, {user for user, _ in scores})
    if worked_out is None:
        return all(score[0] == points[key] for key, score in scores.items())
    duels, wins = worked_out
    all_scored = all(key in scores for key in (*points, *wins))
    right_scores = all(score == [points[key], wins[key]] for key, score in scores.items())
    return stored == duels and all_scored and right_scores


def _from_the_games(
    db: Connection, guild: int, people: set[str]
) -> tuple[_Duels, _ByUserAndMonth] | None:
    """Return the duels and the wins, or None if one of the games is unreadable or deleted."""
    duels: _Duels = defaultdict(lambda: [0, 0, 0])
    wins = _ByUserAndMonth()
    for id, day in db.execute("SELECT game, day FROM season_games WHERE guild = ?", (guild,)):
        stored = games.get(db, guild, id)
        if stored is None:
            return None
        players = stored.game.players
        movers = [player for player in players if player.acted and player.id in people]
        for player in movers:
            if player.purse == max(other.purse for other in players):
                wins[player.id, day[:_MONTH_CHARACTERS]] += 1
        for player, rival in permutations(movers, 2):
            above_level_below = duels[player.id, rival.id, day]
            if player.purse > rival.purse:
                above_level_below[0] += 1
            elif player.purse == rival.purse:
                above_level_below[1] += 1
            else:
                above_level_below[2] += 1
    return duels, wins
