"""All that is stored, beside the game itself, when a game ends."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from schimmel.game.state import Game, Phase
from schimmel.store import games, rankings, seasons, seats
from schimmel.store.rankings import Rung


@dataclass(frozen=True, slots=True)
class Crowning:
    """Last month's podium, which the first result of a new month brings."""

    month: str
    podium: list[Rung]


def record(
    db: Connection, guild: int, game: Game, results: list[seats.Seat]
) -> tuple[Game, Crowning | None]:
    """Count a game that has just been saved as over. Return it with what it did to the season."""
    seats.add(db, guild, results)
    if game.phase is not Phase.FINISHED:
        return game, None
    if points := seasons.add(db, guild, game):
        game = replace(game, season_points=points)
        games.rewrite(db, guild, game)
    last_month = seasons.month_before(seasons.month_at(db, guild, game.moved_at))
    if not seasons.claim_crowning(db, guild, last_month):
        return game, None
    podium = rankings.podium(db, guild, last_month)
    return game, Crowning(last_month, podium) if podium else None
