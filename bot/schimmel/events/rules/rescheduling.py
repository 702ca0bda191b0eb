"""Changing when an event is played. Each change goes through `_redate`, and so can be undone."""

from dataclasses import replace
from itertools import islice

from schimmel.events.orders import Rezone
from schimmel.events.rules import lifecycle, local_times
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Dates, Night
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage
from schimmel.game.refusal import Refusal, refuse

_SHORT_DELAY_SECONDS = 3600  # check-ins outlast a delay of less than this
_WEEKS_AHEAD = 25  # that can be skipped; Discord offers no more choices


def coming_nights(event: Event, now: float) -> list[Night]:
    """Return those that have not begun. A weekly night's are numbered from 1, for the next."""
    progress = event.progress
    first = progress.night if progress.current_round is None else progress.night + 1
    nights = list(event.plan.nights[first:])
    if not event.plan.weekly:
        return nights
    starts = [night.start for night in nights]
    starts += islice(local_times.later_weeks(event, now), _WEEKS_AHEAD - len(nights))
    return [Night(number, start) for number, start in enumerate(starts, start=1)]


def move(event: Event, start: float, now: float) -> Event | Refusal:
    """Give the next night another start. If that is after the following one, all move along."""
    if event.rounds_running:
        return refuse(EventRefusal.EVENT_UNDER_WAY)
    moved = event.with_start(start)
    if not event.last_night and start >= event.plan.nights[event.progress.night + 1].start:
        return _redate(event, local_times.following_on(moved), News.SHIFTED, now)
    return _redate(event, moved.plan.dates, News.MOVED, now)


def keep_this_hour(event: Event, now: float) -> Event:
    return _redate(event, local_times.at_the_same_hour(event), News.MOVED, now)


def shift_all(event: Event, now: float) -> Event:
    return _redate(event, local_times.following_on(event), News.SHIFTED, now)


def skip(event: Event, number: int | None, now: float) -> Event | Refusal:
    """Leave out one of the coming nights. What would end the event is refused."""
    plan = event.plan
    coming = coming_nights(event, now)
    night = next((one for one in coming if number in (None, one.number)), None)
    if night is None:
        return refuse(EventRefusal.EVENT_NO_SUCH_NIGHT)
    is_the_next = night == coming[0] and event.progress.current_round is None
    if is_the_next and len(coming) == 1:
        return refuse(EventRefusal.EVENT_LAST_NIGHT)

    if not plan.weekly:
        dates = replace(plan.dates, nights=tuple(one for one in plan.nights if one != night))
    elif is_the_next:
        start = coming[1].start
        dates = replace(plan.dates, nights=(Night(1, start),), usual_start=start)
    else:
        skipped = (*plan.skipped, local_times.evening(event, night.start))
        dates = replace(plan.dates, skipped=skipped)
    return _redate(event, dates, News.LEFT_OUT, now)


def end_after_this_week(event: Event, now: float) -> Event:
    dates = replace(event.plan.dates, until=local_times.usual_evening(event))
    return _redate(event, dates, News.MOVED, now)


def undo(event: Event, change: int, now: float) -> Event | Refusal:
    """Take back the latest change, unless the start that it replaced has passed."""
    progress = event.progress
    dates = progress.dates_before
    if dates is None or change != progress.date_changes:
        return refuse(EventRefusal.EVENT_NO_UNDO)
    start = dates.nights[progress.night].start
    if start != event.start and start <= now:
        return refuse(EventRefusal.EVENT_NO_UNDO)
    event = _redate(event, dates, News.MOVED, now)
    return replace(event, progress=replace(event.progress, dates_before=None))


def rezone(event: Event, order: Rezone, now: float) -> Event:
    """Keep the local hours in the server's new zone. A night past its sign-up stays as it is."""
    there = local_times.in_zone(event, order.zone, now)
    if event.stage is not Stage.SIGN_UP:
        there = there.with_start(event.start)
    return _redate(
        replace(event, plan=replace(event.plan, zone=order.zone)), there.plan.dates, News.MOVED, now
    )


def _redate(event: Event, dates: Dates, news: News, now: float) -> Event:
    """Give it these dates. If the next start changes, tell that `news`, and hold check-in anew.

    Check-ins outlast a short delay.
    """
    if dates == event.plan.dates:
        return event
    after = replace(
        event,
        plan=replace(
            event.plan,
            nights=dates.nights,
            usual_start=dates.usual_start,
            skipped=dates.skipped,
            until=dates.until,
        ),
    )
    after = replace(
        after,
        progress=replace(
            after.progress,
            dates_before=event.plan.dates,
            date_changes=event.progress.date_changes + 1,
        ),
    )
    if after.start == event.start:
        return after
    after = replace(after, progress=replace(after.progress, brought_forward_from=None))
    if event.stage is Stage.CHECK_IN and after.start < event.start + _SHORT_DELAY_SECONDS:
        return after.with_deadline(after.start).telling(News.DELAYED, now)
    return lifecycle.await_night(after).telling(news, now)
