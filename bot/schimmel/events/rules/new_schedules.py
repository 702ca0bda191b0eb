"""The schedule that each order about dates gives. `rescheduling` decides what follows from it."""

from dataclasses import replace
from datetime import date

from schimmel.events import timetable
from schimmel.events.state.event import Event
from schimmel.events.state.schedule import AlsoAt, Schedule, Sitting, Slot, Status
from schimmel.runtime.zone_names import zone_named


def moved(event: Event, sitting: Sitting, start: float) -> Schedule:
    """Give a sitting this start, and move its night's other one as far from its usual hour."""
    schedule = event.schedule
    evening = timetable.evening_of(timetable.local(schedule, start, sitting.slot))
    usual = {one.slot: one for one in timetable.night_on(schedule, sitting.night, evening)}
    offset_seconds = start - usual.get(sitting.slot, sitting).start

    def after_the_move(one: Sitting) -> Sitting:
        if one == sitting:
            return replace(one, start=start, status=Status.PLANNED)
        is_under_way = event.rounds_running and one == event.sitting
        if one.past or is_under_way or one.slot not in usual:
            return one
        # A start on Shabbat that is typed out is meant, for both.
        status = usual[one.slot].status if usual[sitting.slot].planned else Status.PLANNED
        return replace(one, start=usual[one.slot].start + offset_seconds, status=status)

    return schedule.with_night(sitting.night, map(after_the_move, schedule.of_night(sitting.night)))


def at_the_hour_of(schedule: Schedule, night: int) -> Schedule:
    """Put all later nights at this one's hour. No day changes, and Saturday keeps its own."""
    schedule = _with_the_hours_of(schedule, night)
    for later in _nights_after(schedule, night):
        sittings = timetable.night_on(schedule, later, timetable.evening_of_night(schedule, later))
        schedule = schedule.with_night(later, _as_chosen(schedule.of_night(later), sittings))
    return schedule


def following_on(schedule: Schedule, night: int) -> Schedule:
    """Let all later nights follow on from this one, at its hour. As many are played as before."""
    old = schedule
    schedule = _with_the_hours_of(schedule, night)
    evening = timetable.evening_of_night(schedule, night)
    schedule = timetable.with_usual(schedule, night, evening, timetable.usual_hour(schedule))
    schedule = replace(schedule, sittings=tuple(one for one in old.sittings if one.night <= night))
    if schedule.weekly:
        return _with_weeks_like(old, replace(schedule, until=old.until and max(old.until, evening)))
    to_lay = [old.of_night(later) for later in old.nights_first_planned if later > night]
    while to_lay:
        night += 1
        evening += timetable.DAY
        sittings = timetable.night_on(schedule, night, evening)
        if not timetable.is_left_out(schedule, evening):
            sittings = _skipped_if(_is_skipped(to_lay.pop(0)), sittings)
        schedule = schedule.with_night(night, sittings)
    return schedule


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
        elif kept and also_at is not None and also_at.zone is None:
            new = [_after(kept[0], one) for one in new]
        schedule = schedule.with_night(night, [*kept, *_skipped_if(_is_skipped(kept), new)])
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


def _with_weeks_like(old: Schedule, schedule: Schedule) -> Schedule:
    """Add the later weeks. A skip was meant for a week of the calendar, so it stays there."""
    this_week = schedule.nights[-1]
    skipped = [
        timetable.evening_of_night(old, week)
        for week in _nights_after(old, this_week)
        if _is_skipped(old.of_night(week))
    ]
    schedule = timetable.with_its_weeks(schedule)
    for week in _nights_after(schedule, this_week):
        evening = timetable.evening_of_night(schedule, week)
        is_skipped = any(abs(evening - day) < timetable.WEEK / 2 for day in skipped)
        schedule = schedule.with_night(week, _skipped_if(is_skipped, schedule.of_night(week)))
    return schedule


def _after(first: Sitting, second: Sitting) -> Sitting:
    """Put it a day later if the first has been moved past it."""
    if second.start >= first.start:
        return second
    return replace(second, start=second.start + timetable.DAY.total_seconds())


def _as_chosen(old: list[Sitting], new: list[Sitting]) -> list[Sitting]:
    """Keep a night skipped, or brought back on a Friday, now that it has other hours."""
    if all(one.status is Status.SHABBAT for one in new) and any(one.planned for one in old):
        return [replace(one, status=Status.PLANNED) for one in new]
    return _skipped_if(_is_skipped(old), new)


def _is_skipped(night: list[Sitting]) -> bool:
    return any(sitting.status is Status.SKIPPED for sitting in night)


def _skipped_if(is_skipped: bool, sittings: list[Sitting]) -> list[Sitting]:
    return [
        replace(one, status=Status.SKIPPED) if is_skipped and one.planned else one
        for one in sittings
    ]
