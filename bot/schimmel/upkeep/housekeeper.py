"""Hourly chores: the daily copy, and deleting what has been kept long enough."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from datetime import UTC, date, datetime
from functools import partial
from threading import Thread

from schimmel.runtime import remedies
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import OperatorError, TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store import backups, erasures
from schimmel.store.database import Database
from schimmel.upkeep import health

log = logging.getLogger(__name__)

_FIRST_RUN_AFTER_SECONDS = 60  # so that the chores do not slow the start
_RUN_EVERY_SECONDS = 3600
_BACKOFF = Backoff((_RUN_EVERY_SECONDS,))


class Housekeeper:
    """It keeps `copies` daily copies, and makes none if that is 0. Each chore stands alone."""

    def __init__(self, database: Database, clock: Clock, copies: int) -> None:
        self._database = database
        self._clock = clock
        self._copies = copies
        self._copies_expired_on: date | None = None
        self._in_the_folder = asyncio.Lock()  # or one would delete the copy that the other reads

    def start(self) -> None:
        if self._copies > 0:
            self._each_hour("The daily copy", partial(self._see_to_copies, self._make_daily_copy))
        self._each_hour("Deleting old copies", partial(self._see_to_copies, self._expire_copies))
        self._each_hour("Forgetting old erasures", self._expire_erasures)

    def _each_hour(self, what: str, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            await work()
            chore.wake_at(self._clock.now() + _RUN_EVERY_SECONDS)

        chore = Chore(self._clock, run, _BACKOFF, what=what, about=self._database.path)
        chore.wake_at(self._clock.now() + _FIRST_RUN_AFTER_SECONDS)

    async def _expire_erasures(self) -> None:
        await self._database.write(erasures.expire, self._clock.now())

    async def _see_to_copies(self, work: Callable[[date], None]) -> None:
        today = datetime.fromtimestamp(self._clock.now(), UTC).date()
        try:
            async with self._in_the_folder:
                await _run_in_daemon_thread(partial(work, today))
        except (OperatorError, OSError) as error:
            raise TryLater(str(error)) from error

    def _expire_copies(self, today: date) -> None:
        if today != self._copies_expired_on:  # it may have to read a whole copy
            backups.expire(self._database.path, today)
            self._copies_expired_on = today

    def _make_daily_copy(self, today: date) -> None:
        made = backups.daily(self._database.path, today, self._copies, health.damage)
        if made is not None and made.damage:
            log.error(
                "The data is damaged (%s), so its copy %s replaces no other. Run %s.",
                made.damage[0],
                made.path,
                remedies.command("doctor"),
            )


async def _run_in_daemon_thread(work: Callable[[], object]) -> None:
    """Run `work` as `asyncio.to_thread` does, but let the bot stop without waiting for it."""
    outcome: Future[object] = Future()
    outcome.set_running_or_notify_cancel()  # a cancelled future would refuse the thread's result

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, name="daily copy", daemon=True).start()
    await asyncio.wrap_future(outcome)
