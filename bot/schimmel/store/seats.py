"""How each person fared in each game, and their statistics."""

from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.game import appraisal
from schimmel.game.pieces import Card
from schimmel.game.state import Ending, Game
from schimmel.store import wallets


@dataclass(frozen=True)
class Seat:
    user: str
    game: str
    finished: bool
    staked: bool
    won: bool = False
    profit: int = 0
    luck: float = 0
    bargain: float | None = None
    bargain_card: Card | None = None
    bargain_cost: int | None = None


@dataclass(frozen=True, slots=True)
class Statistics:
    games: int
    wins: int
    profit: int
    friendly_games: int
    friendly_wins: int
    event_games: int
    event_wins: int
    luck: float
    bargain: tuple[float, Card, int] | None


def of_game(game: Game) -> list[Seat]:
    """The people's seats in a game that is over."""
    staked, playing = not game.options.friendly, game.players if game.winners else ()
    # A row for everyone else whom it names, so that erasing them finds this game.
    seats = [Seat(user, game.id, False, staked) for user in game.people - {p.id for p in playing}]
    for seat, player in enumerate(playing):
        if player.computer:
            continue
        # Or two accounts could win a game every few seconds by walking out of it.
        won = seat in game.winners and not (staked and game.ending is Ending.DESERTED)
        profit = player.purse - game.options.stake
        best = max(appraisal.bargains(game, seat), default=(None, None, None))
        luck = appraisal.luck(game, seat)
        seats.append(Seat(player.id, game.id, True, staked, won, profit, luck, *best))
    return seats


def add(db: Connection, guild: int, seats: list[Seat]) -> None:
    for seat in seats:
        db.execute(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (guild, *vars(seat).values()),
        )
        if seat.won and seat.staked:
            wallets.add_win(db, guild, seat.user)


def delete(db: Connection, guild: int, user: str, game: str) -> None:
    db.execute("DELETE FROM seats WHERE guild = ? AND user = ? AND game = ?", (guild, user, game))


def statistics(db: Connection, guild: int, user: str) -> Statistics:
    mine = "FROM seats WHERE guild = ? AND user = ? AND finished"
    event = "(SELECT event IS NOT NULL FROM games WHERE guild = seats.guild AND id = game) AS event"
    *counts, luck = db.execute(
        "SELECT total(staked), total(won * staked), total(profit * staked),"
        " total(NOT staked AND NOT event), total(won AND NOT staked AND NOT event),"
        f" total(event), total(won * event), total(luck) FROM (SELECT *, {event} {mine})",
        (guild, user),
    ).fetchone()
    best = db.execute(
        f"SELECT bargain, bargain_card, bargain_cost {mine} AND bargain > 0"
        " ORDER BY bargain DESC LIMIT 1",
        (guild, user),
    ).fetchone()
    games, wins, profit, friendly, friendly_wins, events, event_wins = map(int, counts)
    bargain = (best[0], Card(best[1]), best[2]) if best else None
    return Statistics(
        games, wins, profit, friendly, friendly_wins, events, event_wins, luck, bargain
    )
