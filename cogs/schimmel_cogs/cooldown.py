"""How often one person may do something."""

from discord import app_commands

from schimmel.clock import Clock

# At a period's very last instant, discord.py would refuse with no seconds to wait.
_END_EARLY_SECONDS = 0.001


class Cooldown:
    """Allows each user so many `times` in a period of `seconds`, which their first use begins.

    discord.py does the counting. Its decorator is not used, because that knows only commands and
    only the wall clock.
    """

    def __init__(self, clock: Clock, times: int, seconds: float) -> None:
        self._clock = clock
        self._times = times
        self._seconds = seconds
        self._periods: dict[int, app_commands.Cooldown] = {}  # by user, the oldest first

    def try_use(self, user: int) -> float | None:
        """Count a use and return None. If the user has none left, return the seconds to wait."""
        now = self._clock.steady()
        self._forget_ended_periods(now)
        if user not in self._periods:
            self._periods[user] = app_commands.Cooldown(rate=self._times, per=self._seconds)
        return self._periods[user].update_rate_limit(now)

    def _forget_ended_periods(self, now: float) -> None:
        while self._periods:
            user, oldest = next(iter(self._periods.items()))
            uses_left = oldest.get_tokens(now + _END_EARLY_SECONDS)
            if uses_left < self._times:
                return
            del self._periods[user]
