"""An event's nights by the clocks and calendars of the people who meant them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from schimmel.events import timetable
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Dates
from schimmel.runtime.zone_names import zone_named

_WEEK = timedelta(days=7)

# Roughly, as a weekday and an hour. Nightfall depends on the place.
_SHABBAT_BEGINS = (4, 15)
_SHABBAT_ENDS = (5, 18)


def local(event: Event, when: float) -> datetime:
    return datetime.fromtimestamp(when, zone_named(event.plan.zone))


def evening(event: Event, when: float) -> date:
    return timetable.evening_of(local(event, when))


def usual_evening(event: Event) -> date:
    """Return the evening of a weekly night this week, had it not been moved."""
    return evening(event, event.plan.usual_start or event.start)


def later_weeks(event: Event, now: float) -> Iterator[float]:
    """Yield the start of each later week that is still to come. Without `until`, it never ends."""
    plan = event.plan
    start = local(event, plan.usual_start or event.start) + _WEEK
    while plan.until is None or timetable.evening_of(start) <= plan.until:
        if start.timestamp() > now and timetable.evening_of(start) not in plan.skipped:
            yield start.timestamp()
        start += _WEEK


def next_weeks_start(event: Event, now: float) -> float | None:
    return next(later_weeks(event, now), None)


def in_zone(event: Event, zone: str, now: float) -> Event:
    """Return it with the same hours on another zone's clocks, but for any that would be past."""

    def same_hour_there(when: float) -> float:
        there = local(event, when).replace(tzinfo=zone_named(zone)).timestamp()
        return there if min(when, there) > now else when

    plan = event.plan
    nights = tuple(replace(night, start=same_hour_there(night.start)) for night in plan.nights)
    usual_start = None if plan.usual_start is None else same_hour_there(plan.usual_start)
    return replace(
        event, plan=replace(event.plan, zone=zone, nights=nights, usual_start=usual_start)
    )


def at_the_same_hour(event: Event) -> Dates:
    """Return its dates with all later nights, or weeks, at the hour of the next. No day changes.

    A night with an hour of its own, such as a late Saturday, is made no earlier.
    """
    plan = event.plan
    new_hour = local(event, event.start).time()

    def at_the_new_hour(when: float) -> float:
        return timetable.on_evening(evening(event, when), new_hour, zone_named(plan.zone))

    if plan.usual_start is not None:
        return replace(plan.dates, usual_start=at_the_new_hour(plan.usual_start))
    first_later = event.progress.night + 1
    nights = list(plan.nights)
    usual_hour = _commonest([local(event, night.start).time() for night in nights[first_later:]])
    for index in range(first_later, len(nights)):
        old = nights[index].start
        new = at_the_new_hour(old)
        has_its_own_hour = local(event, old).time() != usual_hour
        nights[index] = replace(nights[index], start=max(old, new) if has_its_own_hour else new)
    return replace(plan.dates, nights=tuple(nights))


def following_on(event: Event) -> Dates:
    """Return its dates with all later nights, or weeks, following on from the next."""
    plan = event.plan
    if plan.weekly:
        shift = evening(event, event.start) - usual_evening(event)
        skipped = tuple(day + shift for day in plan.skipped)
        return replace(plan.dates, usual_start=event.start, skipped=skipped)
    first_later = event.progress.night + 1
    later = plan.nights[first_later:]
    enough_days = 2 * len(later) + 2  # with room for Fridays
    days = timetable.nights_in_a_row(
        event.start, enough_days, zone_named(plan.zone), skip_friday=plan.skip_friday
    )
    starts = [day.start for day in days if day.number > 1]
    moved = [replace(night, start=start) for night, start in zip(later, starts, strict=False)]
    return replace(plan.dates, nights=(*plan.nights[:first_later], *moved))


def on_shabbat(event: Event, when: float) -> bool:
    start = local(event, when)
    return _SHABBAT_BEGINS <= (start.weekday(), start.hour) < _SHABBAT_ENDS


def _commonest(hours: list[time]) -> time | None:
    """Return the hour that is there most often, and of several such the earliest."""
    counts = Counter(hours)
    return min(counts, key=lambda hour: (-counts[hour], hour), default=None)
