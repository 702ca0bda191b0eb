"""Notices that a role has been deleted, and takes the winner's role off those who have lost it."""

from schimmel.events import orders
from schimmel.events.jobs.job import Job
from schimmel.events.ports import Members
from schimmel.events.state.event import Event
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater

_ASKS_AGAIN_AFTER_SECONDS = 3600


class RolesJob(Job):
    name = "An event's role"

    def __init__(self, members: Members, clock: Clock) -> None:
        self._members = members
        self._clock = clock
        self._refused_until: float | None = None

    def due_at(self, event: Event) -> float | None:
        return self._refused_until

    async def step(self, event: Event) -> orders.Order | None:
        for role in filter(None, (event.plan.role, event.plan.ping)):
            if not event.over and self._members.role_is_deleted(event, role):
                return orders.RoleDeleted(role)
        if self._refused_until is not None and self._clock.now() < self._refused_until:
            return None
        self._refused_until = None
        for user in event.posted.former_champions:
            if await self._members.take_role(event, user):
                return orders.RoleTakenOff(user)
            self._refused_until = self._clock.now() + _ASKS_AGAIN_AFTER_SECONDS
        return None

    def give_up(self, event: Event, fault: TryLater) -> None:
        self._refused_until = self._clock.now() + _ASKS_AGAIN_AFTER_SECONDS
