"""All the live events of this process."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

from schimmel.clock import Clock
from schimmel.events import storage
from schimmel.events.channel import EventChannel
from schimmel.events.event import Event
from schimmel.events.runner import Runner
from schimmel.outages import Gap, Outages
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change


class Calendar:
    def __init__(
        self, database: Database, clock: Clock, outages: Outages, hall: Hall, channel: EventChannel
    ) -> None:
        self._parts = database, clock, outages, hall, channel
        self._database = database
        self._channel = channel
        self._runners: dict[int, dict[str, Runner]] = defaultdict(dict)
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        hall.listeners.append(self._table_changed)
        outages.listeners.append(self._resume)

    def get(self, guild: int, event: str | None) -> Runner | None:
        return self._runners.get(guild, {}).get(event or "")

    def runners(self, among: Callable[[int], bool] = lambda _: True) -> list[Runner]:
        return [r for guild, here in self._runners.items() if among(guild) for r in here.values()]

    def upcoming(self, guild: int) -> list[Runner]:
        here = (runner for runner in self._runners.get(guild, {}).values() if not runner.event.over)
        return sorted(here, key=lambda runner: runner.event.start)

    def busy(self, event: Event) -> set[str]:
        """Those who are checked in to another event in its server."""
        others = (one.event for one in self.upcoming(event.guild) if one.event.id != event.id)
        return {user for other in others for user in other.engaged}

    async def load(self, among: Callable[[int], bool]) -> None:
        for event in await self._database.read(storage.live):
            if among(event.guild):
                self._add(event, Gap())

    async def create(self, event: Event, check: Callable[[], object] = lambda: None) -> Runner:
        """`check` may raise. It sees every event that was made before this one."""
        async with self._locks[event.guild]:
            check()
            await self._database.write(storage.save, event)
            return self.adopt(event)

    def adopt(self, event: Event) -> Runner:
        """Run an event that has just been stored."""
        runner = self._add(event, None)
        self._channel.show(runner)
        runner.wake()
        return runner

    def retire(self, event: Event) -> None:
        if runner := self._runners[event.guild].pop(event.id, None):
            runner.dismissed = True

    def forget(self, guild: int) -> None:
        """Its data is deleted, and no timer may write an event back."""
        for runner in self.runners(lambda one: one == guild):
            self.retire(runner.event)

    def _add(self, event: Event, gap: Gap | None) -> Runner:
        runner = Runner(event, *self._parts, self, self._locks[event.guild], gap)
        self._runners[event.guild][event.id] = runner
        return runner

    def _resume(self, among: Callable[[int], bool], gap: Gap) -> None:
        for runner in self.runners(among):
            runner.gap = gap | runner.gap if runner.gap else gap
            self._channel.show(runner)
            runner.wake()

    def _table_changed(self, change: Change) -> None:
        table = change.table
        if change.after.over and (runner := self.get(table.guild, table.stored.event)):
            runner.wake()
