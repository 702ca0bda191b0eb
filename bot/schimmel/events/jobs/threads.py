"""Keeps enough threads for an event's tables."""

from schimmel.events import orders
from schimmel.events.jobs.job import Job
from schimmel.events.ports import Threads
from schimmel.events.rules import rounds
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Obstacle
from schimmel.runtime.errors import Denied, TryLater


class ThreadsJob(Job):
    name = "An event's thread"

    def __init__(self, threads: Threads) -> None:
        self._threads = threads

    async def step(self, event: Event) -> orders.Order | None:
        posted = event.posted
        if posted.threads_refused or len(posted.threads) >= rounds.threads_wanted(event):
            return None
        number = posted.threads_made + 1
        made = await self._threads.find(event, number) or await self._threads.make(event, number)
        if isinstance(made, int):
            return orders.ThreadMade(thread=made, number=number)
        return orders.ThreadRefused(made)

    def give_up(self, event: Event, fault: TryLater) -> orders.Order:
        return orders.ThreadRefused(Obstacle.DENIED if isinstance(fault, Denied) else None)
