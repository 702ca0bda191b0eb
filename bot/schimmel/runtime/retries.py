"""Background work that is tried again when it fails."""

import logging
import math
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from schimmel.runtime.clock import Alarm, Clock
from schimmel.runtime.errors import TryLater

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Backoff:
    """How long to wait after the first failure in a row, after the second, and so on.

    The last wait repeats, until the failures have gone on for longer than its patience.
    """

    waits_seconds: tuple[float, ...]
    patience_seconds: float = math.inf

    def wait_after(self, failures: int) -> float:
        return self.waits_seconds[min(failures, len(self.waits_seconds)) - 1]


async def _do_without(fault: TryLater) -> None:
    pass


class Chore:
    """Runs `work` in the background whenever it is woken, one run at a time, until it succeeds.

    `work` raises `TryLater` for a fault that it expects. Any other exception is a bug, and is
    tried again too. The log gets a bug's trace each time, a fault's reason when the failures
    begin, and one line if it gives up. `on_give_up` then ends before `work` runs again.
    """

    def __init__(
        self,
        clock: Clock,
        work: Callable[[], Awaitable[object]],
        backoff: Backoff,
        *,
        what: str = "Background work",
        about: object,
        on_give_up: Callable[[TryLater], Coroutine[Any, Any, object]] = _do_without,
    ) -> None:
        """In the log, `what` begins the sentence, and `about` says where it happened."""
        self._clock = clock
        self._work = work
        self._backoff = backoff
        self._what = what
        self._about = about
        self._on_give_up = on_give_up
        self._alarm = Alarm(clock)  # for `wake_at`
        self._active = False  # it is running, or waiting to try again
        self._woken = False  # since the current run began
        self._failures = 0  # in a row
        self._failing_since = 0.0  # by the steady clock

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
            fault = await self._try(self._work)
            if fault is None:
                self._failures = 0
            elif self._will_try_again(fault):
                return
            else:
                self._failures = 0
                await self._try(partial(self._on_give_up, fault))
        self._active = False

    async def _try(self, work: Callable[[], Awaitable[object]]) -> TryLater | None:
        try:
            await work()
        except TryLater as fault:
            return fault
        except Exception:
            log.exception("%s failed: %s", self._what, self._about)
            return TryLater()
        return None

    def _will_try_again(self, fault: TryLater) -> bool:
        """Set the timer for the next try. Return False if its patience is at an end."""
        self._failures += 1
        if self._failures == 1:
            self._failing_since = self._clock.steady()
            if str(fault):
                log.warning("%s is held up (%s): %s", self._what, fault, self._about)
        failing_for = self._clock.steady() - self._failing_since
        if failing_for >= (fault.patience_seconds or self._backoff.patience_seconds):
            log.warning(
                "%s is given up after %d s (%s): %s", self._what, failing_for, fault, self._about
            )
            return False
        self._woken = True
        self._failing_since += fault.wait_seconds  # a wait that was asked of it costs no patience
        wait_seconds = max(self._backoff.wait_after(self._failures), fault.wait_seconds)
        self._clock.call_later(wait_seconds, self._run)
        return True
