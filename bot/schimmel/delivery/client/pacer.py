"""One queue for all that Discord rate-limits, which discord.py learns only by hitting them.

A request takes a ticket and waits. It goes when both the limit of the whole process and the gate
of its channel allow. Of the waiting servers, those within their fair share come first, then the
one with the most urgent request, then the one that was served longest ago.
"""

import asyncio
import heapq
import itertools
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from schimmel.runtime.clock import Alarm, Clock

REQUESTS_A_SECOND = 50  # unless Discord has granted more

# At most 5 in any 5 s, and a board never waits more than one interval for its turn.
_CHANNEL_INTERVAL_SECONDS = 1.3
_CHANNEL_BURST_REQUESTS = 2
_OLD_EDIT_INTERVAL_SECONDS = 7  # of messages over an hour old, Discord allows about 3 in 20 s
_REACTION_INTERVAL_SECONDS = 0.3  # Discord allows a channel about four a second

# What nobody waits for goes slower, so that it risks no 429 when the process is busy.
_UNHURRIED_WEIGHT = 1.4


@dataclass(frozen=True, slots=True)
class _Allowance:
    """A steady rate and a burst, each as a fraction of the process's requests a second."""

    rate: float
    burst: float


# Of 50, that is 42 and a burst of 3, which leaves a tenth of a second for uneven delays.
_ALL_REQUESTS = _Allowance(rate=0.84, burst=0.06)
_ROOM_FOR_DECORATION = _Allowance(rate=0.5, burst=0.5)
_FAIR_SHARE = _Allowance(rate=0.2, burst=0.4)  # of one server


class Priority(IntEnum):
    """The lowest goes first."""

    BOARD = auto()  # a person waits for it
    CALL = auto()
    INTO_VIEW = auto()  # a board that is up to date, but buried
    IDLE_BOARD = auto()  # only computers have moved
    DECORATION = auto()
    CLEAN_UP = auto()


class Gate:
    """Lets `burst` requests through at once, and then one in each interval."""

    __slots__ = ("_burst_seconds", "_clock", "_interval_seconds", "_paid_off_at", "queue")

    def __init__(self, clock: Clock, *, interval_seconds: float, burst: float) -> None:
        self._clock = clock
        self._interval_seconds = interval_seconds
        # Each request runs up one interval of debt, which time pays off.
        self._paid_off_at = 0.0
        # The gate stays free until the debt is more than this.
        self._burst_seconds = (max(1, burst) - 1) * interval_seconds
        self.queue: list[_Place] = []  # a heap of those who found it shut

    @property
    def wait_seconds(self) -> float:
        """How long until the next request may pass. Zero or less if it may now."""
        return self._paid_off_at - (self._clock.steady() + self._burst_seconds)

    @property
    def free(self) -> bool:
        return self.wait_seconds <= 0

    def count(self, weight: float = 1) -> None:
        """Record a request, as `weight` ordinary ones.

        Requests that are counted while the gate is shut do not pile up: it is free again one
        interval after the last of them.
        """
        now = self._clock.steady()
        paid_off_at = max(self._paid_off_at, now)
        paid_off_at = min(paid_off_at, now + self._burst_seconds)
        self._paid_off_at = paid_off_at + self._interval_seconds * weight


@dataclass(eq=False, slots=True)
class Ticket:
    """One request that waits. `granted` comes out True at its turn, or False if it is withdrawn."""

    guild: int
    priority: Priority
    gate: Gate | None
    granted: asyncio.Future[bool] = field(default_factory=asyncio.Future)

    def withdraw(self) -> None:
        """Give up the turn, unless it has come already."""
        self._decide(granted=False)

    def grant(self) -> None:
        self._decide(granted=True)

    def _decide(self, *, granted: bool) -> None:
        if not self.granted.done():
            self.granted.set_result(granted)


class _Place(NamedTuple):
    """A ticket's place in a queue. The lowest is first."""

    priority: Priority
    arrival: int
    ticket: Ticket


@dataclass(eq=False, slots=True)
class _Server:
    """One server's waiting tickets, and how much it has had."""

    share: Gate
    queue: list[_Place] = field(default_factory=list)  # a heap
    last_turn: int = 0

    def rank(self) -> tuple[bool, Priority, int]:
        """Return a key by which the waiting servers sort, with the next to be served first."""
        past_its_share = not self.share.free
        return past_its_share, self.queue[0].priority, self.last_turn


