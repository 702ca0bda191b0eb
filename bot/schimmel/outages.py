"""The one idea of a pause: whenever a server's players cannot move, all of its clocks wait."""

import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from schimmel.clock import Alarm, Clock
from schimmel.shards import Shards
from schimmel.store import schema
from schimmel.store.database import Database, StorageError

log = logging.getLogger(__name__)

_TRY_AGAIN = 2

# Whether a shard has heard from Discord in the last so many seconds, or does when it asks.
Hears = Callable[[int, float], Awaitable[bool]]


class Cause(Enum):
    OFFLINE = auto()  # a shard
    DEAF = auto()  # a shard whose connection looks open
    UNAVAILABLE = auto()  # a server
    STORAGE = auto()  # everyone


@dataclass(frozen=True, slots=True)
class Gap:
    since: float = -math.inf  # when it began, if this process saw that
    jump: float = 0  # of the host's clock
    missed_messages: bool = False

    def __or__(self, other: "Gap") -> "Gap":
        missed = self.missed_messages or other.missed_messages
        return Gap(min(self.since, other.since), self.jump + other.jump, missed)


class Outages:
    def __init__(self, clock: Clock, database: Database, shards: Shards, hears: Hears) -> None:
        """Each listener is told of a gap when it ends, and of the servers that it touched."""
        self.listeners: list[Callable[[Callable[[int], bool], Gap], None]] = []
        self._clock = clock
        self._database = database
        self._shards = shards
        self._hears = hears
        self._since = {(Cause.OFFLINE, shard): -math.inf for shard in shards.mine}
        self._trial = Alarm(clock)

    def watch(self) -> None:
        self._clock.watch(self._slipped)
        self._database.on_health = self._storage_changed

    @property
    def online_shards(self) -> int:
        down = {shard for cause, shard in self._since if cause in (Cause.OFFLINE, Cause.DEAF)}
        return len(self._shards.mine) - len(down)

    def holds(self, guild: int) -> bool:
        self._clock.look()
        return any(self._touches(cause, where, guild) for cause, where in self._since)

    async def all_clear(self, guild: int, heard_within: float = 0) -> bool:
        """Ask before time runs out on someone: their move may be stuck in a dead connection."""
        shard, asked = self._shards.of(guild), self._clock.now()
        unheard = not self.holds(guild) and not await self._hears(shard, heard_within)
        if unheard and (Cause.DEAF, shard) not in self._since:
            log.warning("Shard %s hears nothing from Discord. Its games wait.", shard)
            self._since[Cause.DEAF, shard] = asked
            self._clock.call_later(_TRY_AGAIN, partial(self._listen, shard))
        return not self.holds(guild)

    def begin(self, cause: Cause, where: int = 0) -> None:
        self._since.setdefault((cause, where), self._clock.now())

    def end(self, cause: Cause, where: int = 0, missed_messages: bool = False) -> None:
        if (since := self._since.pop((cause, where), None)) is not None:
            self._tell(partial(self._touches, cause, where), Gap(since, 0, missed_messages))

    def _touches(self, cause: Cause, where: int, guild: int) -> bool:
        if cause is Cause.STORAGE:
            return True
        return where == (guild if cause is Cause.UNAVAILABLE else self._shards.of(guild))

    def _tell(self, among: Callable[[int], bool], gap: Gap) -> None:
        for listener in self.listeners:
            listener(among, gap)

    async def _listen(self, shard: int) -> None:
        if await self._hears(shard, 0):
            self.end(Cause.DEAF, shard)
        elif (Cause.DEAF, shard) in self._since:
            self._clock.call_later(_TRY_AGAIN, partial(self._listen, shard))

    def _slipped(self, still: float, jump: float) -> None:
        log.warning("The host stood still for %d s, and its clock jumped by %d s", still, jump)
        self._tell(lambda _: True, Gap(self._clock.now() - jump - still, jump))

    def _storage_changed(self, works: bool) -> None:
        if works:
            self._trial.cancel()
            self.end(Cause.STORAGE)
        else:
            self.begin(Cause.STORAGE)
            self._trial.set(self._clock.now() + _TRY_AGAIN, self._try_storage)

    async def _try_storage(self) -> None:
        with suppress(StorageError):
            await self._database.write(schema.touch)
