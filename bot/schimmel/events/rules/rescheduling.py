"""Every order about dates gives a new schedule. This compares it with the old one.

That one comparison says whether it can stand, whether to ask first, whom to tell, and what an Undo
brings back.
"""

import zlib
from dataclasses import replace
from itertools import pairwise

from schimmel.events import orders, timetable
from schimmel.events.rules import lifecycle, new_schedules, organising
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.posted import About, News
from schimmel.events.state.schedule import Schedule, Sitting, Slot, Status
from schimmel.events.state.stages import Stage
from schimmel.game.refusal import Refusal, refuse

_AN_HOUR = 3600  # check-ins outlast a shorter delay, and an earlier start takes a Yes
_JUST_NOW_SECONDS = 60
_ANOTHER_EVENING_SECONDS = 12 * _AN_HOUR


def give(
    event: Event, order: orders.AboutDates, now: float, *, agreed: bool = False
) -> Event | Refusal:
    """Carry out an order, unless it needs a Yes that has not been given."""
    after = _outcome(event, order, now)
    if isinstance(after, Refusal) or agreed or not _needs_a_yes(event, after, order):
        return after
    return refuse(EventRefusal.EVENT_NEEDS_A_YES)


def take_offer(event: Event, offered: orders.Offered, now: float) -> Event | Refusal:
    if offered.version != version_of(event):
        return refuse(EventRefusal.EVENT_OUT_OF_DATE)
    return give(event, offered.order, now, agreed=offered.agreed)


def version_of(event: Event) -> int:
    """Return a number that changes with all that a question or an offer may have shown."""
    progress = event.progress
    finished_rounds = len(progress.rounds) - (event.stage is Stage.PLAYING)
    # Rounded, since a whole number of seconds comes back from the disk as a float.
    sittings = [replace(one, start=round(one.start)) for one in event.schedule.sittings]
    facts = (sittings, progress.schedule_changes, event.stage is Stage.SIGN_UP)
    return zlib.crc32(repr((*facts, finished_rounds, event.plan.prizes)).encode())


def changed_nights(old: Schedule, new: Schedule) -> list[int]:
    return [night for night in new.nights if old.of_night(night) != new.of_night(night)]


def open_nights(event: Event, now: float, slot: Slot = Slot.FIRST) -> dict[int, Sitting]:
    """Return the nights that can be moved, each with its sitting in that slot, or its other one.

    Those that are left out are among them, for as long as they could come back.
    """
    under_way = [event.sitting] if event.rounds_running else []
    tonight = max((one.night for one in (*event.schedule.past, *under_way)), default=0)
    found: dict[int, Sitting] = {}
    for sitting in sorted(
        event.schedule.sittings, key=lambda one: (one.left_out, one.slot is not slot)
    ):
        could_come_back = sitting.start > now and sitting.night >= tonight and not sitting.past
        if sitting not in under_way and (sitting.planned or could_come_back):
            found.setdefault(sitting.night, sitting)
    return dict(sorted(found.items()))


def move(event: Event, sitting: Sitting, start: float, now: float) -> Event | Refusal:
    """Move this sitting's night, and no other."""
    return adopt(event, new_schedules.moved(event, sitting, start), now)


def adopt(event: Event, schedule: Schedule, now: float) -> Event | Refusal:
    """Give the event this schedule if it can be played, and tell the channel what has changed."""
    if schedule == event.schedule:
        return event
    if refusal := _fault(event, schedule, now):
        return refusal
    after = _undoable(event, event.with_schedule(schedule))
    scored_night = _night_that_ends(event, after)
    if not after.sittings_left:
        return lifecycle.go_on(after, News.PLAYED if after.progress.tables else News.UNPLAYED, now)
    after = _with_its_clock_set(event, after, now)
    return _telling(event, after, scored_night, now)


def overlap(before: Event, after: Event) -> Refusal | None:
    """Return why two sittings are too close, if this change has made them so."""
    known = {(_name_of(one), _name_of(other)) for one, other in _too_close(before)}
    for one, other in _too_close(after):
        if (_name_of(one), _name_of(other)) in known:
            continue
        minutes = _least_seconds_apart(after) // 60
        if one.night == other.night:
            return refuse(EventRefusal.EVENT_OVERLAP, minutes=minutes)
        return refuse(
            EventRefusal.EVENT_OUT_OF_ORDER, first=one.night, second=other.night, minutes=minutes
        )
    return None


