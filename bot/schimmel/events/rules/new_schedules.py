"""The schedule that each order about dates gives. `rescheduling` decides what follows from it."""

from dataclasses import replace
from datetime import date

from schimmel.events import timetable
from schimmel.events.state.event import Event
from schimmel.events.state.schedule import AlsoAt, Schedule, Sitting, Slot, Status
from schimmel.runtime.zone_names import zone_named


def moved(schedule: Schedule, sitting: Sitting, start: float) -> Schedule:
    """Give a sitting this start, and move its night's other one as far from its usual hour."""
    evening = timetable.evening_of(timetable.local(schedule, start, sitting.slot))
    usual = {one.slot: one for one in timetable.night_on(schedule, sitting.night, evening)}
    offset_seconds = start - usual.get(sitting.slot, sitting).start

    def after_the_move(one: Sitting) -> Sitting:
        if one == sitting:
            return replace(one, start=start, status=Status.PLANNED)
        if one.past or one.slot not in usual:
            return one
        # A start on Shabbat that is typed out is meant, for both.
        status = usual[one.slot].status if usual[sitting.slot].planned else Status.PLANNED
        return replace(one, start=usual[one.slot].start + offset_seconds, status=status)

    return schedule.with_night(sitting.night, map(after_the_move, schedule.of_night(sitting.night)))


def at_the_hour_of(schedule: Schedule, night: int) -> Schedule:
    """Put all later nights at this one's hour. No day changes, and Saturday keeps its own."""
    schedule = _with_the_hours_of(schedule, night)
    for later in _nights_after(schedule, night):
        schedule = _laid_anew(schedule, later, timetable.evening_of_night(schedule, later))
    return schedule


def following_on(schedule: Schedule, night: int) -> Schedule:
    """Let all later nights follow on from this one, at its hour. As many are played as before."""
    schedule = _with_the_hours_of(schedule, night)
    evening = timetable.evening_of_night(schedule, night)
    schedule = timetable.with_usual(schedule, night, evening, timetable.usual_hour(schedule))
    step = timetable.step(schedule)
    for later in _nights_after(schedule, night):
        was_a_friday = later not in schedule.nights_first_planned
        is_a_friday = timetable.is_left_out(schedule, evening + step)
        if was_a_friday and not is_a_friday:
            schedule = schedule.with_night(later, ())
            continue
        evening += 2 * step if is_a_friday and not was_a_friday else step
        schedule = _laid_anew(schedule, later, evening)
    return timetable.with_its_weeks(schedule)


def planned_anew(schedule: Schedule, start: float, now: float) -> Schedule:
    """Lay the same nights out again, as if this start had been given for the first of them."""
    there = timetable.local(schedule, start)
    nights = schedule.nights
    rule = timetable.with_usual(schedule, nights[0], timetable.evening_of(there), there.time())
    return timetable.with_its_weeks(timetable.laid_out(rule, nights, since=now))


def with_status(schedule: Schedule, sittings: list[Sitting], status: Status) -> Schedule:
    for sitting in sittings:
        schedule = schedule.with_sitting(sitting, replace(sitting, status=status))
    return schedule


def ending_on(schedule: Schedule, until: date | None) -> Schedule:
    return timetable.with_its_weeks(replace(schedule, until=until))


def with_also_at(event: Event, also_at: AlsoAt | None, now: float) -> Schedule:
    """Give each night that second sitting, or none. One that has begun stays as it is."""
    old = event.schedule
    schedule = replace(old, also_at=also_at)
    has_begun = [
        one for one in old.sittings if one.past or (one.planned and one not in event.coming)
    ]
    tonight = max((one.night for one in has_begun), default=0)
    for night in _nights_after(old, tonight - 1):
        kept = [one for one in old.of_night(night) if one.slot is Slot.FIRST or one in has_begun]
        usual = timetable.night_on(schedule, night, timetable.evening_of_night(old, night))
        new = [one for one in usual if one.slot is Slot.SECOND and one.start > now]
        if any(one.slot is Slot.SECOND for one in kept):
            new = []
        schedule = schedule.with_night(night, [*kept, *_skipped_as_before(old, new)])
    return schedule


def in_zone(event: Event, zone: str, now: float) -> Schedule:
    """Keep the hours on another zone's clocks, but for a sitting whose check-in has opened."""
    schedule = event.schedule
    there = replace(schedule, zone=zone)

    def same_hour_there(when: float, slot: Slot) -> float:
        clock = zone_named(there.zone_of(slot))
        return timetable.local(schedule, when, slot).replace(tzinfo=clock).timestamp()

    def after_the_move(sitting: Sitting) -> Sitting:
        start = same_hour_there(sitting.start, sitting.slot)
        is_open = event.takes_check_ins and sitting == event.sitting
        stays = sitting.past or is_open or min(start, sitting.start) <= now
        return sitting if stays else replace(sitting, start=start)

    there = replace(there, usual_start=same_hour_there(schedule.usual_start, Slot.FIRST))
    for night in schedule.nights:
        there = there.with_night(night, map(after_the_move, schedule.of_night(night)))
    return there


def _nights_after(schedule: Schedule, night: int) -> list[int]:
    return [other for other in schedule.nights if other > night]


def _with_the_hours_of(schedule: Schedule, night: int) -> Schedule:
    """Make the hours to which a night has been moved the usual ones."""
    evening = timetable.evening_of_night(schedule, night)
    by_the_rule = {one.slot: one.start for one in timetable.night_on(schedule, night, evening)}
    changed = schedule
    for sitting in schedule.of_night(night):
        if sitting.past or by_the_rule.get(sitting.slot) in (None, sitting.start):
            continue
        there = timetable.local(schedule, sitting.start, sitting.slot)
        if sitting.slot is Slot.FIRST:
            first_evening = timetable.usual_evening(schedule, 1)
            changed = timetable.with_usual(changed, 1, first_evening, there.time())
        elif schedule.also_at is not None:
            changed = replace(changed, also_at=replace(schedule.also_at, hour=there.time()))
    return changed


def _laid_anew(schedule: Schedule, night: int, evening: date) -> Schedule:
    """Put a night where the rule would on this evening. What the organiser chose for it holds."""
    sittings = _skipped_as_before(schedule, timetable.night_on(schedule, night, evening))
    was_brought_back = night in schedule.nights_first_planned
    if timetable.is_left_out(schedule, evening) and was_brought_back:
        planned = [replace(one, status=Status.PLANNED) for one in sittings]
        sittings = _skipped_as_before(schedule, planned)
    return schedule.with_night(night, sittings)


def _skipped_as_before(before: Schedule, sittings: list[Sitting]) -> list[Sitting]:
    skipped = {one.night for one in before.sittings if one.status is Status.SKIPPED}
    return [
        replace(one, status=Status.SKIPPED) if one.planned and one.night in skipped else one
        for one in sittings
    ]
