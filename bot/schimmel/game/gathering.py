"""A tournament table waits for its players: before its first lot, and after an outage."""

from dataclasses import replace

from schimmel.game.state import Game, Phase

LONG_ABSENCE_SECONDS = 60  # after the bot has been away for longer, players are called back


def awaited(game: Game) -> list[int]:
    """Return the seats of those who have yet to give a sign of life."""
    return [seat for seat, one in enumerate(game.players) if not one.arrived and not one.left]


def recall(game: Game) -> Game:
    """Wait for everyone again, but for those whose throws the bot is making anyway."""
    players = tuple(replace(player, arrived=player.auto_roll) for player in game.players)
    return replace(game, players=players, gathering=True, recalls=game.recalls + 1)


def wait_seconds(game: Game) -> float:
    clocks = game.options.clocks
    return clocks.recall if game.recalls else clocks.gathering


def fresh_clock(game: Game, now: float) -> Game:
    """Restart the wait. It does not count against the time allowed for the throws."""
    until = now + wait_seconds(game)
    if game.phase is Phase.THROWING:
        return replace(
            game, deadline=until, limit=game.limit + until - game.moved_at, reminded=False
        )
    return replace(game, deadline=until, limit=until)
