"""How often one person may do something. discord.py's own runs on the wall clock."""

from schimmel.clock import Clock


class Cooldown:
    def __init__(self, clock: Clock, times: int, seconds: float) -> None:
        self._clock = clock
        self._times = times
        self._seconds = seconds
        self._uses: dict[int, list[float]] = {}  # the longest idle person first

    def try_use(self, user: int) -> float | None:
        """Count a use and return None, or return the seconds until there can be one."""
        now = self._clock.steady()
        while (
            self._uses and self._uses[oldest := next(iter(self._uses))][-1] + self._seconds <= now
        ):
            del self._uses[oldest]
        recent = [when for when in self._uses.get(user, ()) if when + self._seconds > now]
        if len(recent) >= self._times:
            return recent[0] + self._seconds - now
        self._uses.pop(user, None)
        self._uses[user] = [*recent, now]
        return None
