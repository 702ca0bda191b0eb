"""Keeps the stored servers in step with those that the bot is in now."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime

from schimmel.runtime.clock import Clock
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store import servers
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.upkeep.eraser import Eraser

log = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 3600
_BACKOFF = Backoff((2, 60))


class Presence:
    """A gateway event only wakes it, so one that is missed does no harm.

    `is_in` says whether the bot is in a server, or returns None while that is not known.
    `on_return` and `on_erasure` are given a server that has the bot again, and one whose data goes.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        hall: Hall,
        eraser: Eraser,
        *,
        is_in: Callable[[int], bool | None],
        on_return: Callable[[int], object],
        on_erasure: Callable[[int], object],
    ) -> None:
        self._database = database
        self._clock = clock
        self._hall = hall
        self._eraser = eraser
        self._is_in = is_in
        self._on_return = on_return
        self._on_erasure = on_erasure
        self._chore = Chore(clock, self._compare, _BACKOFF, about="the list of servers")

    def look(self) -> None:
        self._chore.wake()

    async def _compare(self) -> None:
        stored = await self._database.read(servers.removal_times)
        for guild, removed_at in stored.items():
            is_in = self._is_in(guild)
            if is_in and removed_at is not None:
                await self._note_return(guild)
            elif is_in is False:
                await self._go_on_without(guild, removed_at)
        self._chore.wake_at(self._clock.now() + _LOOK_EVERY_SECONDS)

    async def _note_return(self, guild: int) -> None:
        await self._database.write(servers.set_removal_time, guild, None)
        log.info("Back in a server, whose data stays: server=%s", guild)
        self._on_return(guild)

    async def _go_on_without(self, guild: int, removed_at: float | None) -> None:
        now = self._clock.now()
        if removed_at is None:
            await self._database.write(servers.set_removal_time, guild, now)
            log.warning(
                "A server is without the bot. Its events wait, and its data goes on %s "
                "unless the bot is invited again: server=%s",
                datetime.fromtimestamp(now + servers.KEPT_FOR_SECONDS, UTC).date(),
                guild,
            )
        elif now >= removed_at + servers.KEPT_FOR_SECONDS:
            await self._eraser.erase_server(guild)
            self._on_erasure(guild)
            log.info("Deleting the data of a server that removed the bot: server=%s", guild)
        # An event's tables wait with it. Any other game ends, so that its coins are free.
        for table in self._hall.in_server(guild):
            if table.stored.event is None:
                await self._hall.abandon(table)
