"""All the live events of this process."""

from collections.abc import Callable

from schimmel.clock import Clock
from schimmel.events import schedule, storage
from schimmel.events.event import Event
from schimmel.events.runner import EventChannel, Runner
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change


class Calendar:
    def __init__(self, database: Database, clock: Clock, hall: Hall, channel: EventChannel) -> None:
        self._database = database
        self._clock = clock
        self._hall = hall
        self._channel = channel
        self._runners: dict[str, Runner] = {}
        hall.listeners.append(self._table_changed)

    def get(self, event: str) -> Runner | None:
        return self._runners.get(event)

    def runners(self, among: Callable[[int], bool] = lambda _: True) -> list[Runner]:
        return [runner for runner in self._runners.values() if among(runner.event.guild)]

    def upcoming(self, guild: int) -> list[Runner]:
        return [s for s in self.runners(lambda one: one == guild) if not s.event.over]

    async def load(self, among: Callable[[int], bool]) -> None:
        for event in await self._database.read(storage.live):
            if among(event.guild):
                self._adopt(event)

    def resume(self, among: Callable[[int], bool]) -> None:
        for runner in self.runners(among):
            runner.wake(after_gap=True)

    def forget(self, guild: int) -> None:
        """Its data is deleted, and no timer may write an event back."""
        for runner in self.runners(lambda one: one == guild):
            runner.dismiss()
            self._retire(runner.event)

    async def create(self, event: Event) -> Runner:
        event = schedule.await_night(event)
        await self._database.write(storage.save, event)
        runner = self._adopt(event)
        self._channel.show(runner)
        runner.wake()
        return runner

    def _adopt(self, event: Event) -> Runner:
        runner = Runner(event, self._database, self._clock, self._hall, self._channel, self._retire)
        self._runners[event.id] = runner
        return runner

    def _retire(self, event: Event) -> None:
        self._runners.pop(event.id, None)

    def _table_changed(self, change: Change) -> None:
        if change.after.over and (runner := self.get(change.table.stored.event or "")):
            runner.wake()
