"""Redraws a board when its words change with time alone, such as for "going once"."""

from collections.abc import Callable

from schimmel.game.state import CANCEL_REQUEST_SECONDS, Game
from schimmel.runtime.clock import Alarm, Clock
from schimmel.views.board import gavel_warnings


class Countdown:
    def __init__(self, clock: Clock, redraw: Callable[[], None]) -> None:
        self._clock = clock
        self._redraw = redraw
        self._alarm = Alarm(clock)

    def follow(self, game: Game) -> None:
        """Redraw at each such time that this state of the game has left, and at no other."""

        async def ring() -> None:
            self._redraw()
            self.follow(game)

        now = self._clock.now()
        coming = [when for when in _times(game) if when > now]
        if coming and not game.over:
            self._alarm.set(min(coming), ring)
        else:
            self._alarm.cancel()


def _times(game: Game) -> list[float]:
    """Return the gavel's warnings, and when each request to cancel lapses."""
    times = list(gavel_warnings(game))
    for player in game.players:
        if player.asked_to_cancel is not None:
            times.append(player.asked_to_cancel + CANCEL_REQUEST_SECONDS)
    return times
