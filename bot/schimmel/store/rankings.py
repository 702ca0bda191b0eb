"""The leaderboard: by coins, by wins, and by a season's points."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from sqlite3 import Connection

from schimmel.store import ledger

_RUNGS_A_PAGE = 10
SEASON_SCORE = "points * 1000000 + wins"  # as its index and the ladder have it
_SCORE_OF_A_POINT = 1_000_000


class Measure(StrEnum):
    COINS = auto()
    WINS = auto()
    SEASON = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class _Scale:
    """Where one ranking's scores are. Its fields are pieces of SQL."""

    table: str
    among: str  # which of its rows
    own: str  # which of those is the asker's
    score: str
    then_by: str  # the order of equal scores, which the index gives for nothing
    least_score: int  # that earns a place


_OF_WALLETS = {"table": "accounts", "among": "user IS NOT NULL", "own": "account = :wallet"}
_SCALES = {
    Measure.COINS: _Scale(**_OF_WALLETS, score="balance", then_by="account", least_score=0),
    Measure.WINS: _Scale(**_OF_WALLETS, score="wins", then_by="account", least_score=1),
    Measure.SEASON: _Scale(
        table="season_scores",
        among="month = :in_ladder",
        own="user = :user",
        score=SEASON_SCORE,
        then_by="user",
        least_score=1,
    ),
}


@dataclass(frozen=True, slots=True)
class Rung:
    """One person's line on the leaderboard."""

    place: int
    id: str
    name: str
    score: int

    @property
    def points_and_wins(self) -> tuple[int, int]:
        """The two parts of a season's score."""
        return divmod(self.score, _SCORE_OF_A_POINT)


@dataclass(frozen=True, slots=True)
class Ranking:
    """One page of the leaderboard."""

    rungs: list[Rung]
    own: Rung | None  # of the person who asked, on whichever page, if they have a place
    page: int
    pages: int


def ranking(
    db: Connection, guild: int, measure: Measure, page: int, user: str, month: str = ""
) -> Ranking:
    """Return a page, counted from 1, or the nearest that exists. Equal scores share a place.

    The season is that of `month`.
    """
    board = _Board(db, guild, measure, month)
    pages = max(1, math.ceil(board.count_ranked() / _RUNGS_A_PAGE))
    page = min(max(1, page), pages)
    return Ranking(rungs=board.page(page), own=board.rung_of(user), page=page, pages=pages)


def podium(db: Connection, guild: int, month: str) -> list[Rung]:
    """Return those in a season's first three places who have a point, and were not passed over."""
    rows = db.execute(
        f"SELECT user, name, {SEASON_SCORE} FROM season_scores"
        " WHERE guild = ? AND month = ? AND points > 0 AND NOT passed_over"
        f" ORDER BY {SEASON_SCORE} DESC, user LIMIT ?",
        (guild, month, _RUNGS_A_PAGE),
    ).fetchall()
    scores = [score for _, _, score in rows]
    rungs = [Rung(scores.index(score) + 1, user, name, score) for user, name, score in rows]
    return [rung for rung in rungs if rung.place <= 3]


def last_month_with_points(db: Connection, guild: int, before: str) -> str | None:
    (month,) = db.execute(
        "SELECT max(measure) FROM ladder"
        " WHERE guild = ? AND measure < ? AND score >= ? AND wallets > 0",
        (guild, before, _SCORE_OF_A_POINT),
    ).fetchone()
    return None if month is None else str(month)


def champions(db: Connection, guild: int, before: str, most: int) -> dict[str, list[Rung]]:
    """Return the champions of the latest months before this one. They may share the title."""
    found: dict[str, list[Rung]] = {}
    while len(found) < most and (month := last_month_with_points(db, guild, before)):
        if firsts := [rung for rung in podium(db, guild, month) if rung.place == 1]:
            found[month] = firsts
        before = month
    return found


class _Board:
    """One ranking of one server."""

    def __init__(self, db: Connection, guild: int, measure: Measure, month: str) -> None:
        self._db = db
        self._scale = scale = _SCALES[measure]
        self._rows = (
            f"SELECT user, name, {scale.score} FROM {scale.table}"
            f" WHERE guild = :guild AND {scale.among} AND {scale.score} >= {scale.least_score}"
        )
        in_ladder = month if measure is Measure.SEASON else scale.score
        self._values = {"guild": guild, "in_ladder": in_ladder}

    def count_ranked(self) -> int:
        return self._count_above(self._scale.least_score - 1)

    def page(self, page: int) -> list[Rung]:
        on_earlier_pages = (page - 1) * _RUNGS_A_PAGE
        rows = self._db.execute(
            f"{self._rows} ORDER BY {self._scale.score} DESC, {self._scale.then_by}"
            f" LIMIT {_RUNGS_A_PAGE} OFFSET :offset",
            self._values | {"offset": on_earlier_pages},
        ).fetchall()
        rungs: list[Rung] = []
        for position, (user, name, score) in enumerate(rows, start=on_earlier_pages + 1):
            if not rungs:
                place = self._count_above(score) + 1  # a tie may begin on an earlier page
            elif score == rungs[-1].score:
                place = rungs[-1].place
            else:
                place = position
            rungs.append(Rung(place=place, id=user, name=name, score=score))
        return rungs

    def rung_of(self, user: str) -> Rung | None:
        values = self._values | {"user": user, "wallet": ledger.wallet(user)}
        row = self._db.execute(f"{self._rows} AND {self._scale.own}", values).fetchone()
        if row is None:
            return None
        _, name, score = row
        return Rung(place=self._count_above(score) + 1, id=user, name=name, score=score)

    def _count_above(self, score: int) -> int:
        """Count those with a higher score. It reads a row for each score, not each person."""
        (people,) = self._db.execute(
            "SELECT total(wallets) FROM ladder"
            " WHERE guild = :guild AND measure = :in_ladder AND score > :score",
            self._values | {"score": score},
        ).fetchone()
        return int(people)