def _outcome(event: Event, order: orders.AboutDates, now: float) -> Event | Refusal:
    schedule = event.schedule
    night = event.sitting.night
    match order:
        case orders.StartNow() if event.stage in (Stage.SIGN_UP, Stage.PUT_OFF):
            return _undoable(event, organising.open_check_in(event, now))
        case orders.StartNow():
            return organising.start_now(event, now)
        case orders.Finish() if event.plan.weekly and _week_has_begun(event):
            until = timetable.usual_evening(schedule, night)
            return adopt(event, new_schedules.ending_on(schedule, until), now)
        case orders.Finish():
            return organising.finish(event, now)
        case orders.Move():
            return _move(event, order, now)
        case orders.PlanAnew():
            return adopt(event, new_schedules.planned_anew(schedule, order.start, now), now)
        case orders.KeepThisHour():
            there = replace(schedule, zone=order.zone or schedule.zone)
            return adopt(event, new_schedules.at_the_hour_of(there, night), now)
        case orders.ShiftAll():
            there = replace(schedule, zone=order.zone or schedule.zone)
            return adopt(event, new_schedules.following_on(there, night), now)
        case orders.Skip():
            return _skip(event, order.night, now)
        case orders.BringBack():
            return _bring_back(event, order.night, now)
        case orders.Rezone():
            return adopt(event, new_schedules.in_zone(event, order.zone, now), now)
        case orders.UndoDates():
            return _undo(event, order.change, now)


def _needs_a_yes(before: Event, after: Event, order: orders.AboutDates) -> bool:
    """Return whether it cannot be undone, or changes more than was named."""
    if after.stage is Stage.JUDGING:
        return True
    if isinstance(order, orders.Finish):
        return after.stage is Stage.CANCELLED
    if isinstance(order, orders.StartNow):
        return after.start < before.start - _AN_HOUR
    if isinstance(order, orders.Move | orders.ShiftAll):
        named = getattr(order, "night", None) or before.sitting.night
        return any(night != named for night in changed_nights(before.schedule, after.schedule))
    return False


def _week_has_begun(event: Event) -> bool:
    return event.stage is not Stage.SIGN_UP or bool(event.progress.tables)


def _move(event: Event, order: orders.Move, now: float) -> Event | Refusal:
    if order.night is None and event.rounds_running:
        return refuse(EventRefusal.EVENT_UNDER_WAY)
    whole = _with_its_night_whole(event)
    sitting = open_nights(whole, now, order.slot).get(order.night or event.sitting.night)
    if sitting is None:
        return refuse(EventRefusal.EVENT_NO_SUCH_NIGHT)
    schedule = new_schedules.moved(whole, sitting, order.start)
    if order.typed_zone is not None and len(schedule.sittings) == 1:  # all of it is typed anew
        schedule = replace(schedule, zone=order.typed_zone, zone_was_typed=True)
    alone = adopt(event, schedule, now)
    runs_into_the_next = isinstance(alone, Refusal) and alone.why is EventRefusal.EVENT_OUT_OF_ORDER
    if order.night is not None or not runs_into_the_next:
        return alone
    return adopt(event, new_schedules.following_on(schedule, sitting.night), now)


def _with_its_night_whole(event: Event) -> Event:
    """A night that is put off with nothing played gets both of its sittings back."""
    night = event.sitting.night
    if event.stage is not Stage.PUT_OFF or night in event.progress.nights_played:
        return event
    missed = [sitting for sitting in event.schedule.of_night(night) if sitting.past]
    return event.with_schedule(new_schedules.with_status(event.schedule, missed, Status.PLANNED))


def _skip(event: Event, night: int | None, now: float) -> Event | Refusal:
    if night is None and event.coming:
        night = event.coming[0].night
    sittings = [sitting for sitting in event.coming if sitting.night == night]
    if sittings:
        if event.plan.weekly and not event.progress.tables and night == event.sitting.night:
            sittings += event.schedule.past  # or the week would end here, with no way back
        return adopt(
            event, new_schedules.with_status(event.schedule, sittings, Status.SKIPPED), now
        )
    if night is not None and _left_out(event, night, now):
        return refuse(EventRefusal.EVENT_LEFT_OUT, night=night)
    return refuse(EventRefusal.EVENT_NO_SUCH_NIGHT)


def _bring_back(event: Event, night: int, now: float) -> Event | Refusal:
    sittings = _left_out(event, night, now)
    if not sittings:
        return refuse(EventRefusal.EVENT_NO_UNDO)
    return adopt(event, new_schedules.with_status(event.schedule, sittings, Status.PLANNED), now)


