"""One queue for all that Discord rate-limits, which discord.py learns only by hitting them."""

import asyncio
import heapq
import itertools
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial

from schimmel.clock import Alarm, Clock

REQUESTS_A_SECOND = 50  # unless Discord has granted more


class Priority(IntEnum):
    BOARD = auto()  # a person waits for it
    CALL = auto()
    INTO_VIEW = auto()  # a board that is up to date, but buried
    IDLE_BOARD = auto()  # only computers have moved
    DECORATION = auto()
    CLEAN_UP = auto()


class Gate:
    """Lets a burst through at once, and then one every `interval` seconds."""

    __slots__ = ("_clear_at", "_clock", "_interval", "_slack")

    def __init__(self, clock: Clock, interval: float, burst: float) -> None:
        self._clock = clock
        self._interval = interval
        self._slack = (max(1, burst) - 1) * interval
        self._clear_at = 0.0

    @property
    def wait(self) -> float:
        return self._clear_at - self._slack - self._clock.steady()

    @property
    def free(self) -> bool:
        return self.wait < 1e-4

    def count(self, weight: float = 1) -> None:
        now = self._clock.steady()
        self._clear_at = min(max(self._clear_at, now), now + self._slack) + self._interval * weight


@dataclass(eq=False, slots=True)
class Ticket:
    """A place in the queue. `granted` comes out False if it is withdrawn."""

    guild: int
    priority: Priority
    gate: Gate | None
    granted: asyncio.Future[bool] = field(default_factory=asyncio.Future)

    def withdraw(self) -> None:
        if not self.granted.done():
            self.granted.set_result(False)


@dataclass(eq=False, slots=True)
class _Server:
    share: Gate
    queue: list[tuple[Priority, int, Ticket]] = field(default_factory=list)
    served: int = 0

    def claim(self) -> tuple[bool, Priority, int]:
        """The lowest goes next. A server past its share gets only what the others leave."""
        return not self.share.free, self.queue[0][0], self.served


class Pacer:
    def __init__(self, clock: Clock, limit: float = REQUESTS_A_SECOND, paced: bool = True) -> None:
        """`limit` is this process's part of the bot's requests a second."""
        self._clock = clock
        self._second = 1 if paced else 0
        self._limit = limit
        # Of 50, that is 42 and a burst of 3, which leaves a tenth of a second for uneven delays.
        self._all = self._part(0.84, burst=0.06)
        self._comfort = self._part(0.5, burst=0.5)
        self._servers: dict[int, _Server] = {}
        self._waiting: dict[int, _Server] = {}
        self._order = itertools.count(1)
        self._alarm = Alarm(clock)

    @property
    def crowded(self) -> bool:
        return not self._comfort.free or bool(self._waiting)

    def has_room(self, guild: int) -> bool:
        """For decoration, which gives way well before the boards have to."""
        return self._comfort.free and self._server(guild).share.free

    def channel_gate(self) -> Gate:
        # At most 5 in any 5 s, and a board never waits more than 1.3 s for its turn.
        return Gate(self._clock, 1.3 * self._second, 2)

    def reaction_gate(self) -> Gate:
        return Gate(self._clock, 0.3 * self._second, 1)

    async def turn(
        self, guild: int = 0, priority: Priority = Priority.CALL, gate: Gate | None = None
    ) -> None:
        """Wait until one more request may go, past this gate of its channel too."""
        await self.ticket(guild, priority, gate).granted

    def ticket(self, guild: int, priority: Priority, gate: Gate | None) -> Ticket:
        ticket = Ticket(guild, priority, gate)
        self._line_up(ticket)
        return ticket

    def hurry(self, ticket: Ticket, priority: Priority) -> None:
        if priority < ticket.priority and not ticket.granted.done():
            ticket.priority = priority
            self._line_up(ticket)  # its old place is skipped when it comes up

    def _part(self, rate: float, burst: float) -> Gate:
        return Gate(self._clock, self._second / (rate * self._limit), burst * self._limit)

    def _server(self, guild: int) -> _Server:
        if guild not in self._servers:
            self._servers[guild] = _Server(self._part(0.2, burst=0.4))
        return self._servers[guild]

    def _line_up(self, ticket: Ticket) -> None:
        idle, server = not self._waiting, self._server(ticket.guild)
        heapq.heappush(server.queue, (ticket.priority, next(self._order), ticket))
        self._waiting[ticket.guild] = server
        if idle:
            self._serve()

    def _serve(self) -> None:
        while self._waiting and self._all.free:
            server = min(self._waiting.values(), key=_Server.claim)
            priority, _, ticket = heapq.heappop(server.queue)
            if not server.queue:
                del self._waiting[ticket.guild]
            if ticket.granted.done():
                continue
            if ticket.gate and not ticket.gate.free:
                # Of those who wait for one channel, the most urgent comes back first.
                wait = ticket.gate.wait + priority / 1000
                self._clock.call_later(wait, partial(self._come_back, ticket))
            else:
                self._grant(ticket, server)
        if self._waiting:
            self._alarm.set(self._clock.now() + self._all.wait, self._ring)

    def _grant(self, ticket: Ticket, server: _Server) -> None:
        clean_up = ticket.priority is Priority.CLEAN_UP
        if not clean_up and server.share.free:
            self._comfort.count()  # so that one busy server costs the others no decoration
        if not clean_up or any(guild != ticket.guild for guild in self._waiting):
            server.share.count()
        # What nobody waits for goes slower, so that it risks no 429 when the process is busy.
        self._all.count(1 if ticket.priority <= Priority.CALL else 1.4)
        if ticket.gate:
            ticket.gate.count()
        server.served = next(self._order)
        ticket.granted.set_result(True)

    async def _come_back(self, ticket: Ticket) -> None:
        self._line_up(ticket)

    async def _ring(self) -> None:
        self._serve()
