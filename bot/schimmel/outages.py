"""The one idea of a pause: whenever a server's players cannot move, all of its clocks wait.

A lost gateway, a locked database, a sleeping host, a block by Cloudflare and removal from a server
are all the same to a player. Tables and events wait while one holds, and make up for it afterwards.
"""

import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.runtime.shards import Shards
from schimmel.store import schema
from schimmel.store.database import Database, StorageError

log = logging.getLogger(__name__)

# Nobody says when a disk or a silent connection works again, so the bot keeps trying them.
_PROBE_EVERY_SECONDS = 2
_PROBE_BACKOFF = Backoff((_PROBE_EVERY_SECONDS,))

_ROUTINE_SECONDS = 2  # a command that is held back for longer may miss its 3 s

# A shard that has heard nothing for so long sends a heartbeat. With the 3 s that it then waits, a
# dead connection is found out within 11 s.
_LISTEN_EVERY_SECONDS = 4

_BEFORE_THIS_PROCESS = -math.inf
_EVERYWHERE = 0

# Whether a shard has heard from Discord in the last so many seconds, or does when it asks.
Hears = Callable[[int, float], Awaitable[bool]]

# Whether a server, given by its id, is one of those meant.
ServerFilter = Callable[[int], bool]


class Cause(Enum):
    """Why players cannot move. It also decides what an outage's `where` is."""

    OFFLINE = auto()  # where: a shard that is not connected
    DEAF = auto()  # where: a shard that hears nothing, though its connection looks open
    UNAVAILABLE = auto()  # where: a server that is down, or has removed the bot
    STORAGE = auto()  # everywhere: the database refuses writes
    BLOCKED = auto()  # everywhere: Cloudflare lets no request through
    SLIPPED = auto()  # everywhere: the host has slipped, and Discord has yet to tell the time


@dataclass(frozen=True, slots=True)
class Gap:
    """An outage that has ended, and that clocks have to make up for."""

    since: float = _BEFORE_THIS_PROCESS  # when it began
    missed_messages: bool = False
    routine: bool = False  # a reconnect of the kind that Discord asks for, which nobody notices

    def __or__(self, other: "Gap") -> "Gap":
        """Return one gap that covers both."""
        return Gap(
            since=min(self.since, other.since),
            missed_messages=self.missed_messages or other.missed_messages,
            routine=self.routine and other.routine,
        )


