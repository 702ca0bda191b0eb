"""Hourly chores: the daily copy, and deleting what has been kept long enough."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime
from threading import Thread

from schimmel.clock import Clock
from schimmel.errors import OperatorError
from schimmel.store import backups, erasures, servers
from schimmel.store.database import Database, StorageError

log = logging.getLogger(__name__)

SERVERS_KEPT_FOR = 30 * 86400
_FIRST_ROUND, _HOUR = 60, 3600


class Housekeeper:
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

    def start(self) -> None:
        self._clock.call_later(_FIRST_ROUND, self._round)

    async def _round(self) -> None:
        now = self._clock.now()
        self._clock.call_at(now + _HOUR, self._round)
        try:
            await self._database.write(erasures.expire, now)
            if self._connected():  # or a server may have added the bot again, unknown to it
                await self._delete_servers(now)
            if self._copies:
                today = datetime.fromtimestamp(now, UTC).date()
                await _aside(lambda: backups.daily(self._database.path, today, self._copies))
        except (OperatorError, StorageError, OSError) as error:
            log.error("Housekeeping failed, and will run again in an hour: %s", error)

    async def _delete_servers(self, now: float) -> None:
        for guild in await self._database.read(servers.removed_before, now - SERVERS_KEPT_FOR):
            await self._database.write(servers.delete, guild)
            self._on_deleted(guild)
            log.info("Deleted the data of a server that removed the bot: server=%s", guild)


async def _aside(work: Callable[[], object]) -> None:
    """Like `asyncio.to_thread`, but a stop does not wait for it: a large copy takes a while."""
    outcome: Future[object] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, name="daily copy", daemon=True).start()
    await asyncio.wrap_future(outcome)
