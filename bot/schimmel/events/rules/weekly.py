"""From one week's night to the next."""

import hashlib
from dataclasses import replace

from schimmel.events.rules import attendance, local_times, schedule
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Night
from schimmel.events.state.posted import Posted
from schimmel.events.state.progress import Progress
from schimmel.events.state.stages import Stage

_ID_DIGITS = 12


def next_week_is_due(before: Event, after: Event) -> bool:
    """Return whether this change told the last news of a weekly night that nobody cancelled.

    Waiting for that puts next week's Join button below this week's podium.
    """
    goes_on = after.plan.weekly and after.progress.cancelled_in is None
    last_news_told = bool(before.posted.news) and not after.posted.news
    return goes_on and after.over and last_news_told


def next_week(event: Event, now: float) -> Event | None:
    """Return next week's night, if there is one.

    It starts from the plan, and takes over only what is named here.
    """
    start = local_times.next_weeks_start(event, now)
    if start is None:
        return None
    skipped = tuple(day for day in event.plan.skipped if day > local_times.evening(event, start))
    following = Event(
        id=hashlib.sha256(event.id.encode()).hexdigest()[:_ID_DIGITS],
        guild=event.guild,
        first_week=event.run_id,
        plan=replace(event.plan, nights=(Night(1, start),), usual_start=start, skipped=skipped),
        roster=attendance.next_weeks_roster(event),
        progress=Progress(last_played=event.progress.last_played),
        posted=Posted(
            threads=event.posted.threads,
            threads_made=event.posted.threads_made,
            news_told_at=event.posted.news_told_at,
            role_holder=_role_holder(event),
        ),
    )
    return schedule.await_night(following)


def _role_holder(event: Event) -> str | None:
    placed = winners(event)
    if event.stage is Stage.FINISHED and placed:
        return placed[0].id
    return event.posted.role_holder
