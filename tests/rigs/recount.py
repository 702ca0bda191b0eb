"""The rankings, worked out again from the stored games, and compared with those that are kept."""

from collections import Counter
from itertools import permutations

from schimmel.game.state import ERASED_PREFIX
from schimmel.store import games, servers


def disagreements(db):
    """Name each tally that is wrong. Points that an earlier release gave follow another rule."""
    wrong = []
    for guild in servers.all_ids(db):
        finished = [one.game for one in games.of_server(db, guild) if one.game.winners]
        points, wins, duels = _seasons(finished)
        for name, counted, select in (
            ("points", points, "SELECT user, month, points FROM season_scores"),
            ("games won", wins, "SELECT user, month, wins FROM season_scores"),
            ("duels", duels, "SELECT user, rival, above FROM duels"),
        ):
            rows = db.execute(f"{select} WHERE guild = ?", (guild,))
            if counted != Counter({(user, key): count for user, key, count in rows}):
                wrong.append(name)
        rows = db.execute("SELECT user, wins FROM accounts WHERE guild = ? AND wins", (guild,))
        if dict(rows.fetchall()) != _ranked_wins(finished):
            wrong.append("ranking by wins")
    return wrong + disagreements_of_any_release(db)


def disagreements_of_any_release(db):
    rungs_amiss = db.execute(
        """
        SELECT 1 FROM (
            SELECT guild, measure, score, wallets FROM ladder
            UNION ALL SELECT guild, 'balance', balance, -1 FROM accounts WHERE user NOT NULL
            UNION ALL SELECT guild, 'wins', wins, -1 FROM accounts WHERE user NOT NULL
            UNION ALL SELECT guild, month, points * 1000000 + wins, -1 FROM season_scores
        ) GROUP BY guild, measure, score HAVING sum(wallets) != 0
        """
    )
    return ["ladder"] if rungs_amiss.fetchall() else []


def _ranked_wins(finished):
    return Counter(
        one.id
        for game in finished
        for one in game.players
        if one.purse == max(game.purses) and not one.id.startswith(ERASED_PREFIX)
        if not game.options.friendly and not one.left
        if any(other.acted for other in game.players if other is not one)
    )


def _seasons(finished):
    points, wins, duels = Counter(), Counter(), Counter()
    for game in finished:
        movers = [one for one in game.players if one.acted and not one.computer]
        if len(movers) < 2:
            continue
        all_left = game.ending == "deserted"
        named = [one for one in movers if not one.id.startswith(ERASED_PREFIX)]
        for one in named:
            if one.purse == max(game.purses) and not all_left:
                points[one.id, game.season.month] += sum(o.purse < one.purse for o in movers)
                wins[one.id, game.season.month] += 1
        for one, rival in permutations(named, 2):
            duels[one.id, rival.id] += one.purse > rival.purse
    return points, wins, duels
