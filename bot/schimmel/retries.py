"""The one way to try again. All background work that can fail is a `Chore`."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from schimmel.clock import Alarm, Clock
from schimmel.errors import TryLater

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Backoff:
    """How long to wait after the first failure in a row, after the second, and so on.

    When the waits are used up the last one repeats, unless the chore `gives_up` there.
    """

    waits_seconds: tuple[float, ...]
    gives_up: bool = False

    def wait_after(self, failures: int) -> float | None:
        """Return the seconds until the next try, or None if there is to be none."""
        if failures <= len(self.waits_seconds):
            return self.waits_seconds[failures - 1]
        if self.gives_up:
            return None
        return self.waits_seconds[-1]


class Chore:
    """Runs `work` in the background whenever it is woken, one run at a time, until it succeeds.

    `work` raises `TryLater` for a fault that it expects, and logs that itself if it is news. Any
    other exception is a bug, which is logged here with `about`. Both are tried again.
    """

    def __init__(
        self,
        clock: Clock,
        work: Callable[[], Awaitable[object]],
        backoff: Backoff,
        *,
        about: object,
        on_give_up: Callable[[], object] = lambda: None,
    ) -> None:
        self._clock = clock
        self._work = work
        self._backoff = backoff
        self._about = about
        self._on_give_up = on_give_up
        self._alarm = Alarm(clock)  # for `wake_at`
        self._active = False  # it is running, or waiting to try again
        self._woken = False  # since the current run began
        self._failures = 0  # in a row

    @property
    def failing(self) -> bool:
        """Whether the last run failed."""
        return self._failures > 0

    def wake(self) -> None:
        """Have `work` run once more from its start. This does not cut a back-off short."""
        self._alarm.cancel()
        self._woken = True
        if not self._active:
            self._active = True
            self._clock.spawn(self._run)

    def wake_at(self, when: float) -> None:
        """Wake it at this time, unless it is woken before. `work` may call this for itself."""
        if not self._woken:
            self._alarm.set(when, self._ring)

    async def _ring(self) -> None:
        self.wake()

    async def _run(self) -> None:
        while self._woken:
            self._woken = False
            try:
                await self._work()
            except TryLater:
                self._back_off()
                return
            except Exception:
                log.exception("Background work failed: %s", self._about)
                self._back_off()
                return
            self._failures = 0
        self._active = False

    def _back_off(self) -> None:
        self._failures += 1
        wait = self._backoff.wait_after(self._failures)
        if wait is None:
            self._give_up()
        else:
            self._woken = True
            self._clock.call_later(wait, self._run)

    def _give_up(self) -> None:
        self._active = False
        self._woken = False
        self._failures = 0
        self._on_give_up()
