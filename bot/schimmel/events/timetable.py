"""A schedule's rule, read by the clocks and calendars of the people who meant it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from schimmel.events.state.schedule import Schedule, Sitting, Slot, Status
from schimmel.runtime.zone_names import zone_named

NIGHT_ENDS_HOUR = 5  # until then it is still the evening before
DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)

_WEEKS_AHEAD = 25  # that a weekly schedule holds; Discord offers no more choices
_FRIDAY = 4
_SATURDAY = 5
_NOON = time(12)
_AFTER_SHABBAT = time(21)
_TOO_CLOSE_SECONDS = 3600

# Roughly, as a weekday and an hour. Nightfall depends on the place.
_SHABBAT_BEGINS = (_FRIDAY, 15)
_SHABBAT_ENDS = (_SATURDAY, 18)


def evening_of(moment: datetime) -> date:
    """Return the date of the evening to which a local time belongs."""
    return (moment - timedelta(hours=NIGHT_ENDS_HOUR)).date()


def on_evening(evening: date, hour: time, zone: tzinfo) -> float:
    """Return that hour of that evening. Midnight is at its end."""
    day = evening + DAY if hour.hour < NIGHT_ENDS_HOUR else evening
    return datetime.combine(day, hour, zone).timestamp()


def local(schedule: Schedule, when: float, slot: Slot = Slot.FIRST) -> datetime:
    """Return a moment on the clocks of one of a night's sittings."""
    return datetime.fromtimestamp(when, zone_named(schedule.zone_of(slot)))


def usual_hour(schedule: Schedule) -> time:
    return local(schedule, schedule.usual_start).time()


def usual_evening(schedule: Schedule, night: int) -> date:
    """Return the evening of a night, had it not been moved."""
    first = evening_of(local(schedule, schedule.usual_start))
    return first + step(schedule) * (night - 1)


def with_usual(schedule: Schedule, night: int, evening: date, hour: time) -> Schedule:
    """Return it with the rule by which that night is on this evening. No sitting changes."""
    first = evening - step(schedule) * (night - 1)
    return replace(schedule, usual_start=on_evening(first, hour, zone_named(schedule.zone)))


def step(schedule: Schedule) -> timedelta:
    return WEEK if schedule.weekly else DAY


def evening_of_night(schedule: Schedule, night: int) -> date:
    """Return the evening on which a night is now."""
    sitting = min(schedule.of_night(night), key=lambda one: one.slot)
    return evening_of(local(schedule, sitting.start, sitting.slot))


def is_left_out(schedule: Schedule, evening: date) -> bool:
    return schedule.skip_friday and evening.weekday() == _FRIDAY


def on_shabbat(schedule: Schedule, sitting: Sitting) -> bool:
    start = local(schedule, sitting.start, sitting.slot)
    return _SHABBAT_BEGINS <= (start.weekday(), start.hour) < _SHABBAT_ENDS


def before_shabbat(schedule: Schedule, when: float) -> float:
    """With `skip_friday`, bring a moment from Friday noon to Saturday night back to that noon."""
    noons = _friday_noons(schedule, when)
    ends = [datetime.combine(noon + DAY, _AFTER_SHABBAT, noon.tzinfo) for noon in noons]
    return _outside(schedule, when, noons, ends, to=min(noons))


def after_shabbat(schedule: Schedule, when: float) -> float:
    """With `skip_friday`, put a moment from Friday noon to Sunday noon off until the latter."""
    noons = _friday_noons(schedule, when)
    ends = [noon + 2 * DAY for noon in noons]
    return _outside(schedule, when, noons, ends, to=max(ends))


def night_on(schedule: Schedule, night: int, evening: date) -> list[Sitting]:
    """Return the sittings that the rule gives a night on this evening, the earlier first."""
    usual = _at_the_usual_hours(schedule, night, evening)
    sittings = [_around_shabbat(schedule, sitting, evening) for sitting in usual]
    if len(sittings) == 1 or sittings == usual:
        return sittings
    earlier, later = sittings
    # Saturday's hour may have brought them together.
    if later.start < earlier.start + _TOO_CLOSE_SECONDS:
        later = replace(later, start=earlier.start + usual[1].start - usual[0].start)
    return [earlier, later]


def usual_night(schedule: Schedule, night: int) -> list[Sitting]:
    """Return a night's sittings, had it been neither moved nor skipped."""
    return night_on(schedule, night, usual_evening(schedule, night))


def laid_out(rule: Schedule, nights: Iterable[int], since: float) -> Schedule:
    """Return a schedule with these nights where the rule puts them, less what is before `since`."""
    sittings = [
        sitting
        for night in nights
        for sitting in usual_night(rule, night)
        if sitting.start >= since
    ]
    return replace(rule, sittings=tuple(sittings))


