"""Sees each confirmed erasure through, while the bot runs."""

import asyncio

from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.events.ports import Members
from schimmel.events.runner import Runner
from schimmel.game.actions import Erase
from schimmel.game.refusal import Refusal
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store import erasures
from schimmel.store.database import Database
from schimmel.store.erasures import Job
from schimmel.tables.hall import Hall
from schimmel.upkeep import erasure

LOOK_EVERY_SECONDS = 5  # for a job that `schimmel forget` has stored
_BACKOFF = Backoff((1, 2, 4, 8, 15, 60))


class Eraser:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        hall: Hall,
        live_events: LiveEvents,
        members: Members,
        between_steps_seconds: float = 0.01,
    ) -> None:
        """Games have the database to themselves `between_steps_seconds`."""
        self._database = database
        self._clock = clock
        self._hall = hall
        self._live_events = live_events
        self._members = members
        self._between_steps_seconds = between_steps_seconds
        self._working = asyncio.Lock()
        self._chore = Chore(clock, self._do_all, _BACKOFF, what="An erasure", about=database.path)

    def go_on(self) -> None:
        """Finish whatever jobs are stored, however many tries that takes."""
        self._chore.wake()

    def keep_looking(self) -> None:
        self._clock.call_later(LOOK_EVERY_SECONDS, self._look)

    async def erase(self, user: str) -> bool:
        """Store an erasure, and return whether it is done already. If not, it goes on by itself.

        Raises `erasure.StillPlaying` or `StorageError`, and then nothing is stored.
        """
        guilds = await self._database.scan(erasure.servers_naming, user)
        await self._database.write(erasure.confirm, user, guilds, self._clock.now())
        try:
            await self._do([Job(guild, user) for guild in guilds])
        except TryLater:
            return False
        finally:
            self.go_on()
        return True

    async def _look(self) -> None:
        self.keep_looking()
        self.go_on()

    async def _do_all(self) -> None:
        await self._do(await self._database.read(erasures.jobs))

    async def _do(self, jobs: list[Job]) -> None:
        """Raise `TryLater` if any is held up, but only after the others."""
        held_up = None
        for job in jobs:
            try:
                async with self._working:
                    await self._finish(job)
            except TryLater as fault:
                held_up = fault
        if held_up is not None:
            raise held_up

    async def _finish(self, job: Job) -> None:
        last_seen = None
        while job in await self._database.read(erasures.jobs):
            left = await self._database.scan(erasure.left_of, job, self._clock.now())
            if left.is_nothing:
                await self._database.write(erasures.end, job)
                return
            if not left.steps and left == last_seen:
                raise TryLater(f"server {job.guild} is on another process's shard")
            last_seen = left
            for stored in left.live_games:
                if table := self._hall.at(stored.channel):
                    _require_done(await self._hall.play(table, Erase(job.user)))
            runners = [self._live_events.get(job.guild, event.id) for event in left.live_events]
            for runner in filter(None, runners):
                _require_done(await runner.give(orders.Erase(job.user, erasures.new_alias())))
            for step in left.steps:
                while not await self._database.write(step):
                    await asyncio.sleep(self._between_steps_seconds)
            for runner in filter(None, runners):  # last, since Discord may hold it up
                await self._take_role_off(runner, job.user)

    async def _take_role_off(self, runner: Runner, user: str) -> None:
        posted = runner.event.posted
        if user in (*posted.champions, *posted.former_champions):
            await self._members.take_role(runner.event, user)
            _require_done(await runner.give(orders.RoleTakenOff(user)))


def _require_done(result: object) -> None:
    if isinstance(result, Refusal):
        raise TryLater
