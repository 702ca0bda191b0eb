"""Finds guests who have left the server. Discord tells that only when asked."""

from schimmel.events import orders
from schimmel.events.jobs.job import Job
from schimmel.events.ports import Members
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.game import gathering
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.tables.hall import Hall

_BEFORE_CHECK_IN_SECONDS = 3600
_LATE_FOR_A_TABLE_SECONDS = 15  # most have arrived by then, and each of the rest costs a request


class DeparturesJob(Job):
    """It asks about the whole roster before each night, and about whoever a table waits for."""

    name = "An event's guest list"

    def __init__(self, members: Members, hall: Hall, clock: Clock) -> None:
        self._members = members
        self._hall = hall
        self._clock = clock
        self._occasions: set[float | str] = set()  # that it has seen to: starts, and games' ids
        self._to_ask_about: list[str] = []

    def due_at(self, event: Event) -> float | None:
        """Return when the roster is next due to be looked up, if it is."""
        deadline = event.progress.deadline
        if event.stage is not Stage.SIGN_UP or deadline is None or event.start in self._occasions:
            return None
        return deadline - _BEFORE_CHECK_IN_SECONDS

    async def step(self, event: Event) -> orders.Order | None:
        self._note_who_is_due(event)
        while self._to_ask_about:
            user = self._to_ask_about[-1]
            is_a_member = await self._members.has(event, user, urgent=False)
            self._to_ask_about.pop()
            if not is_a_member:
                return orders.Gone(user)
        return None

    def give_up(self, event: Event, fault: TryLater) -> None:
        self._to_ask_about = []

    def _note_who_is_due(self, event: Event) -> None:
        now = self._clock.now()
        due_at = self.due_at(event)
        if due_at is not None and now >= due_at:
            self._occasions.add(event.start)
            self._to_ask_about = [entrant.id for entrant in event.roster.signed_up]
        for dealt in event.progress.unscored:
            table = self._hall.at(dealt.thread)
            if table is None or dealt.game in self._occasions:
                continue
            if now >= table.stored.opened_at + _LATE_FOR_A_TABLE_SECONDS:
                self._occasions.add(dealt.game)
                game = table.game
                self._to_ask_about += [game.players[seat].id for seat in gathering.awaited(game)]