def first_nights(rule: Schedule, count: int) -> Schedule:
    """Return a schedule that begins at its usual start, with so many nights in a row."""
    schedule = laid_out(replace(rule, weekly=False), range(1, count + 1), since=0)
    if not rule.weekly or not schedule.planned:
        return replace(schedule, weekly=rule.weekly)
    return replace(schedule, weekly=True, usual_start=schedule.planned[0].start)


def cut_short(schedule: Schedule, count: int) -> Schedule:
    """Return it without all that follows once so many nights have been played."""
    played = schedule.nights_first_planned
    if count >= len(played):
        return schedule
    kept = tuple(one for one in schedule.sittings if one.night <= played[count - 1])
    return replace(schedule, sittings=kept)


def with_its_weeks(schedule: Schedule, after: int = 0) -> Schedule:
    """Return a weekly schedule with the weeks that follow that one, up to its last date.

    The week that is planned next stays, wherever it has been moved.
    """
    if not schedule.weekly:
        return schedule
    this_week = min((sitting.night for sitting in schedule.planned), default=0)
    for week in range(this_week + 1, after + _WEEKS_AHEAD + 1):
        evening = usual_evening(schedule, week)
        if schedule.until is not None and evening > schedule.until:
            schedule = schedule.with_night(week, ())
        elif not schedule.of_night(week):
            schedule = schedule.with_night(week, night_on(schedule, week, evening))
    return schedule


def following_weeks(schedule: Schedule, this_week: int, now: float) -> Schedule | None:
    """Return the schedule of the next week's event, or None if no week is left to play."""
    if not schedule.weekly:
        return None
    weeks_gone = timedelta(seconds=now - schedule.usual_start) // WEEK + 1
    schedule = with_its_weeks(schedule, after=max(this_week, weeks_gone))
    coming = [one for one in schedule.sittings if one.night > this_week and one.start > now]
    if not any(sitting.planned for sitting in coming):
        return None
    first = coming[0].night
    renumbered = [replace(one, night=one.night - first + 1) for one in coming]
    schedule = with_usual(schedule, 1, usual_evening(schedule, first), usual_hour(schedule))
    sittings = tuple(one for one in renumbered if one.night <= _WEEKS_AHEAD)
    return replace(schedule, sittings=sittings)


def _friday_noons(schedule: Schedule, when: float) -> list[datetime]:
    """Return noon on the Friday of that week, in each sitting's zone."""
    # Less a day, since Sunday noon in one zone can be Monday in the other.
    yesterday = local(schedule, when).date() - DAY
    friday = yesterday + DAY * (_FRIDAY - yesterday.weekday())
    return [datetime.combine(friday, _NOON, zone_named(schedule.zone_of(slot))) for slot in Slot]


def _outside(
    schedule: Schedule, when: float, starts: list[datetime], ends: list[datetime], *, to: datetime
) -> float:
    is_inside = min(starts).timestamp() <= when < max(ends).timestamp()
    return to.timestamp() if schedule.skip_friday and is_inside else when


def _at_the_usual_hours(schedule: Schedule, night: int, evening: date) -> list[Sitting]:
    first = Sitting(night, on_evening(evening, usual_hour(schedule), zone_named(schedule.zone)))
    also_at = schedule.also_at
    if also_at is None:
        return [first]
    zone = zone_named(schedule.zone_of(Slot.SECOND))
    start = on_evening(evening, also_at.hour, zone)
    if also_at.zone is None and start < first.start:
        start = on_evening(evening + DAY, also_at.hour, zone)
    return sorted([first, Sitting(night, start, Slot.SECOND)], key=lambda one: one.start)


def _around_shabbat(schedule: Schedule, sitting: Sitting, evening: date) -> Sitting:
    """Leave it out on a Friday, and give it Saturday's hour, each in its own zone."""
    if schedule.weekly:
        return sitting  # every week is like the first
    is_a_day_later = evening_of(local(schedule, sitting.start, sitting.slot)) != evening
    runs_into_shabbat = schedule.skip_friday and is_a_day_later and on_shabbat(schedule, sitting)
    if is_left_out(schedule, evening) or runs_into_shabbat:
        return replace(sitting, status=Status.SHABBAT)
    if evening.weekday() != _SATURDAY or is_a_day_later:
        return sitting
    zone = zone_named(schedule.zone_of(sitting.slot))
    if schedule.saturday is not None:
        return replace(sitting, start=on_evening(evening, schedule.saturday, zone))
    if schedule.skip_friday:
        return replace(sitting, start=max(sitting.start, on_evening(evening, _AFTER_SHABBAT, zone)))
    return sitting
