"""All the live events of this process."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

from schimmel.events import storage
from schimmel.events.rules import planning
from schimmel.events.runner import Parts, Runner
from schimmel.events.state.event import EVENT_ID_DIGITS, Event
from schimmel.game.refusal import Refusal
from schimmel.outages import Gap
from schimmel.tables.table import Change


class LiveEvents:
    """Holds a runner for each event that is not yet settled, and wakes it when there is cause."""

    def __init__(self, parts: Parts) -> None:
        # Each is called with the runner of an event that is new, has changed, or is back online.
        self.listeners: list[Callable[[Runner], None]] = []
        self._parts = parts
        self._runners: dict[int, dict[str, Runner]] = defaultdict(dict)  # by server, then by id
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        parts.hall.listeners.append(self._table_changed)
        parts.outages.listeners.append(self._outage_ended)

    def new_id(self) -> str:
        """The seating follows from it, so it comes from the same source of chance as the dice."""
        return self._parts.hall.new_secret()[:EVENT_ID_DIGITS]

    def get(self, guild: int, event: str) -> Runner | None:
        return self._runners.get(guild, {}).get(event)

    async def latest(self, guild: int, event: str) -> Runner | None:
        """Return this event's runner or, for an earlier week of a weekly night, this week's."""
        runner = self.get(guild, event)
        if runner is not None and not runner.event.over:
            return runner
        stored = await self._parts.database.read(storage.get, guild, event)
        for later in self.upcoming(guild):
            if stored is not None and later.event.run_id == stored.run_id:
                return later
        return runner

    def listed_as(self, guild: int, listing: int) -> Runner | None:
        """Return the runner of the event that has this listing."""
        runners = self.upcoming(guild)
        return next((one for one in runners if one.event.posted.listing == listing), None)

    def runners(self, among: Callable[[int], bool] = lambda guild: True) -> list[Runner]:
        found: list[Runner] = []
        for guild, of_server in self._runners.items():
            if among(guild):
                found.extend(of_server.values())
        return found

    def upcoming(self, guild: int) -> list[Runner]:
        """Return the runners of a server's events that are not over, the soonest first."""
        of_server = self._runners.get(guild, {}).values()
        coming = [runner for runner in of_server if not runner.event.over]
        return sorted(coming, key=lambda runner: runner.event.start)

    def reserves(self, guild: int, thread: int) -> bool:
        """Return whether an event keeps this thread for its tables."""
        return any(thread in runner.event.posted.threads for runner in self.upcoming(guild))

    async def load(self, among: Callable[[int], bool]) -> None:
        """Take up the stored events. They wait until the bot is online."""
        for event in await self._parts.database.read(storage.live):
            if among(event.guild):
                self._add(event, restored=True)

    def clash(self, new: Event) -> Refusal | None:
        """Return why its server has no room for this event, if it has none."""
        return planning.clash(new, [runner.event for runner in self.upcoming(new.guild)])

    async def create(self, event: Event) -> Runner | Refusal:
        """Store a new event and run it, unless it clashes with the server's others."""
        async with self.lock(event.guild):
            if refusal := self.clash(event):
                return refusal
            event = planning.beside(event, [one.event for one in self.upcoming(event.guild)])
            await self._parts.database.write(storage.save, event)
            return self._start(event)

    def forget(self, guild: int) -> None:
        """Drop the events of a server whose data is deleted, so that none is written back."""
        for runner in self._runners.pop(guild, {}).values():
            runner.dismiss()

    # The next three are what the runners need: see `runner.Neighbours`.

    def lock(self, guild: int) -> asyncio.Lock:
        return self._locks[guild]

    def engaged_elsewhere(self, event: Event) -> set[str]:
        users: set[str] = set()
        for runner in self.upcoming(event.guild):
            if runner.event.id != event.id:
                users |= runner.event.engaged
        return users

    def changed(self, event: Event, next_week: Event | None) -> None:
        runner = self.get(event.guild, event.id)
        if runner is None:
            return  # its server was forgotten during the write
        self._tell_listeners(runner)
        if next_week is not None:
            self._start(next_week)
        if event.settled:
            runner.dismiss()
            del self._runners[event.guild][event.id]

    def _add(self, event: Event, *, restored: bool) -> Runner:
        runner = Runner(event, self._parts, self, restored=restored)
        self._runners[event.guild][event.id] = runner
        return runner

    def _start(self, event: Event) -> Runner:
        runner = self._add(event, restored=False)
        self._tell_listeners(runner)
        runner.wake()
        return runner

    def _tell_listeners(self, runner: Runner) -> None:
        for listener in self.listeners:
            listener(runner)

    def _outage_ended(self, among: Callable[[int], bool], gap: Gap) -> None:
        for runner in self.runners(among):
            runner.note_gap(gap)
            self._tell_listeners(runner)
            runner.wake()

    def _table_changed(self, change: Change) -> None:
        """Wake an event one of whose tables has ended. Its referee then fetches the result."""
        event = change.table.stored.event
        if event is None or not change.after.over:
            return
        if runner := self.get(change.table.guild, event):
            runner.wake()