class Outages:
    """Knows the outages under way. When one ends, it tells its listeners the servers and the gap.

    Every shard begins offline.
    """

    def __init__(self, clock: Clock, database: Database, shards: Shards, hears: Hears) -> None:
        self.listeners: list[Callable[[ServerFilter, Gap], None]] = []
        self._clock = clock
        self._database = database
        self._shards = shards
        self._hears = hears
        # When each outage under way began, by its cause and its `where`.
        self._began = {(Cause.OFFLINE, shard): _BEFORE_THIS_PROCESS for shard in shards.mine}
        self._storage_probe = Chore(
            clock, self._probe_storage, _PROBE_BACKOFF, about="trying the database"
        )

    def watch(self, ask_the_time: Callable[[], Awaitable[None]]) -> None:
        """Begin to follow the host's clock and the database's health.

        `ask_the_time` gets any answer from Discord, which sets the clock, or raises `TryLater`.
        """

        async def confirm_the_time() -> None:
            await ask_the_time()
            self.end(Cause.SLIPPED)
            log.warning("The host stood still, or its clock jumped. Games waited meanwhile.")
            self._log_the_hosts_error()

        time_probe = Chore(self._clock, confirm_the_time, _PROBE_BACKOFF, about="asking the time")
        self._clock.watch(partial(self._host_slipped, time_probe))
        self._database.on_health = self._note_storage_health
        self._log_the_hosts_error()

    def keep_listening(self) -> None:
        """Check each shard's hearing every few seconds, and not only before a deadline."""
        for shard in self._shards.mine:
            self._listen_later(shard)

    @property
    def online_shards(self) -> int:
        return sum(map(self.is_online, self._shards.mine))

    def is_online(self, shard: int) -> bool:
        return (Cause.OFFLINE, shard) not in self._began and (Cause.DEAF, shard) not in self._began

    @property
    def blocked(self) -> bool:
        return (Cause.BLOCKED, _EVERYWHERE) in self._began

    def holds(self, guild: int) -> bool:
        """Tell whether a known outage holds this server's clocks."""
        self._clock.look()
        return any((cause, self._place_of(guild, cause)) in self._began for cause in Cause)

    async def all_clear(self, guild: int, heard_within: float = 0) -> bool:
        """Check that this server's players can be heard, and begin an outage if they cannot.

        Ask before time runs out on someone: their move may be stuck in a dead connection. Anything
        heard from Discord in the last `heard_within` seconds is proof enough.
        """
        shard = self._shards.of(guild)
        asked_at = self._clock.now()
        if self.holds(guild):
            return False
        if not await self._hears(shard, heard_within):
            self._begin_deafness(shard, since=asked_at)
        return not self.holds(guild)

    def begin(self, cause: Cause, where: int = _EVERYWHERE) -> None:
        """Note an outage. One that is under way keeps its first beginning."""
        self._began.setdefault((cause, where), self._clock.now())

    def end(self, cause: Cause, where: int = _EVERYWHERE, missed_messages: bool = False) -> None:
        """End an outage and tell the listeners. Do nothing if there was none."""
        since = self._began.pop((cause, where), None)
        if since is None:
            return
        brief = self._clock.now() - since < _ROUTINE_SECONDS
        routine = cause is Cause.OFFLINE and brief and not missed_messages
        gap = Gap(since=since, missed_messages=missed_messages, routine=routine)
        self._tell_listeners(lambda guild: self._place_of(guild, cause) == where, gap)

    def _listen_later(self, shard: int) -> None:
        self._clock.call_later(_LISTEN_EVERY_SECONDS, partial(self._listen, shard))

    async def _listen(self, shard: int) -> None:
        self._listen_later(shard)
        if (Cause.OFFLINE, shard) in self._began:
            return
        asked_at = self._clock.now()
        if not await self._hears(shard, _LISTEN_EVERY_SECONDS):
            self._begin_deafness(shard, since=asked_at)

    def _place_of(self, guild: int, cause: Cause) -> int:
        """Return the `where` that an outage of this cause has if it holds this server."""
        match cause:
            case Cause.OFFLINE | Cause.DEAF:
                return self._shards.of(guild)
            case Cause.UNAVAILABLE:
                return guild
            case Cause.STORAGE | Cause.BLOCKED | Cause.SLIPPED:
                return _EVERYWHERE

    def _tell_listeners(self, among: ServerFilter, gap: Gap) -> None:
        for listener in self.listeners:
            listener(among, gap)

    def _begin_deafness(self, shard: int, since: float) -> None:
        # Several tables may have waited for the same heartbeat.
        if (Cause.DEAF, shard) in self._began:
            return
        if (Cause.OFFLINE, shard) in self._began:
            return  # it was reconnecting, which holds the clocks already
        log.warning("Shard %s hears nothing from Discord. Its games wait.", shard)
        self._began[Cause.DEAF, shard] = since
        probe = Chore(
            self._clock,
            partial(self._probe_hearing, shard),
            _PROBE_BACKOFF,
            about=f"listening on shard {shard}",
        )
        probe.wake_at(self._clock.now() + _PROBE_EVERY_SECONDS)

    async def _probe_hearing(self, shard: int) -> None:
        """End a shard's deafness if it hears. Raise `TryLater` while the outage lasts."""
        if await self._hears(shard, 0):
            self.end(Cause.DEAF, shard)
        elif (Cause.DEAF, shard) in self._began:
            raise TryLater

    def _host_slipped(self, time_probe: Chore, since: float) -> None:
        if (Cause.SLIPPED, _EVERYWHERE) in self._began:
            return
        self._began[Cause.SLIPPED, _EVERYWHERE] = since
        time_probe.wake()
        # A move that was queued meanwhile must not find its deadline gone.
        self._tell_listeners(lambda guild: True, Gap(since=since))

    def _log_the_hosts_error(self) -> None:
        if error := self._clock.hosts_error():
            log.warning("%s", error)

    def _note_storage_health(self, works: bool) -> None:
        """Begin or end the storage outage. The database calls this after every write."""
        if works:
            self.end(Cause.STORAGE)
        else:
            self.begin(Cause.STORAGE)
            self._storage_probe.wake_at(self._clock.now() + _PROBE_EVERY_SECONDS)

    async def _probe_storage(self) -> None:
        """Write something, unless another write has ended the outage."""
        if (Cause.STORAGE, _EVERYWHERE) in self._began:
            try:
                await self._database.write(schema.touch)
            except StorageError:
                raise TryLater from None  # the database has logged why
