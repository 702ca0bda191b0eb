"""Time and background work, behind one small interface so that tests and the demo can steer it."""

import asyncio
import heapq
import itertools
import logging
import math
import sys
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

log = logging.getLogger(__name__)

_STALL = 4

Job = Callable[[], Coroutine[Any, Any, object]]


def _asleep() -> float:
    """How long the host has slept. Only Linux tells, so elsewhere a sleep counts as a jump."""
    if sys.platform != "linux":
        return 0
    return time.clock_gettime(time.CLOCK_BOOTTIME) - time.clock_gettime(time.CLOCK_MONOTONIC)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False
        self._offset = time.time() - time.monotonic()
        self._looked = time.monotonic(), _asleep()
        self._on_slip: Callable[[float, float], None] | None = None

    def now(self) -> float:
        """The calendar's time. It runs evenly, and follows a jump only when `look` reports it."""
        return time.monotonic() + self._offset

    def watch(self, on_slip: Callable[[float, float], None]) -> None:
        """Report for how many seconds the process stood still, and by how many the time jumped."""
        self._on_slip, self._looked = on_slip, (time.monotonic(), _asleep())
        self.call_later(1, self._keep_looking)

    def look(self) -> None:
        (before, asleep), self._looked = self._looked, (time.monotonic(), _asleep())
        frozen, slept = self._looked[0] - before, self._looked[1] - asleep
        drift = time.time() - self.now()
        if self._on_slip and (frozen > _STALL or abs(drift) > _STALL):
            self._offset += drift
            self._on_slip(frozen + slept, drift - slept)

    async def _keep_looking(self) -> None:
        self.call_later(1, self._keep_looking)
        self.look()

    def steady(self) -> float:
        """For measuring: it never jumps."""
        return time.monotonic()

    def call_later(self, seconds: float, job: Job) -> Timer:
        return self.call_at(self.now() + seconds, job)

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
        self._jumped = 0.0
        self._timers: list[_ManualTimer] = []
        self._order = itertools.count()

    def now(self) -> float:
        return self._now

    def steady(self) -> float:
        return self._now - self._jumped

    def watch(self, on_slip: Callable[[float, float], None]) -> None:
        self._on_slip = on_slip

    def look(self) -> None:
        pass

    def slip(self, asleep: float = 0, jump: float = 0) -> None:
        """As on a real host, every timer keeps the time that it had left."""
        self._now += asleep + jump
        self._jumped += asleep + jump
        for timer in self._timers:
            timer.when += asleep + jump
        if self._on_slip:
            self._on_slip(asleep, jump)

    def call_at(self, when: float, job: Job) -> Timer:
        timer = _ManualTimer(when, next(self._order), job)
        heapq.heappush(self._timers, timer)
        return timer

    def next_due(self) -> float:
        while self._timers and not self._timers[0].job:
            heapq.heappop(self._timers)
        return max(self._now, self._timers[0].when) if self._timers else math.inf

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
