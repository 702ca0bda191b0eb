"""Work that is done whenever it is woken, one run at a time, and again until it succeeds."""

import logging
from collections.abc import Awaitable, Callable

from schimmel.clock import Alarm, Clock
from schimmel.errors import TryLater

log = logging.getLogger(__name__)

_RETRY_AFTER = (2, 5, 10, 30)


class Chore:
    def __init__(
        self, clock: Clock, owner: object, work: Callable[[], Awaitable[float | None]]
    ) -> None:
        """`work` returns when it next wants to run unwoken."""
        self._clock = clock
        self._owner = owner
        self._work = work
        self._alarm = Alarm(clock)
        self._awake = self._wanted = False
        self._failures = 0

    def wake(self) -> None:
        self._wanted = True
        if not self._awake:
            self._awake = True
            self._alarm.cancel()
            self._clock.spawn(self._run)

    async def _ring(self) -> None:
        self.wake()

    async def _run(self) -> None:
        try:
            self._wanted = True
            while self._wanted:
                self._wanted = False
                due = await self._work()
        except Exception as error:
            if not isinstance(error, TryLater):
                log.exception("An event failed, and will try again: %s", self._owner)
            wait = _RETRY_AFTER[min(self._failures, len(_RETRY_AFTER) - 1)]
            self._failures += 1
            self._alarm.set(self._clock.now() + wait, self._run)
            return
        self._awake, self._failures = False, 0
        if due is not None:
            self._alarm.set(due, self._ring)
