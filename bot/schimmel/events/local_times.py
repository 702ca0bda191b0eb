"""Keeping an event's nights at the hour that people meant, by their own clocks."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from schimmel.events.event import Event


def local(event: Event, when: float) -> datetime:
    return datetime.fromtimestamp(when, ZoneInfo(event.zone or "UTC"))


def next_week(event: Event, now: float) -> float:
    start = local(event, event.weekly or event.start) + timedelta(7)
    while start.timestamp() <= now:
        start += timedelta(7)
    return start.timestamp()


def in_zone(event: Event, zone: str, now: float) -> Event:
    """The same hours on another zone's clocks, for each night that is then still to come."""

    def meant(when: float) -> float:
        there = local(event, when).replace(tzinfo=ZoneInfo(zone)).timestamp()
        return there if min(when, there) > now else when

    nights = tuple(replace(night, start=meant(night.start)) for night in event.nights)
    return replace(event, zone=zone, nights=nights, weekly=event.weekly and meant(event.weekly))


def at_the_same_hour(event: Event) -> Event:
    """Later nights start as the next one does. One that started late, a Saturday, is no earlier."""
    hour, later = local(event, event.start).time(), event.nights[event.night + 1 :]
    hours = Counter(local(event, night.start).time() for night in later)
    usual, moved = min(hours, key=lambda one: (-hours[one], one), default=hour), []
    for night in later:
        start = local(event, night.start)
        new = hour if start.time() == usual else max(hour, start.time())
        moved.append(replace(night, start=datetime.combine(start, new, start.tzinfo).timestamp()))
    nights = (*event.nights[: event.night + 1], *moved)
    return replace(event, nights=nights, weekly=event.weekly and event.start)


def on_shabbat(event: Event, when: float) -> bool:
    """Roughly: from Friday afternoon to Saturday evening. Nightfall depends on the place."""
    start = local(event, when)
    return (4, 15) <= (start.weekday(), start.hour) < (5, 18)
