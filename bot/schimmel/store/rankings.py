"""The leaderboard."""

from dataclasses import dataclass
from enum import StrEnum, auto
from sqlite3 import Connection

from schimmel.store import ledger

PAGE = 10


class Measure(StrEnum):
    COINS = auto()
    WINS = auto()


# The column, and the least score that earns a place.
_SCORES = {Measure.COINS: ("balance", 0), Measure.WINS: ("wins", 1)}


@dataclass(frozen=True, slots=True)
class Rung:
    place: int
    id: str
    name: str
    score: int


@dataclass(frozen=True, slots=True)
class Ranking:
    rungs: list[Rung]
    own: Rung | None
    page: int
    pages: int


def ranking(db: Connection, guild: int, measure: Measure, page: int, user: str) -> Ranking:
    """One page, counted from 1. Equal scores share a place."""
    column, least = _SCORES[measure]

    def above(score: int) -> int:
        (wallets,) = db.execute(
            "SELECT total(wallets) FROM ladder WHERE guild = ? AND measure = ? AND score > ?",
            (guild, column, score),
        ).fetchone()
        return int(wallets)

    pages = max(1, -(-above(least - 1) // PAGE))
    page = min(max(1, page), pages)
    ranked = f"SELECT user, name, {column} FROM accounts WHERE guild = ? AND {column} >= ?"
    rows = db.execute(
        f"{ranked} AND user IS NOT NULL ORDER BY {column} DESC, account LIMIT ? OFFSET ?",
        (guild, least, PAGE, (page - 1) * PAGE),
    ).fetchall()
    rungs: list[Rung] = []
    for position, (owner, name, score) in enumerate(rows, (page - 1) * PAGE + 1):
        if not rungs:
            place = above(score) + 1
        else:
            place = rungs[-1].place if score == rungs[-1].score else position
        rungs.append(Rung(place, owner, name, score))
    own = db.execute(f"{ranked} AND account = ?", (guild, least, ledger.wallet(user))).fetchone()
    return Ranking(rungs, Rung(above(own[2]) + 1, *own) if own else None, page, pages)
