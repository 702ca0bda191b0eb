"""Keeping an event's nights at the hour that people meant, by their own clocks."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from schimmel.events.state.event import Event

_WEEK = timedelta(days=7)

# Roughly, as a weekday and an hour. Nightfall depends on the place.
_SHABBAT_BEGINS = (4, 15)
_SHABBAT_ENDS = (5, 18)


def local(event: Event, when: float) -> datetime:
    return datetime.fromtimestamp(when, ZoneInfo(event.plan.zone or "UTC"))


def next_weeks_start(event: Event, now: float) -> float:
    """Return the usual start in the first later week in which it is still to come."""
    start = local(event, event.plan.usual_start or event.start) + _WEEK
    while start.timestamp() <= now:
        start += _WEEK
    return start.timestamp()


def in_zone(event: Event, zone: str, now: float) -> Event:
    """Return it with the same hours on another zone's clocks, but for any that would be past."""

    def same_hour_there(when: float) -> float:
        there = local(event, when).replace(tzinfo=ZoneInfo(zone)).timestamp()
        return there if min(when, there) > now else when

    plan = event.plan
    nights = tuple(replace(night, start=same_hour_there(night.start)) for night in plan.nights)
    usual_start = None if plan.usual_start is None else same_hour_there(plan.usual_start)
    return event.with_plan(zone=zone, nights=nights, usual_start=usual_start)


def at_the_same_hour(event: Event) -> Event:
    """Return it with all later nights, or weeks, starting as the next one does.

    A night with an hour of its own, such as a late Saturday, is made no earlier.
    """
    if event.plan.weekly:
        return event.with_plan(usual_start=event.start)
    new_hour = local(event, event.start).time()
    first_later = event.progress.night + 1
    nights = list(event.plan.nights)
    usual_hour = _commonest([local(event, night.start).time() for night in nights[first_later:]])
    for index in range(first_later, len(nights)):
        start = local(event, nights[index].start)
        hour = new_hour if start.time() == usual_hour else max(new_hour, start.time())
        moved = datetime.combine(start.date(), hour, start.tzinfo)
        nights[index] = replace(nights[index], start=moved.timestamp())
    return event.with_plan(nights=tuple(nights))


def on_shabbat(event: Event, when: float) -> bool:
    start = local(event, when)
    return _SHABBAT_BEGINS <= (start.weekday(), start.hour) < _SHABBAT_ENDS


def _commonest(hours: list[time]) -> time | None:
    """Return the hour that is there most often, and of several such the earliest."""
    counts = Counter(hours)
    return min(counts, key=lambda hour: (-counts[hour], hour), default=None)
