"""Sees each stored erasure through, step by step: in the bot, or in the shell while none runs."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.events.ports import Members
from schimmel.events.runner import Runner
from schimmel.game.actions import Erase
from schimmel.game.refusal import Refusal
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import OperatorError, TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store import erasures
from schimmel.store.database import Database, StorageError
from schimmel.store.erasures import Erasure, OfPerson, OfServer
from schimmel.tables.hall import Hall
from schimmel.upkeep import erasure
from schimmel.upkeep.erasure import Left

_LOOK_EVERY_SECONDS = 1  # for an erasure that `schimmel forget` has stored
_BACKOFF = Backoff((1, 2, 4, 8, 15, 60))


class LiveThings(Protocol):
    """The games and events that are in play."""

    async def take_out(self, person: OfPerson, left: Left) -> None: ...


class Eraser:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        live_things: LiveThings,
        between_steps_seconds: float = 0.01,
    ) -> None:
        """Games have the database to themselves `between_steps_seconds`."""
        self.servers: set[int] = set()  # being erased, so that nothing may be done in them
        self._database = database
        self._clock = clock
        self._live_things = live_things
        self._between_steps_seconds = between_steps_seconds
        self._working = asyncio.Lock()
        self._chore = Chore(
            clock, self.finish_all, _BACKOFF, what="An erasure", about=database.path
        )

    async def load(self) -> None:
        stored = await self._database.read(erasures.under_way)
        self.servers = {one.guild for one in stored if isinstance(one, OfServer)}

    def go_on(self) -> None:
        """Finish whatever is stored, however many tries that takes."""
        self._chore.wake()

    def keep_looking(self) -> None:
        self._clock.call_later(_LOOK_EVERY_SECONDS, self._look)

    async def erase_person(self, user: str) -> bool:
        """Store an erasure, and return whether it is done already. If not, it goes on by itself.

        Raises `erasure.StillPlaying` or `StorageError`, and then nothing is stored.
        """
        guilds = await self._database.scan(erasure.servers_naming, user)
        confirmed = await self._database.write(erasure.confirm, user, guilds, self._clock.now())
        try:
            await self._finish_each(confirmed)
        except TryLater:
            return False
        finally:
            self.go_on()
        return True

    async def erase_server(self, guild: int) -> None:
        """Store an erasure, which goes on by itself. Raises `StorageError`."""
        await self._database.write(erasures.begin_for_server, guild)
        self.servers.add(guild)
        self.go_on()

    async def finish_all(self) -> None:
        await self._finish_each(await self._database.read(erasures.under_way))

    async def _look(self) -> None:
        self.keep_looking()
        self.go_on()

    async def _finish_each(self, stored: Sequence[Erasure]) -> None:
        """Raise `TryLater` if any is held up, but only after the others."""
        held_up = None
        for one in stored:
            try:
                async with self._working:
                    await self._finish(one)
            except TryLater as fault:
                held_up = fault
        if held_up is not None:
            raise held_up

    async def _finish(self, one: Erasure) -> None:
        last_seen = None
        while one in await self._database.read(erasures.under_way):
            left = await self._database.scan(erasure.left_of, one, self._clock.now())
            if left.is_nothing:
                await self._database.write(erasures.end, one)
                break
            if not left.steps and left == last_seen:
                raise TryLater(f"only the bot that serves server {one.guild} can finish it")
            last_seen = left
            if isinstance(one, OfPerson):
                await self._live_things.take_out(one, left)
            for step in left.steps:
                while not await self._database.write(step):
                    await asyncio.sleep(self._between_steps_seconds)
        if isinstance(one, OfServer):
            self.servers.discard(one.guild)


@dataclass(frozen=True, slots=True)
class InTheBot:
    hall: Hall
    live_events: LiveEvents
    members: Members

    async def take_out(self, person: OfPerson, left: Left) -> None:
        for stored in left.live_games:
            if table := self.hall.at(stored.channel):
                _require_done(await self.hall.play(table, Erase(person.user)))
        for event in left.live_events:
            if runner := self.live_events.get(person.guild, event.id):
                _require_done(await runner.give(orders.Erase(person.user, erasures.new_alias())))
                if not left.steps:  # last, since Discord may hold it up
                    await self._take_role_off(runner, person.user)

    async def _take_role_off(self, runner: Runner, user: str) -> None:
        posted = runner.event.posted
        if user in (*posted.champions, *posted.former_champions):
            await self.members.take_role(runner.event, user)
            _require_done(await runner.give(orders.RoleTakenOff(user)))


@dataclass(frozen=True, slots=True)
class OnDisk:
    """With no bot, a winner's role cannot be taken off. The next start sees to that."""

    database: Database
    clock: Clock

    async def take_out(self, person: OfPerson, left: Left) -> None:
        now = self.clock.now()
        for stored in left.live_games:
            await self.database.write(erasure.erase_from_live_game, stored, person.user, now)
        for event in left.live_events:
            await self.database.write(erasure.erase_from_event, person, event.id)


def finish_in_the_shell(path: Path) -> None:
    """Do all that can be done of the stored erasures. Raises `InUse` if a bot is running."""

    async def finish() -> None:
        clock = Clock()
        async with Database(path) as database:
            eraser = Eraser(database, clock, OnDisk(database, clock), between_steps_seconds=0)
            await eraser.finish_all()

    try:
        asyncio.run(finish())
    except StorageError as error:
        raise OperatorError(
            f"Cannot write {path} ({error}). The bot goes on with the erasure at its next start."
        ) from error
    except TryLater:
        pass


def _require_done(result: object) -> None:
    if isinstance(result, Refusal):
        raise TryLater
