"""How often one person may do something."""

from dataclasses import dataclass

from schimmel.runtime.clock import Clock


@dataclass(slots=True)
class _Period:
    ends_at: float  # by the steady clock
    uses: int = 0


class Cooldown:
    """Allows each user so many `times` in a period of `seconds`, which their first use begins.

    discord.py's decorator knows only commands, and only the wall clock.
    """

    def __init__(self, clock: Clock, times: int, seconds: float) -> None:
        self._clock = clock
        self._times = times
        self._seconds = seconds
        self._periods: dict[int, _Period] = {}  # by user, the oldest first

    def try_use(self, user: int) -> float | None:
        """Count a use and return None. If the user has none left, return the seconds to wait."""
        now = self._clock.steady()
        self._forget_ended_periods(now)
        period = self._periods.setdefault(user, _Period(ends_at=now + self._seconds))
        if period.uses >= self._times:
            return period.ends_at - now
        period.uses += 1
        return None

    def _forget_ended_periods(self, now: float) -> None:
        while self._periods:
            user, oldest = next(iter(self._periods.items()))
            if oldest.ends_at > now:
                return
            del self._periods[user]
