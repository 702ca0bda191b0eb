"""The running score of games that follow each other."""

from dataclasses import replace

from schimmel.game.state import Game, Score


def scores(game: Game) -> tuple[Score, ...]:
    """The evening so far, with this game if it is finished. Best first: by wins, then by coins."""
    found = {score.id: score for score in (game.evening.scores if game.evening else ())}
    for seat, player in enumerate(game.players if game.winners else ()):
        before = found.get(player.id, Score(player.id, player.name))
        wins, gain = before.wins + (seat in game.winners), player.purse - game.options.stake
        found[player.id] = Score(player.id, player.name, wins, before.coins + gain)
    return tuple(sorted(found.values(), key=lambda score: (-score.wins, -score.coins)))


def erase(game: Game, user: str, alias: str) -> Game:
    """Put a nameless stranger in someone's seat, and in their place in the score."""
    if (seat := game.seat_of(user)) is not None:
        game = game.with_player(seat, id=alias, name="")
    if game.evening is None:
        return game
    kept = (replace(s, id=alias, name="") if s.id == user else s for s in game.evening.scores)
    invited = tuple(one for one in game.evening.invited if one != user)
    return replace(game, evening=replace(game.evening, scores=tuple(kept), invited=invited))
