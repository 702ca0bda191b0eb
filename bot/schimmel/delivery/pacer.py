"""Keeps the bot under Discord's rate limits, which discord.py learns only by hitting them."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from functools import partial

from schimmel.clock import Alarm, Clock


class Gate:
    """Lets a burst through at once, and then one every `interval` seconds."""

    __slots__ = ("_clear_at", "_clock", "_interval", "_slack")

    def __init__(self, clock: Clock, interval: float, burst: float) -> None:
        self._clock = clock
        self._interval = interval
        self._slack = (max(1, burst) - 1) * interval
        self._clear_at = 0.0

    @property
    def opens_at(self) -> float:
        return self._clear_at - self._slack

    @property
    def free(self) -> bool:
        return self.opens_at <= self._clock.now()

    def count(self) -> None:
        now = self._clock.now()
        self._clear_at = min(max(self._clear_at, now), now + self._slack) + self._interval


@dataclass(eq=False, slots=True)
class Ticket:
    """A place in the queue."""

    gate: Gate | None
    granted: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Pacer:
    def __init__(self, clock: Clock, share: float = 1, paced: bool = True) -> None:
        """`share` is this process's part of the bot's 50 requests a second."""
        self._clock = clock
        self._second = 1 if paced else 0
        # 42 a second and a burst of 3 leave a tenth of a second for uneven delays on the way.
        self._all = Gate(clock, self._second / (42 * share), 3 * share)
        self._comfort = Gate(clock, self._second / (25 * share), 25 * share)
        self._queue = deque[Ticket]()
        self._alarm = Alarm(clock)

    @property
    def spare(self) -> bool:
        """Whether there is room for decoration. It gives way well before the boards have to."""
        return self._comfort.free and not self._queue

    def channel_gate(self) -> Gate:
        # At most 5 in any 5 s, and a board never waits more than 1.3 s for its turn.
        return Gate(self._clock, 1.3 * self._second, 2)

    def reaction_gate(self) -> Gate:
        return Gate(self._clock, 0.3 * self._second, 1)

    async def turn(self, gate: Gate | None = None) -> None:
        """Wait until one more request may go, past this gate of its channel too."""
        ticket = Ticket(gate)
        await self._line_up(ticket)
        await ticket.granted

    async def _line_up(self, ticket: Ticket) -> None:
        self._queue.append(ticket)
        await self._serve()

    async def _serve(self) -> None:
        while self._queue and self._all.free:
            ticket = self._queue.popleft()
            if ticket.gate and not ticket.gate.free:
                self._clock.call_at(ticket.gate.opens_at, partial(self._line_up, ticket))
            elif not ticket.granted.done():
                for gate in filter(None, (self._all, self._comfort, ticket.gate)):
                    gate.count()
                ticket.granted.set_result(None)
        if self._queue:
            self._alarm.set(self._all.opens_at, self._serve)
