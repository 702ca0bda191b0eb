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

_LOOK_EVERY_SECONDS = 1
_SLIP_SECONDS = 4  # a longer standstill or a bigger jump is reported; less is just a busy host
# asyncio runs a timer up to one tick of the clock early, and a date's float is rounded too.
_NEVER_EARLY_SECONDS = time.get_clock_info("monotonic").resolution + 1e-5

Job = Callable[[], Coroutine[Any, Any, object]]

# Is given the seconds for which the process stood still, and those by which the time jumped.
SlipListener = Callable[[float, float], None]


def _seconds_asleep() -> float:
    """Return how long the host has slept. Only Linux tells: elsewhere a sleep counts as a jump."""
    if sys.platform != "linux":
        return 0
    return time.clock_gettime(time.CLOCK_BOOTTIME) - time.clock_gettime(time.CLOCK_MONOTONIC)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Tells the time, runs jobs in the background, and notices when the host's time slips.

    A slip is a standstill (the host slept, or the process was frozen) or a jump of the calendar.
    """

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False
        self._calendar_offset = time.time() - time.monotonic()
        self._last_look = time.monotonic()
        self._asleep_at_last_look = _seconds_asleep()
        self._on_slip: SlipListener | None = None

    def now(self) -> float:
        """Return the calendar's time. It runs evenly, and jumps only when `look` reports that."""
        return time.monotonic() + self._calendar_offset

    def watch(self, on_slip: SlipListener) -> None:
        """Look for slips from now on, and report each to `on_slip`."""
        self._on_slip = on_slip
        self._last_look = time.monotonic()
        self._asleep_at_last_look = _seconds_asleep()
        self.call_later(_LOOK_EVERY_SECONDS, self._keep_looking)

    def look(self) -> None:
        """Report a slip since the last look, if there was one. Call it before trusting `now`."""
        if self._on_slip is None:
            return
        this_look = time.monotonic()
        asleep = _seconds_asleep()
        frozen = this_look - self._last_look
        slept = asleep - self._asleep_at_last_look
        self._last_look = this_look
        self._asleep_at_last_look = asleep
        # The monotonic clock stops while the host sleeps, so a sleep is a part of the drift.
        drift = time.time() - self.now()
        if frozen > _SLIP_SECONDS or abs(drift) > _SLIP_SECONDS:
            self._calendar_offset += drift
            stood_still = frozen + slept
            jumped = drift - slept
            self._on_slip(stood_still, jumped)

    async def _keep_looking(self) -> None:
        self.call_later(_LOOK_EVERY_SECONDS, self._keep_looking)
        self.look()

    def steady(self) -> float:
        """Return a time for measuring with, which never jumps."""
        return time.monotonic()

    def call_later(self, seconds: float, job: Job) -> Timer:
        return self.call_at(self.now() + seconds, job)

    def call_at(self, when: float, job: Job) -> Timer:
        """Start a job at this time, and never earlier."""
        seconds = when - self.now() + _NEVER_EARLY_SECONDS
        return asyncio.get_running_loop().call_later(seconds, self.spawn, job)

    def spawn(self, job: Job) -> None:
        """Start a job in the background, unless the clock is stopped. A failure is logged."""
        if self._stopped:
            return
        task = asyncio.create_task(job())
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        """Cancel all jobs, wait until they have ended, and start no more."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if task.cancelled():
            return
        error = task.exception()
        if error is not None:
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
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


@dataclass(order=True)
class _ManualTimer:
    when: float
    order: int  # timers for the same moment run in the order in which they were set
    job: Job | None = field(compare=False)  # None once it is cancelled

    def cancel(self) -> None:
        self.job = None


class ManualClock(Clock):
    """Stands still until it is told to move."""

    def __init__(self, now: float) -> None:
        super().__init__()
        self._now = now
        self._slipped_seconds = 0.0
        self._timers: list[_ManualTimer] = []  # a heap
        self._order = itertools.count()

    def now(self) -> float:
        return self._now

    def steady(self) -> float:
        return self._now - self._slipped_seconds

    def watch(self, on_slip: SlipListener) -> None:
        self._on_slip = on_slip

    def look(self) -> None:
        """Do nothing: `slip` reports at once."""

    def slip(self, asleep: float = 0, jump: float = 0) -> None:
        """Pretend that the host slept or its time jumped. Each timer keeps the time it had left."""
        seconds = asleep + jump
        self._now += seconds
        self._slipped_seconds += seconds
        for timer in self._timers:
            timer.when += seconds
        if self._on_slip is not None:
            self._on_slip(asleep, jump)

    def call_at(self, when: float, job: Job) -> Timer:
        timer = _ManualTimer(when, next(self._order), job)
        heapq.heappush(self._timers, timer)
        return timer

    def next_due(self) -> float:
        """Return when the next timer runs, or infinity if none is set."""
        while self._timers and self._timers[0].job is None:
            heapq.heappop(self._timers)
        if not self._timers:
            return math.inf
        return max(self._now, self._timers[0].when)

    async def advance(self, seconds: float = 0) -> None:
        """Run each timer that falls due, in order, and wait for the work that it starts."""
        until = self._now + seconds
        while True:
            while self._tasks:
                await asyncio.wait(self._tasks)
            if not self._timers or self._timers[0].when > until:
                break
            timer = heapq.heappop(self._timers)
            if timer.job is not None:
                self._now = max(self._now, timer.when)
                self.spawn(timer.job)
        self._now = until
