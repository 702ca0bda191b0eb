"""Time and background work, behind one small interface so that tests and the demo can steer it."""

import asyncio
import heapq
import itertools
import logging
import math
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Protocol

log = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 1
_SLIP_SECONDS = 4  # a shorter standstill or a smaller error is just a busy host
# asyncio runs a timer up to one tick of the clock early, and a date's float is rounded too.
_NEVER_EARLY_SECONDS = time.get_clock_info("monotonic").resolution + 1e-5

Work = Callable[[], Coroutine[Any, Any, object]]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Tells Discord's time, and runs work in the background.

    The time is the monotonic clock plus an offset. The host's calendar gives that only until
    Discord has first answered. After that, a slip of the host just puts the time in doubt.
    """

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False
        self._offset = self._hosts_offset = time.time() - time.monotonic()
        self._last_look = time.monotonic()
        self._on_slip: Callable[[float], None] | None = None

    def now(self) -> float:
        return time.monotonic() + self._offset

    def set_by_discord(self, stamp: float, took_seconds: float) -> None:
        """Go by an answer that has just come, if the time cannot be right by its stamp.

        The stamp is in whole seconds, and was made at some point during the request.
        """
        before = self.now()
        earliest = stamp
        latest = stamp + 1 + took_seconds
        if earliest - _SLIP_SECONDS < before < latest + _SLIP_SECONDS:
            return
        self._offset += (earliest + latest) / 2 - before
        if self._on_slip is not None:
            self._on_slip(before)

    def hosts_error(self) -> str | None:
        """Tell the operator how far the host's calendar is off, if it is."""
        ahead_seconds = time.time() - self.now()
        if abs(ahead_seconds) < _SLIP_SECONDS:
            return None
        return (
            f"The host's clock is {timedelta(seconds=round(abs(ahead_seconds)))} "
            f"{'ahead of' if ahead_seconds > 0 else 'behind'} Discord's. "
            "The bot goes by Discord's, but commands in the shell do not, so set it right."
        )

    def watch(self, on_slip: Callable[[float], None]) -> None:
        """From now on, give `on_slip` the last sure time whenever some may have gone unnoticed."""
        self._on_slip = on_slip
        self._last_look = time.monotonic()
        self.call_later(_LOOK_EVERY_SECONDS, self._keep_looking)

    def look(self) -> None:
        """Report a slip since the last look, if there was one. Call it before trusting `now`."""
        if self._on_slip is None:
            return
        last_look = self._last_look
        self._last_look = time.monotonic()
        was_frozen = self._last_look - last_look > _SLIP_SECONDS
        # The monotonic clock may stop while the host sleeps, and then a sleep looks like a jump.
        hosts_offset = time.time() - self._last_look
        has_jumped = abs(hosts_offset - self._hosts_offset) > _SLIP_SECONDS
        if was_frozen or has_jumped:
            self._hosts_offset = hosts_offset
            self._on_slip(last_look + self._offset)

    async def _keep_looking(self) -> None:
        self.call_later(_LOOK_EVERY_SECONDS, self._keep_looking)
        self.look()

    def steady(self) -> float:
        """Return a time for measuring with, which never jumps."""
        return time.monotonic()

    def call_later(self, seconds: float, work: Work) -> Timer:
        return self.call_at(self.now() + seconds, work)

    def call_at(self, when: float, work: Work) -> Timer:
        """Start work at this time, and never earlier."""
        seconds = when - self.now() + _NEVER_EARLY_SECONDS
        return asyncio.get_running_loop().call_later(seconds, self.spawn, work)

    def spawn(self, work: Work) -> None:
        """Start work in the background, unless the clock is stopped. A failure is logged."""
        if self._stopped:
            return
        task = asyncio.create_task(work())
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        """Cancel all work, wait until it has ended, and start no more."""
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
    """A timer for one piece of work, which setting again replaces."""

    __slots__ = ("_clock", "_timer")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: Timer | None = None

    def set(self, when: float, work: Work) -> None:
        self.cancel()
        self._timer = self._clock.call_at(when, work)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


@dataclass(order=True)
class _ManualTimer:
    when: float
    order: int  # timers for the same moment run in the order in which they were set
    work: Work | None = field(compare=False)  # None once it is cancelled

    def cancel(self) -> None:
        self.work = None


class ManualClock(Clock):
    """Stands still until it is told to move."""

    def __init__(self, now: float) -> None:
        super().__init__()
        self._now = now
        self._timers: list[_ManualTimer] = []  # a heap
        self._order = itertools.count()

    def now(self) -> float:
        return self._now

    def steady(self) -> float:
        return self._now

    def watch(self, on_slip: Callable[[float], None]) -> None:
        self._on_slip = on_slip

    def look(self) -> None:
        """Do nothing: there is no host to slip."""

    def hosts_error(self) -> None:
        """Return nothing: there is no host to be wrong."""

    def call_at(self, when: float, work: Work) -> Timer:
        timer = _ManualTimer(when, next(self._order), work)
        heapq.heappush(self._timers, timer)
        return timer

    def next_due(self) -> float:
        """Return when the next timer runs, or infinity if none is set."""
        while self._timers and self._timers[0].work is None:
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
            if timer.work is not None:
                self._now = max(self._now, timer.when)
                self.spawn(timer.work)
        self._now = until
