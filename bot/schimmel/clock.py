"""Time and background work, behind one small interface so that tests and the demo can steer it."""

import asyncio
import heapq
import itertools
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

log = logging.getLogger(__name__)

Job = Callable[[], Coroutine[Any, Any, object]]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, job: Job) -> Timer:
        return asyncio.get_running_loop().call_later(when - self.now(), self.spawn, job)

    def spawn(self, job: Job) -> None:
        if not self._stopped:
            task = asyncio.create_task(job())
            self._tasks.add(task)
            task.add_done_callback(self._finished)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


class Alarm:
    """A timer for one job, which setting again replaces."""

    __slots__ = ("_clock", "_timer")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: Timer | None = None

    def set(self, when: float, job: Job) -> None:
        self.cancel()
        self._timer = self._clock.call_at(when, job)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


@dataclass(order=True)
class _ManualTimer:
    when: float
    order: int
    job: Job | None = field(compare=False)

    def cancel(self) -> None:
        self.job = None


class ManualClock(Clock):
    """Stands still until it is told to move."""

    def __init__(self, now: float) -> None:
        super().__init__()
        self._now = now
        self._timers: list[_ManualTimer] = []
        self._order = itertools.count()

    def now(self) -> float:
        return self._now

    def call_at(self, when: float, job: Job) -> Timer:
        timer = _ManualTimer(when, next(self._order), job)
        heapq.heappush(self._timers, timer)
        return timer

    async def advance(self, seconds: float = 0) -> None:
        """Run each timer that falls due, in order, and wait for the work that it starts."""
        until = self._now + seconds
        while True:
            while self._tasks:
                await asyncio.wait(self._tasks)
            if not self._timers or self._timers[0].when > until:
                break
            timer = heapq.heappop(self._timers)
            if timer.job:
                self._now = max(self._now, timer.when)
                self.spawn(timer.job)
        self._now = until
