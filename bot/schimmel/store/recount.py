"""Seasons and rankings follow from the games and the wallets, so they can be worked out again.

A closed month stands, and so do points won from someone who has deleted their data.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from sqlite3 import Connection

from schimmel.game.state import ERASED_PREFIX, Game
from schimmel.runtime.zone_names import local_day
from schimmel.store import erasures, games, seasons, servers
from schimmel.store.seasons import MONTH_CHARACTERS, Duel
from schimmel.store.tally_sheet import Outing, TallySheet

_LONGEST_MONTH_SECONDS = 33 * 86400  # with room for a time zone, and for a game's own length
_NO_GAMES = Duel(above=0, level=0, below=0)

# What the ladder should hold: a row for each wallet under each measure, and for each season score.
_RUNGS = """
    SELECT 'balance' AS measure, balance AS score FROM accounts WHERE guild = ?1 AND user NOT NULL
    UNION ALL SELECT 'wins', wins FROM accounts WHERE guild = ?1 AND user NOT NULL
    UNION ALL SELECT month, points * 1000000 + wins FROM season_scores WHERE guild = ?1
"""

_Correction = tuple[str, tuple[object, ...]]  # a statement and its values
_Duels = dict[str, dict[str, Duel]]  # one person's, by day and then by rival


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


class _OpenSeason:
    """One server's season in the months that are neither over nor crowned."""

    def __init__(self, db: Connection, guild: int, now: float, sheet: TallySheet) -> None:
        self._db = db
        self._guild = guild
        self._now = now
        self._sheet = sheet
        self._this_month = seasons.month_at(db, guild, now)
        crowned = db.execute("SELECT month FROM crownings WHERE guild = ?", (guild,))
        self._crowned = {month for (month,) in crowned}
        self._days_with_an_erasure: set[str] = set()
        self._days_in_doubt: set[str] = set()  # a game of theirs is lost

    def corrections(self) -> Iterator[_Correction]:
        self._note_who_is_stored()
        yield from self._count_games()
        for user, outings in self._sheet.people():
            duels = self._stored_duels(user)
            yield from self._correct_duels(user, duels, outings)
            yield from self._correct_scores(user, duels, outings)

    def _note_who_is_stored(self) -> None:
        since = (self._guild, self._this_month)
        duels = "SELECT user, rival, day FROM duels WHERE guild = ? AND day >= ?"
        for user, rival, day in self._db.execute(duels, since):
            if self._is_open(day):
                self._sheet.add_known((user, rival))
                if _is_erased(rival):
                    self._days_with_an_erasure.add(day)
        scores = self._db.execute(
            "SELECT user, month FROM season_scores WHERE guild = ? AND month >= ?", since
        )
        self._sheet.add_known(user for user, month in scores if self._is_open(month))

    def _count_games(self) -> Iterator[_Correction]:
        """Put each game on the sheet, and list in the season any that is missing there."""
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
                self._days_in_doubt.add(listed_day or self._this_month)
                continue
            day = listed_day or local_day(stored.game.moved_at, zone)
            if self._is_open(day) and seasons.seats_that_count(stored.game):
                self._count_game(stored.game, day)
                if listed_day is None:
                    yield "INSERT INTO season_games VALUES (?, ?, ?)", (self._guild, id, day)

    def _count_game(self, game: Game, day: str) -> None:
        users = {seat: self._who(game, seat, day) for seat in seasons.seats_that_count(game)}
        for seat, user in users.items():
            if _is_erased(user):
                continue
            player = game.players[seat]
            margins = [
                (rival, player.purse - game.players[other].purse)
                for other, rival in users.items()
                if other != seat
            ]
            won = seasons.is_a_win(game, seat)
            self._sheet.add_outing(user, Outing(day, player.name, won, margins))

    def _who(self, game: Game, seat: int, day: str) -> str:
        """Return a player's id, or an erased one if only old games still name them.

        Release 1.0.0 could stop an erasure at that point, and a recount must not undo it.
        """
        user = game.players[seat].id
        is_half_erased = day in self._days_with_an_erasure and not self._sheet.knows(user)
        return ERASED_PREFIX if is_half_erased else user

    def _correct_duels(
        self, user: str, duels: _Duels, outings: list[Outing]
    ) -> Iterator[_Correction]:
        """Correct the stored `duels` in place too, because the scores follow from them."""
        counted_duels = _duels_of(outings)
        for day in sorted(duels.keys() | counted_duels.keys()):
            stored = duels[day]
            counted = counted_duels[day]
            if day in self._days_in_doubt or _agree(stored=stored, counted=counted):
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

    def _correct_scores(
        self, user: str, duels: _Duels, outings: list[Outing]
    ) -> Iterator[_Correction]:
        points = Counter[str]()
        for day, by_rival in duels.items():
            points[day[:MONTH_CHARACTERS]] += sum(duel.points for duel in by_rival.values())
        counted_wins = Counter[str]()
        for outing in outings:
            counted_wins[outing.day[:MONTH_CHARACTERS]] += outing.won
        scores = self._stored_scores(user)
        months_in_doubt = {day[:MONTH_CHARACTERS] for day in self._days_in_doubt}
        for month in sorted(scores.keys() | counted_wins.keys()):
            stored = scores.get(month)
            wins = counted_wins[month]
            if month in months_in_doubt and stored is not None:
                _, wins = stored
            if stored != (points[month], wins):
                name = outings[-1].name if outings else ""
                yield (
                    "INSERT INTO season_scores (guild, user, month, name, points, wins)"
                    " VALUES (?, ?, ?, ?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET points = excluded.points, wins = excluded.wins",
                    (self._guild, user, month, name, points[month], wins),
                )

    def _is_open(self, day_or_month: str) -> bool:
        month = day_or_month[:MONTH_CHARACTERS]
        return month >= self._this_month and month not in self._crowned

    def _stored_duels(self, user: str) -> _Duels:
        found: _Duels = defaultdict(dict)
        select = "SELECT day, rival, above, level, below FROM duels WHERE guild = ? AND user = ?"
        for day, rival, *counts in self._db.execute(select, (self._guild, user)):
            if self._is_open(day):
                found[day][rival] = Duel(*counts)
        return found

    def _stored_scores(self, user: str) -> dict[str, tuple[int, int]]:
        """Return the points and the wins, by month."""
        select = "SELECT month, points, wins FROM season_scores WHERE guild = ? AND user = ?"
        rows = self._db.execute(select, (self._guild, user))
        return {month: (points, wins) for month, points, wins in rows if self._is_open(month)}


def _duels_of(outings: list[Outing]) -> _Duels:
    duels: _Duels = defaultdict(dict)
    for outing in outings:
        by_rival = duels[outing.day]
        for rival, margin in outing.margins:
            by_rival[rival] = by_rival.get(rival, _NO_GAMES) + Duel.of_one_game(margin)
    return duels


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
    with closing(TallySheet()) as sheet:
        yield from _OpenSeason(db, guild, now, sheet).corrections()


# The ladder counts the other two, so it comes last.
_PARTS: dict[str, Callable[[Connection, int, float], Iterator[_Correction]]] = {
    "season": _season,
    "ranking by wins": _wins,
    "leaderboard": _ladder,
}
