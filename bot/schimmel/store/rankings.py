"""The leaderboard."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from sqlite3 import Connection

from schimmel.store import ledger

_RUNGS_A_PAGE = 10


class Measure(StrEnum):
    COINS = auto()
    WINS = auto()


@dataclass(frozen=True, slots=True)
class _Scale:
    column: str  # of `accounts`; the `ladder` table calls the measure by the same name
    least_score: int  # that earns a place


_SCALES = {
    Measure.COINS: _Scale(column="balance", least_score=0),
    Measure.WINS: _Scale(column="wins", least_score=1),
}


@dataclass(frozen=True, slots=True)
class Rung:
    """One person's line on the leaderboard."""

    place: int
    id: str
    name: str
    score: int


@dataclass(frozen=True, slots=True)
class Ranking:
    """One page of the leaderboard."""

    rungs: list[Rung]
    own: Rung | None  # of the person who asked, on whichever page, if they have a place
    page: int
    pages: int


def ranking(db: Connection, guild: int, measure: Measure, page: int, user: str) -> Ranking:
    """Return a page, counted from 1, or the nearest that exists. Equal scores share a place."""
    scale = _SCALES[measure]
    ranked_wallets = _count_above(db, guild, scale, scale.least_score - 1)
    pages = max(1, math.ceil(ranked_wallets / _RUNGS_A_PAGE))
    page = min(max(1, page), pages)
    return Ranking(
        rungs=_rungs_on_page(db, guild, scale, page),
        own=_rung_of(db, guild, scale, user),
        page=page,
        pages=pages,
    )


def _rungs_on_page(db: Connection, guild: int, scale: _Scale, page: int) -> list[Rung]:
    on_earlier_pages = (page - 1) * _RUNGS_A_PAGE
    rows = db.execute(
        f"SELECT user, name, {scale.column} FROM accounts"
        f" WHERE guild = ? AND {scale.column} >= ? AND user IS NOT NULL"
        f" ORDER BY {scale.column} DESC, account LIMIT ? OFFSET ?",
        (guild, scale.least_score, _RUNGS_A_PAGE, on_earlier_pages),
    ).fetchall()
    rungs: list[Rung] = []
    for position, (user, name, score) in enumerate(rows, start=on_earlier_pages + 1):
        if not rungs:
            place = _count_above(db, guild, scale, score) + 1  # a tie may begin on an earlier page
        elif score == rungs[-1].score:
            place = rungs[-1].place
        else:
            place = position
        rungs.append(Rung(place=place, id=user, name=name, score=score))
    return rungs


def _rung_of(db: Connection, guild: int, scale: _Scale, user: str) -> Rung | None:
    row = db.execute(
        f"SELECT name, {scale.column} FROM accounts"
        f" WHERE guild = ? AND {scale.column} >= ? AND account = ?",
        (guild, scale.least_score, ledger.wallet(user)),
    ).fetchone()
    if row is None:
        return None
    name, score = row
    place = _count_above(db, guild, scale, score) + 1
    return Rung(place=place, id=user, name=name, score=score)


def _count_above(db: Connection, guild: int, scale: _Scale, score: int) -> int:
    """Count the wallets with a higher score. It reads a row for each score, not each wallet."""
    (wallets,) = db.execute(
        "SELECT total(wallets) FROM ladder WHERE guild = ? AND measure = ? AND score > ?",
        (guild, scale.column, score),
    ).fetchone()
    return int(wallets)
