"""Seasons and rankings follow from the games and the wallets, so they can be worked out again.

A closed month stands, and so do points won from someone who has deleted their data.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import permutations
from sqlite3 import Connection

from schimmel.game.state import ERASED_PREFIX, Game
from schimmel.runtime.zone_names import local_day
from schimmel.store import erasures, games, seasons, servers
from schimmel.store.seasons import MONTH_CHARACTERS, Duel

_LONGEST_MONTH_SECONDS = 33 * 86400  # with room for a time zone, and for a game's own length
_NO_GAMES = Duel(above=0, level=0, below=0)

# What the ladder should hold: a row for each wallet under each measure, and for each season score.
_RUNGS = """
    SELECT 'balance' AS measure, balance AS score FROM accounts WHERE guild = ?1 AND user NOT NULL
    UNION ALL SELECT 'wins', wins FROM accounts WHERE guild = ?1 AND user NOT NULL
    UNION ALL SELECT month, points * 1000000 + wins FROM season_scores WHERE guild = ?1
"""

_Correction = tuple[str, tuple[object, ...]]  # a statement and its values
_Duels = dict[tuple[str, str], dict[str, Duel]]  # by person and day, and then by rival


def disagreements(db: Connection, now: float) -> dict[int, list[str]]:
    """Name what does not follow from the games, for each server that has any such thing."""
    found = {}
    for guild in sorted(set(servers.all_ids(db)) - _servers_with_an_erasure(db)):
        if names := [name for name, find in _PARTS.items() if any(find(db, guild, now))]:
            found[guild] = names
    return found


def mend(db: Connection, guild: int, now: float) -> list[str]:
    """Work out again whatever disagrees in this server, and return a sentence on each part."""
    if guild in _servers_with_an_erasure(db):
        return []
    sentences = []
    for name, find in _PARTS.items():
        corrections = list(find(db, guild, now))
        for statement, values in corrections:
            db.execute(statement, values)
        if corrections:
            sentences.append(f"Worked out the {name} of server {guild} again from its games.")
    return sentences


def mend_all(db: Connection, now: float) -> list[str]:
    return [sentence for guild in servers.all_ids(db) for sentence in mend(db, guild, now)]


def _servers_with_an_erasure(db: Connection) -> set[int]:
    """These are left alone: their games and seasons agree again only when it is done."""
    return {job.guild for job in erasures.jobs(db)}


def _wins(db: Connection, guild: int, now: float) -> Iterator[_Correction]:
    rows = db.execute(
        """
        SELECT account, won FROM (
            SELECT account, wins, (
                SELECT count(*) FROM seats
                WHERE guild = accounts.guild AND user = accounts.user AND won AND staked
            ) AS won FROM accounts WHERE guild = ? AND user NOT NULL
        ) WHERE won != wins
        """,
        (guild,),
    )
    for account, won in rows:
        yield "UPDATE accounts SET wins = ? WHERE guild = ? AND account = ?", (won, guild, account)


def _ladder(db: Connection, guild: int, now: float) -> Iterator[_Correction]:
    # Taking one off for each rung must leave 0.
    wrong = db.execute(
        f"""
        SELECT 1 FROM (
            SELECT measure, score, wallets FROM ladder WHERE guild = ?1
            UNION ALL SELECT measure, score, -1 FROM ({_RUNGS})
        ) GROUP BY measure, score HAVING sum(wallets) != 0
        """,
        (guild,),
    )
    if wrong.fetchone() is not None:
        yield "DELETE FROM ladder WHERE guild = ?", (guild,)
        count = f"SELECT ?1, measure, score, count(*) FROM ({_RUNGS}) GROUP BY measure, score"
        yield f"INSERT INTO ladder {count}", (guild,)


@dataclass
class _Count:
    """What one server's games of the open months come to."""

    duels: _Duels = field(default_factory=lambda: defaultdict(dict))
    wins: Counter[tuple[str, str]] = field(default_factory=Counter)  # by person and month
    names: dict[str, str] = field(default_factory=dict)
    days_in_doubt: set[str] = field(default_factory=set)  # a game of theirs is lost
    unlisted: list[tuple[str, str]] = field(default_factory=list)  # games, with their day