class Pacer:
    def __init__(self, clock: Clock, limit: float = REQUESTS_A_SECOND, paced: bool = True) -> None:
        """`limit` is this process's requests a second. If it is not `paced`, nothing waits."""
        self._clock = clock
        self._limit = limit
        self._paced = paced
        self._all_requests = self._gate_for(_ALL_REQUESTS)
        self._room = self._gate_for(_ROOM_FOR_DECORATION)  # only measures, and holds nothing up
        self._servers: dict[int, _Server] = {}
        self._waiting: dict[int, _Server] = {}  # those with a ticket in their queue
        self._sequence = itertools.count(1)  # numbers arrivals and turns
        self._alarm = Alarm(clock)

    @property
    def crowded(self) -> bool:
        """Whether decoration is giving way, or any request has to wait for the process's limit."""
        return not self._room.free or bool(self._waiting)

    def has_room(self, guild: int) -> bool:
        """Return whether a server may have decoration, which gives way well before boards do."""
        return self._room.free and self._server(guild).share.free

    def channel_gate(self) -> Gate:
        """Make a gate for the posts and edits in one channel."""
        return self._gate(_CHANNEL_INTERVAL_SECONDS, burst=_CHANNEL_BURST_REQUESTS)

    def old_edit_gate(self) -> Gate:
        """Make a gate for the edits of one channel's old messages."""
        return self._gate(_OLD_EDIT_INTERVAL_SECONDS, burst=1)

    def reaction_gate(self) -> Gate:
        """Make a gate for the reactions in one channel."""
        return self._gate(_REACTION_INTERVAL_SECONDS, burst=1)

    async def turn(
        self, guild: int = 0, priority: Priority = Priority.CALL, gate: Gate | None = None
    ) -> None:
        """Wait until one more request may go, and until its channel's `gate` allows it too.

        A request that belongs to no server leaves `guild` out.
        """
        await self.ticket(guild, priority, gate).granted

    def ticket(self, guild: int, priority: Priority, gate: Gate | None) -> Ticket:
        """Queue for a turn. Return a ticket that can be awaited, hurried or withdrawn."""
        ticket = Ticket(guild, priority, gate)
        self._line_up(ticket)
        return ticket

    def hurry(self, ticket: Ticket, priority: Priority) -> None:
        """Move a waiting ticket up to this priority. It never moves down."""
        if not ticket.granted.done() and priority < ticket.priority:
            ticket.priority = priority
            self._line_up(ticket)  # its old place is skipped when it comes up

    def _gate(self, interval_seconds: float, *, burst: float) -> Gate:
        if not self._paced:
            interval_seconds = 0
        return Gate(self._clock, interval_seconds=interval_seconds, burst=burst)

    def _gate_for(self, allowance: _Allowance) -> Gate:
        requests_a_second = allowance.rate * self._limit
        return self._gate(1 / requests_a_second, burst=allowance.burst * self._limit)

    def _server(self, guild: int) -> _Server:
        if guild not in self._servers:
            self._servers[guild] = _Server(self._gate_for(_FAIR_SHARE))
        return self._servers[guild]

    def _line_up(self, ticket: Ticket) -> None:
        self._take_place(_Place(ticket.priority, next(self._sequence), ticket))

    def _take_place(self, place: _Place) -> None:
        alarm_is_set = bool(self._waiting)
        server = self._server(place.ticket.guild)
        heapq.heappush(server.queue, place)
        self._waiting[place.ticket.guild] = server
        if not alarm_is_set:
            self._serve()

    def _serve(self) -> None:
        """Grant as many tickets as the limit allows now, and set the alarm for the rest."""
        while self._waiting and self._all_requests.free:
            server = min(self._waiting.values(), key=_Server.rank)
            place = heapq.heappop(server.queue)
            ticket = place.ticket
            if not server.queue:
                del self._waiting[ticket.guild]
            if ticket.granted.done():  # withdrawn, or hurried and served already
                continue
            if ticket.gate and not ticket.gate.free:
                self._wait_at_gate(place, ticket.gate)
            else:
                self._grant(ticket, server)
        if self._waiting:
            next_turn_at = self._clock.now() + self._all_requests.wait_seconds
            self._alarm.set(next_turn_at, self._on_alarm)

    def _wait_at_gate(self, place: _Place, gate: Gate) -> None:
        """Keep a ticket out of the queue until its gate is free, so that it holds up no other."""
        heapq.heappush(gate.queue, place)
        self._clock.call_later(gate.wait_seconds, partial(self._come_back, gate))

    def _grant(self, ticket: Ticket, server: _Server) -> None:
        self._count_share(ticket, server)
        if ticket.priority <= Priority.CALL:
            self._all_requests.count()
        else:
            self._all_requests.count(_UNHURRIED_WEIGHT)
        if ticket.gate:
            ticket.gate.count()
        server.last_turn = next(self._sequence)
        ticket.grant()

    def _count_share(self, ticket: Ticket, server: _Server) -> None:
        """Count a request against its server's share, and against the room for decoration."""
        if ticket.priority is Priority.CLEAN_UP:
            # It uses what is left over, and so costs nothing unless another server waits.
            if any(guild != ticket.guild for guild in self._waiting):
                server.share.count()
            return
        if server.share.free:  # so that one busy server costs the others no decoration
            self._room.count()
        server.share.count()

    async def _come_back(self, gate: Gate) -> None:
        """Bring back the gate's first ticket, whichever timer this is: timers keep no order."""
        self._take_place(heapq.heappop(gate.queue))

    async def _on_alarm(self) -> None:
        self._serve()
