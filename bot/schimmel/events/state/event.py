"""An event: its plan, its roster, its progress and what it has posted."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from schimmel.events.state.plan import Plan
from schimmel.events.state.posted import About, Entry, ListingDetails, News, Posted
from schimmel.events.state.progress import Progress
from schimmel.events.state.roster import Entrant, Roster
from schimmel.events.state.schedule import Schedule, Sitting, Slot
from schimmel.events.state.stages import FOLLOWING, Stage

EVENT_ID_DIGITS = 12


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """A tournament of one night or several. Each week of a weekly night is an event of its own."""

    id: str
    guild: int
    plan: Plan
    roster: Roster = field(default_factory=Roster)
    progress: Progress = field(default_factory=Progress)
    posted: Posted = field(default_factory=Posted)
    first_week: str | None = None  # the event with which its weekly run began, if another did

    def __str__(self) -> str:
        return f"server={self.guild} channel={self.plan.channel} event={self.id}"

    @property
    def run_id(self) -> str:
        """An id that all the weeks of a weekly night share."""
        return self.first_week or self.id

    @property
    def stage(self) -> Stage:
        return self.progress.stage

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def play_has_ended(self) -> bool:
        return self.over or self.stage is Stage.JUDGING

    @property
    def rounds_running(self) -> bool:
        """Whether a sitting's rounds have begun, and have not ended."""
        return self.stage in (Stage.PLAYING, Stage.BREAK)

    @property
    def takes_check_ins(self) -> bool:
        return self.rounds_running or self.stage is Stage.CHECK_IN

    @property
    def seats_latecomers(self) -> bool:
        """Whether someone who checks in now still gets a game tonight."""
        return self.takes_check_ins and not self.progress.last_round_begun

    @property
    def clock_running(self) -> bool:
        """Whether people are there and time runs out for them: at check-in, or in the rounds."""
        held_by_a_pause = self.progress.paused and self.stage is Stage.BREAK
        return self.takes_check_ins and not held_by_a_pause

    @property
    def settled(self) -> bool:
        """Whether it is over, with nothing left to do or to tell."""
        posted = self.posted
        work_left = posted.outbox or posted.listing_may_exist
        return self.over and not work_left and self.progress.deadline is None

    @property
    def schedule(self) -> Schedule:
        return self.plan.schedule

    @property
    def sittings_left(self) -> list[Sitting]:
        """Those that this event has yet to finish. Each later week is another event."""
        if self.stage in (Stage.JUDGING, Stage.FINISHED):
            return []
        planned = self.schedule.planned
        if not self.plan.weekly:
            return planned
        this_week = (self.schedule.past or planned)[0].night
        return [sitting for sitting in planned if sitting.night == this_week]

    @property
    def sitting(self) -> Sitting:
        """The one that is under way, or else the next, or else the last."""
        left = self.sittings_left
        return left[0] if left else self.schedule.past[-1]

    @property
    def start(self) -> float:
        return self.sitting.start

    @property
    def last_sitting(self) -> bool:
        return len(self.sittings_left) <= 1

    @property
    def coming(self) -> list[Sitting]:
        """All planned sittings that have had no round yet, those of later weeks too."""
        has_begun = self.progress.current_round is not None
        return [one for one in self.schedule.planned if not (has_begun and one == self.sitting)]

    @property
    def awaited(self) -> list[Sitting]:
        """Those that guests have yet to come to: the `coming`, and one that was broken off."""
        return self.coming if self.rounds_running else self.schedule.planned

    @property
    def ordinary_rounds_all_begun(self) -> bool:
        """Whether this sitting has no round left to seat but, at most, the last."""
        return self.progress.round_number >= self.plan.rounds

    @property
    def played_earlier_tonight(self) -> set[str]:
        """Those who made a move at this night's other sitting."""
        night = self.sitting.night
        earlier = self.progress.rounds[: self.progress.earlier_rounds]
        tables = [table for played in earlier if played.night == night for table in played.tables]
        return {user for table in tables for user in table.players if user not in table.idle}

    @property
    def expected(self) -> list[Entrant]:
        """Those who are called to this sitting, with any others who have come to it."""
        progress = self.progress
        seated = (table.players for table in progress.current_tables)
        here = set(progress.checked_in).union(*seated)
        not_coming = self.played_earlier_tonight.union(progress.excused)
        slot = self.sitting.slot
        return [
            one
            for one in self.roster.signed_up
            if one.id not in not_coming and (one.id in here or self.slot_of(one) is slot)
        ]

    def slot_of(self, entrant: Entrant) -> Slot:
        """Their choice is kept even if the second sitting is taken off, in case it comes back."""
        return Slot.FIRST if self.schedule.also_at is None else entrant.slot

    @property
    def present(self) -> list[Entrant]:
        """Those who have checked in, and would be seated."""
        checked_in = set(self.progress.checked_in)
        return [one for one in self.roster.signed_up if one.id in checked_in]

    @property
    def engaged(self) -> set[str]:
        """Those who cannot check in to another event now: the present, and anyone with a seat."""
        if not self.takes_check_ins:
            return set()
        users = {entrant.id for entrant in self.present}
        for table in self.progress.unscored:
            users.update(table.players)
        for players in self.progress.waiting:
            users.update(players)
        return users

    @property
    def listing_wanted(self) -> ListingDetails | None:
        """What the server's event list should say now, if anything."""
        if self.over or self.stage is Stage.PUT_OFF or not self.plan.listed:
            return None
        start = self.progress.brought_forward_from or self.start
        plan = self.plan
        return ListingDetails(
            plan.name,
            start,
            plan.sitting_minutes,
            plan.channel,
            plan.description,
            plan.listing_text,
        )

    @property
    def people(self) -> set[str]:
        """All whose ids it stores."""
        host = filter(None, [self.plan.host])
        entrants = {entrant.id for entrant in self.roster.entrants}
        return entrants.union(host, self.posted.champions, self.posted.former_champions)

    def with_entrant(self, user: str, change: Callable[[Entrant], Entrant]) -> Self:
        """Return it with what `change` makes of this person's entry, if they have one."""
        entrants = tuple(change(one) if one.id == user else one for one in self.roster.entrants)
        return replace(self, roster=replace(self.roster, entrants=entrants))

    def with_deadline(self, deadline: float | None) -> Self:
        return replace(self, progress=replace(self.progress, deadline=deadline))

    def with_schedule(self, schedule: Schedule) -> Self:
        return replace(self, plan=replace(self.plan, schedule=schedule))

    def with_start(self, start: float) -> Self:
        """Return it with another start for the sitting that is under way, or next."""
        moved = replace(self.sitting, start=start)
        return self.with_schedule(self.schedule.with_sitting(self.sitting, moved))

    def at_stage(self, stage: Stage, *, until: float | None) -> Self:
        """Return it in this stage, with that deadline. Raise if the stage cannot follow."""
        if stage is not self.stage and stage not in FOLLOWING[self.stage]:
            raise ValueError(f"{stage} cannot follow {self.stage}")
        return replace(self, progress=replace(self.progress, stage=stage, deadline=until))

    def telling(
        self, news: News, now: float, *, start: float | None = None, about: About | None = None
    ) -> Self:
        """Return it with a new entry in its outbox. It names the event's start, or this one."""
        posted = self.posted
        entry = Entry(
            number=posted.entries_made,
            news=news,
            at=now,
            start=start or self.start,
            night=self.sitting.night,
            about=about or About(),
        )
        posted = replace(posted, outbox=(*posted.outbox, entry), entries_made=entry.number + 1)
        return replace(self, posted=posted)