class _OpenSeason:
    """One server's season in the months that are neither over nor crowned."""

    def __init__(self, db: Connection, guild: int, now: float) -> None:
        self._db = db
        self._guild = guild
        self._now = now
        self._this_month = seasons.month_at(db, guild, now)
        crowned = db.execute("SELECT month FROM crownings WHERE guild = ?", (guild,))
        self._crowned = {month for (month,) in crowned}
        self._duels = self._stored_duels()
        self._scores = self._stored_scores()
        rivals = {rival for duels in self._duels.values() for rival in duels}
        self._in_the_season = rivals.union(user for user, _ in (*self._duels, *self._scores))
        self._days_with_an_erasure = {
            day for (_, day), duels in self._duels.items() if any(map(_is_erased, duels))
        }

    def corrections(self) -> Iterator[_Correction]:
        count = self._count_games()
        for game, day in count.unlisted:
            yield "INSERT INTO season_games VALUES (?, ?, ?)", (self._guild, game, day)
        yield from self._correct_duels(count)
        yield from self._correct_scores(count)

    def _correct_duels(self, count: _Count) -> Iterator[_Correction]:
        for user, day in {**self._duels, **count.duels}:
            stored = self._duels[user, day]
            counted = count.duels[user, day]
            if day in count.days_in_doubt or _agree(stored=stored, counted=counted):
                continue
            whose = (self._guild, user, day)
            for rival in _named(stored):
                del stored[rival]
                delete = "DELETE FROM duels WHERE guild = ? AND user = ? AND day = ? AND rival = ?"
                yield delete, (*whose, rival)
            for rival, duel in _named(counted).items():
                stored[rival] = duel
                yield (
                    "INSERT INTO duels (guild, user, day, rival, above, level, below)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (*whose, rival, duel.above, duel.level, duel.below),
                )

    def _correct_scores(self, count: _Count) -> Iterator[_Correction]:
        points = Counter[tuple[str, str]]()
        for (user, day), duels in self._duels.items():
            points[user, day[:MONTH_CHARACTERS]] += sum(duel.points for duel in duels.values())
        months_in_doubt = {day[:MONTH_CHARACTERS] for day in count.days_in_doubt}
        for user, month in {**self._scores, **count.wins}:
            stored = self._scores.get((user, month))
            wins = count.wins[user, month]
            if month in months_in_doubt and stored is not None:
                _, wins = stored
            if stored != (points[user, month], wins):
                name = count.names.get(user, "")
                yield (
                    "INSERT INTO season_scores (guild, user, month, name, points, wins)"
                    " VALUES (?, ?, ?, ?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET points = excluded.points, wins = excluded.wins",
                    (self._guild, user, month, name, points[user, month], wins),
                )

    def _count_games(self) -> _Count:
        count = _Count()
        zone = servers.zone_name(self._db, self._guild)
        rows = self._db.execute(
            """
            SELECT game, day FROM season_games WHERE guild = ?1 AND day >= ?2
            UNION ALL SELECT id, NULL FROM games
            WHERE guild = ?1 AND outcome = 'finished' AND opened_at >= ?3
            AND NOT EXISTS (SELECT 1 FROM season_games WHERE guild = ?1 AND game = games.id)
            """,
            (self._guild, self._this_month, self._now - _LONGEST_MONTH_SECONDS),
        )
        for id, listed_day in rows:
            stored = games.get(self._db, self._guild, id)
            if stored is None:
                count.days_in_doubt.add(listed_day or self._this_month)
                continue
            day = listed_day or local_day(stored.game.moved_at, zone)
            if self._is_open(day) and seasons.seats_that_count(stored.game):
                self._count_game(count, stored.game, day)
                if listed_day is None:
                    count.unlisted.append((id, day))
        return count

    def _count_game(self, count: _Count, game: Game, day: str) -> None:
        users = {seat: self._who(game, seat, day) for seat in seasons.seats_that_count(game)}
        for seat, user in users.items():
            if not _is_erased(user):
                count.wins[user, day[:MONTH_CHARACTERS]] += seasons.is_a_win(game, seat)
                count.names[user] = game.players[seat].name
        for seat, other in permutations(users, 2):
            if not _is_erased(users[seat]):
                duels = count.duels[users[seat], day]
                duel = Duel.of_one_game(game.purses[seat] - game.purses[other])
                duels[users[other]] = duels.get(users[other], _NO_GAMES) + duel

    def _who(self, game: Game, seat: int, day: str) -> str:
        """Return a player's id, or an erased one if only old games still name them.

        Release 1.0.0 could stop an erasure at that point, and a recount must not undo it.
        """
        user = game.players[seat].id
        is_half_erased = user not in self._in_the_season and day in self._days_with_an_erasure
        return ERASED_PREFIX if is_half_erased else user

    def _is_open(self, day_or_month: str) -> bool:
        month = day_or_month[:MONTH_CHARACTERS]
        return month >= self._this_month and month not in self._crowned

    def _stored_duels(self) -> _Duels:
        found: _Duels = defaultdict(dict)
        select = "SELECT user, day, rival, above, level, below FROM duels WHERE guild = ?"
        for user, day, rival, *counts in self._db.execute(
            f"{select} AND day >= ?", (self._guild, self._this_month)
        ):
            if self._is_open(day):
                found[user, day][rival] = Duel(*counts)
        return found

    def _stored_scores(self) -> dict[tuple[str, str], tuple[int, int]]:
        """Return the points and the wins, by person and month."""
        rows = self._db.execute(
            "SELECT user, month, points, wins FROM season_scores WHERE guild = ? AND month >= ?",
            (self._guild, self._this_month),
        )
        return {
            (user, month): (points, wins)
            for user, month, points, wins in rows
            if self._is_open(month)
        }


def _agree(*, stored: dict[str, Duel], counted: dict[str, Duel]) -> bool:
    """Return whether one person's duels of a day follow from the games.

    Games do not tell who an erased rival was. So where there is one, the totals may decide.
    """
    if _named(stored) == _named(counted):
        return True
    same_totals = sum(stored.values(), _NO_GAMES) == sum(counted.values(), _NO_GAMES)
    return same_totals and any(map(_is_erased, stored))


def _named(duels: dict[str, Duel]) -> dict[str, Duel]:
    return {rival: duel for rival, duel in duels.items() if not _is_erased(rival)}


def _is_erased(user: str) -> bool:
    return user.startswith(ERASED_PREFIX)


def _season(db: Connection, guild: int, now: float) -> Iterator[_Correction]:
    return _OpenSeason(db, guild, now).corrections()


# The ladder counts the other two, so it comes last.
_PARTS: dict[str, Callable[[Connection, int, float], Iterator[_Correction]]] = {
    "season": _season,
    "ranking by wins": _wins,
    "leaderboard": _ladder,
}