def _left_out(event: Event, night: int, now: float) -> list[Sitting]:
    """Return what can come back of a night: what was skipped, or else what Shabbat has taken."""
    sittings = event.schedule.of_night(night) if night in open_nights(event, now) else []
    skipped = [one for one in sittings if one.status is Status.SKIPPED and one.start > now]
    if skipped or any(one.planned for one in sittings):
        return skipped
    return [one for one in sittings if one.status is Status.SHABBAT and one.start > now]


def _undo(event: Event, change: int, now: float) -> Event | Refusal:
    progress = event.progress
    if progress.schedule_before is None or change != progress.schedule_changes:
        return refuse(EventRefusal.EVENT_NO_UNDO)
    after = adopt(event, progress.schedule_before, now)
    if isinstance(after, Refusal):
        return refuse(EventRefusal.EVENT_NO_UNDO)
    return replace(after, progress=replace(after.progress, schedule_before=None))


def _fault(event: Event, schedule: Schedule, now: float) -> Refusal | None:
    if not schedule.planned:
        return refuse(EventRefusal.EVENT_LAST_NIGHT)
    new = [sitting for sitting in schedule.planned if sitting not in event.schedule.planned]
    if any(sitting.start < now - _JUST_NOW_SECONDS for sitting in new):
        return refuse(EventRefusal.EVENT_SITTING_PAST)
    return overlap(event, event.with_schedule(schedule))


def _too_close(event: Event) -> list[tuple[Sitting, Sitting]]:
    apart = _least_seconds_apart(event)
    neighbours = pairwise(event.schedule.planned)
    return [(one, other) for one, other in neighbours if other.start - one.start < apart]


def _least_seconds_apart(event: Event) -> int:
    return event.plan.sitting_minutes * 60 + lifecycle.CHECK_IN_SECONDS


def _name_of(sitting: Sitting) -> tuple[int, Slot]:
    return sitting.night, sitting.slot


def _undoable(before: Event, after: Event) -> Event:
    changes = before.progress.schedule_changes + 1
    progress = replace(after.progress, schedule_before=before.schedule, schedule_changes=changes)
    return replace(after, progress=progress)


def _with_its_clock_set(before: Event, after: Event, now: float) -> Event:
    """Wait for the sitting that is next now. Check-ins outlast a short delay."""
    if after.sitting == before.sitting:
        return lifecycle.making_way(after) if after.stage is Stage.PUT_OFF else after
    after = replace(after, progress=replace(after.progress, brought_forward_from=None))
    is_the_same = _name_of(after.sitting) == _name_of(before.sitting)
    if before.stage is Stage.CHECK_IN and is_the_same and after.start < before.start + _AN_HOUR:
        return after.with_deadline(after.start)
    if not is_the_same or abs(after.start - before.start) >= _ANOTHER_EVENING_SECONDS:
        after = replace(after, progress=replace(after.progress, excused=()))
    return lifecycle.without_overdue_reminder(lifecycle.await_sitting(after), now)


def _night_that_ends(before: Event, after: Event) -> int | None:
    """Return tonight, if it has had one sitting and has now lost its other."""
    night = before.sitting.night
    has_ended = all(sitting.night != night for sitting in after.sittings_left)
    return night if has_ended and night in before.progress.nights_played else None


def _telling(before: Event, after: Event, scored_night: int | None, now: float) -> Event:
    """Tell it in one message, with any earlier change that has yet to be told."""
    nights = set(changed_nights(before.schedule, after.schedule))
    in_use = list(Slot) if before.schedule.also_at or after.schedule.also_at else [Slot.FIRST]
    slots = {slot for slot in in_use if _next_start(before, slot) != _next_start(after, slot)}
    if after.stage is Stage.CHECK_IN and after.sitting != before.sitting:
        slots.discard(after.sitting.slot)  # they have just been called, and are watching
    if replace(after.schedule, zone=before.schedule.zone) == before.schedule:
        return after
    for entry in after.posted.outbox:
        if entry.news is News.SCHEDULE:
            nights.update(entry.about.nights)
            slots.update(entry.about.slots)
            scored_night = scored_night or entry.about.scored_night
    about = About(
        nights=tuple(sorted(nights)), slots=tuple(sorted(slots)), scored_night=scored_night
    )
    return after.telling(News.SCHEDULE, now, about=about)


def _next_start(event: Event, slot: Slot) -> float | None:
    """Return when the guests who have chosen this sitting are next due."""
    if event.schedule.also_at is None:
        slot = Slot.FIRST
    return next((sitting.start for sitting in event.awaited if sitting.slot is slot), None)
