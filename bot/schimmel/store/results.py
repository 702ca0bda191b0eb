"""All that is stored, beside the game itself, when a game ends."""

from dataclasses import replace
from sqlite3 import Connection

from schimmel.game.state import Ending, Game, Phase
from schimmel.store import call_list, crownings, events, games, rankings, seasons, seats, wallets
from schimmel.store.games import StoredGame


def record(db: Connection, ended: StoredGame, results: list[seats.Seat]) -> Game:
    """Count a game that has just been saved as over. Return it with what it did to the season."""
    game = ended.game
    guild = ended.guild
    seats.add(db, guild, results)
    for winner in _ranked_winners(game):
        wallets.add_win(db, guild, winner)
    if game.ending is Ending.CALLED_OFF:
        call_list.take_back(db, ended.channel, game.id)
    season = seasons.add(db, guild, game) if game.phase is Phase.FINISHED else None
    if season is None:
        return game
    game = replace(game, season=season)
    games.rewrite(db, guild, game)
    if last_season := rankings.last_month_with_points(db, guild, before=season.month):
        # An event's table is in a thread, which few would read.
        channel = events.channel_of(db, guild, ended.event) or ended.channel
        crownings.owe(db, guild, last_season, channel)
    return game


def _ranked_winners(game: Game) -> list[str]:
    """Return the winners of a staked game who stayed, and against whom someone made a move."""
    movers = {player.id for player in game.players if player.acted}
    winners = [] if game.options.friendly else [game.players[seat] for seat in game.winners]
    return [winner.id for winner in winners if not winner.left and movers - {winner.id}]
