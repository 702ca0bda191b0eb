"""All the live events of this process."""

from collections.abc import Callable

from schimmel.clock import Clock
from schimmel.events import programme, records
from schimmel.events.event import Event
from schimmel.events.steward import Steward, Venue
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change


class Calendar:
    def __init__(self, database: Database, clock: Clock, hall: Hall, venue: Venue) -> None:
        self._database = database
        self._clock = clock
        self._hall = hall
        self._venue = venue
        self._stewards: dict[str, Steward] = {}
        hall.listeners.append(self._table_changed)

    def get(self, event: str) -> Steward | None:
        return self._stewards.get(event)

    def stewards(self, servers: Callable[[int], bool] = lambda _: True) -> list[Steward]:
        return [steward for steward in self._stewards.values() if servers(steward.event.guild)]

    def upcoming(self, guild: int) -> list[Steward]:
        return [s for s in self.stewards(lambda one: one == guild) if not s.event.over]

    async def load(self, servers: Callable[[int], bool]) -> None:
        for event in await self._database.read(records.live):
            if servers(event.guild):
                self._adopt(event)

    def resume(self, servers: Callable[[int], bool]) -> None:
        for steward in self.stewards(servers):
            steward.wake(after_gap=True)

    def forget(self, guild: int) -> None:
        """Its data is deleted, and no timer may write an event back."""
        for steward in self.stewards(lambda one: one == guild):
            steward.dismiss()
            self._retire(steward.event)

    async def create(self, event: Event) -> Steward:
        event = programme.await_night(event)
        await self._database.write(records.save, event)
        steward = self._adopt(event)
        self._venue.show(steward)
        steward.wake()
        return steward

    def _adopt(self, event: Event) -> Steward:
        steward = Steward(event, self._database, self._clock, self._hall, self._venue, self._retire)
        self._stewards[event.id] = steward
        return steward

    def _retire(self, event: Event) -> None:
        self._stewards.pop(event.id, None)

    def _table_changed(self, change: Change) -> None:
        if change.after.over and (steward := self.get(change.table.stored.event or "")):
            steward.wake()
