"""Hourly chores: the daily copy, and deleting what has been kept long enough."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, date, datetime
from functools import partial
from threading import Thread

from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import OperatorError
from schimmel.store import backups, erasures, servers
from schimmel.store.database import Database, StorageError
from schimmel.upkeep import health

log = logging.getLogger(__name__)

_FIRST_RUN_AFTER_SECONDS = 60  # so that the chores do not slow the start
_RUN_EVERY_SECONDS = 3600


class Housekeeper:
    """Does the chores each hour.

    It keeps `copies` daily copies, and makes none if that is 0. `connected` says whether the bot
    hears Discord. `on_deleted` is called with the id of each server whose data it has deleted.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        copies: int,
        connected: Callable[[], bool],
        on_deleted: Callable[[int], object],
    ) -> None:
        self._database = database
        self._clock = clock
        self._copies = copies
        self._connected = connected
        self._on_deleted = on_deleted
        self._copies_expired_on: date | None = None

    def start(self) -> None:
        self._clock.call_later(_FIRST_RUN_AFTER_SECONDS, self._do_chores)

    async def _do_chores(self) -> None:
        now = self._clock.now()
        self._clock.call_at(now + _RUN_EVERY_SECONDS, self._do_chores)
        try:
            await self._database.write(erasures.expire, now)
            # While it is not connected, a server may have added the bot again, unknown to it.
            if self._connected():
                await self._delete_servers_long_gone(now)
            today = _day_of(now)
            if self._copies > 0:
                await self._make_daily_copy(today)
            if today != self._copies_expired_on:
                await _run_in_daemon_thread(partial(backups.expire, self._database.path, today))
                self._copies_expired_on = today
        except (OperatorError, StorageError, OSError) as error:
            log.error("Housekeeping failed, and will run again in an hour: %s", error)

    async def _delete_servers_long_gone(self, now: float) -> None:
        guilds = await self._database.read(servers.removed_before, now - servers.KEPT_FOR_SECONDS)
        for guild in guilds:
            await self._database.write(servers.delete, guild)
            self._on_deleted(guild)
            log.info("Deleted the data of a server that removed the bot: server=%s", guild)

    async def _make_daily_copy(self, today: date) -> None:
        def copy_and_check() -> None:
            made = backups.daily(self._database.path, today, self._copies, health.damage)
            if made is not None and made.damage:
                log.error(
                    "The data is damaged (%s), so its copy %s replaces no other. "
                    "Run `schimmel doctor`.",
                    made.damage[0],
                    made.path,
                )

        await _run_in_daemon_thread(copy_and_check)


def _day_of(time: float) -> date:
    return datetime.fromtimestamp(time, UTC).date()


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
