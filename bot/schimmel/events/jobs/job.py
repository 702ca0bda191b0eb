"""The shape of each piece of work that an event has in Discord."""

from abc import ABC, abstractmethod

from schimmel.events.orders import Order
from schimmel.events.state.event import Event
from schimmel.runtime.errors import TryLater


class Job(ABC):
    """The stored event says what is wanted, so a crash loses no work, but any step may repeat.

    So a step first looks for what an earlier try may have left.
    """

    name: str  # begins its lines in the log

    @abstractmethod
    async def step(self, event: Event) -> Order | None:
        """Take one step, and return the order that records it, or None if there is nothing to do.

        After a `TryLater` it is called again, with the event as it is by then.
        """

    @abstractmethod
    def give_up(self, event: Event, fault: TryLater) -> Order | None:
        """Return the order with which the event goes on, now that Discord has failed for long."""

    def due_at(self, event: Event) -> float | None:
        """Return when it has a step to take even if the event does not change."""
        return None
