"""How each person fared in each game, and their statistics."""

from dataclasses import dataclass
from sqlite3 import Connection, Row

from schimmel.game import review
from schimmel.game.pieces import Card
from schimmel.game.state import Ending, Game, Phase


@dataclass(frozen=True)
class Seat:
    """How one person fared in one game that is over."""

    user: str
    game: str
    finished: bool  # False if the game was cancelled, or names them though they did not play
    staked: bool
    won: bool = False
    profit: int = 0
    luck: float = 0
    bargain: float | None = None  # by how much their best lot was worth more than its price
    bargain_card: Card | None = None
    bargain_cost: int | None = None


@dataclass(frozen=True, slots=True)
class Statistics:
    """One person's finished games in a server. The first three fields count staked games."""

    games: int
    wins: int
    profit: int
    friendly_games: int
    friendly_wins: int
    event_games: int
    event_wins: int
    luck: float
    bargain: tuple[float, Card, int] | None  # their best: worth less price, card and price


def of_game(game: Game) -> list[Seat]:
    """List a seat for each person whom a game names. The game must be over."""
    staked = not game.options.friendly
    finishers = game.players if game.phase is Phase.FINISHED else ()
    # The others get a row too, so that erasing them finds this game.
    others = game.people - {player.id for player in finishers}
    seats = [Seat(user=user, game=game.id, finished=False, staked=staked) for user in others]
    luck = review.luck(game) if finishers else []
    for number, player in enumerate(finishers):
        if not player.computer:
            seats.append(_finished_seat(game, number, luck[number]))
    return seats


def _finished_seat(game: Game, number: int, luck: float) -> Seat:
    player = game.players[number]
    staked = not game.options.friendly
    bargains = review.bargains(game, number)
    bargain, card, cost = max(bargains, default=(None, None, None))
    return Seat(
        user=player.id,
        game=game.id,
        finished=True,
        staked=staked,
        won=number in game.winners and not (staked and game.ending is Ending.DESERTED),
        profit=player.purse - game.options.stake,
        luck=luck,
        bargain=bargain,
        bargain_card=card,
        bargain_cost=cost,
    )


def add(db: Connection, guild: int, seats: list[Seat]) -> None:
    for seat in seats:
        db.execute(
            "INSERT INTO seats VALUES (:guild, :user, :game, :finished, :staked, :won, :profit,"
            " :luck, :bargain, :bargain_card, :bargain_cost)",
            {"guild": guild, **vars(seat)},
        )


def delete(db: Connection, guild: int, user: str, game: str) -> None:
    db.execute("DELETE FROM seats WHERE guild = ? AND user = ? AND game = ?", (guild, user, game))


def delete_all(db: Connection, guild: int, user: str) -> None:
    db.execute("DELETE FROM seats WHERE guild = ? AND user = ?", (guild, user))


def statistics(db: Connection, guild: int, user: str) -> Statistics:
    cursor = db.execute(
        """
        SELECT
            total(staked) AS games,
            total(won AND staked) AS wins,
            total(iif(staked, profit, 0)) AS profit,
            total(NOT staked AND NOT in_event) AS friendly_games,
            total(won AND NOT staked AND NOT in_event) AS friendly_wins,
            total(in_event) AS event_games,
            total(won AND in_event) AS event_wins,
            total(luck) AS luck
        FROM (
            SELECT *, EXISTS (
                SELECT 1 FROM games
                WHERE guild = seats.guild AND id = seats.game AND event IS NOT NULL
            ) AS in_event
            FROM seats WHERE guild = ? AND user = ? AND finished
        )
        """,
        (guild, user),
    )
    totals = Row(cursor, cursor.fetchone())
    return Statistics(
        games=int(totals["games"]),
        wins=int(totals["wins"]),
        profit=int(totals["profit"]),
        friendly_games=int(totals["friendly_games"]),
        friendly_wins=int(totals["friendly_wins"]),
        event_games=int(totals["event_games"]),
        event_wins=int(totals["event_wins"]),
        luck=totals["luck"],
        bargain=_best_bargain(db, guild, user),
    )


def _best_bargain(db: Connection, guild: int, user: str) -> tuple[float, Card, int] | None:
    row = db.execute(
        "SELECT bargain, bargain_card, bargain_cost FROM seats"
        " WHERE guild = ? AND user = ? AND finished AND bargain >= 1"
        " ORDER BY bargain DESC LIMIT 1",
        (guild, user),
    ).fetchone()
    if row is None:
        return None
    bargain, card, cost = row
    return bargain, Card(card), cost
