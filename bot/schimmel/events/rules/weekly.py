"""From one week's night to the next."""

import hashlib
from dataclasses import replace

from schimmel.events.rules import attendance, lifecycle, local_times, outbox
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Night
from schimmel.events.state.posted import Posted
from schimmel.events.state.progress import Progress
from schimmel.events.state.stages import Stage

_ID_DIGITS = 12


def hand_over(event: Event, now: float) -> tuple[Event, Event | None]:
    """Return the event as it is to be stored, and with it next week's night if that is due.

    It waits for this week's news, so that next week's Join button stands below the podium.
    """
    progress = event.progress
    goes_on = event.plan.weekly and progress.cancelled_in is None and not progress.next_week_made
    if not (goes_on and event.over and outbox.all_told(event)):
        return event, None
    return replace(event, progress=replace(progress, next_week_made=True)), _next_week(event, now)


def _next_week(event: Event, now: float) -> Event | None:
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
            role_holder=_role_holder(event),
        ),
    )
    return lifecycle.await_night(following)


def _role_holder(event: Event) -> str | None:
    placed = winners(event)
    if event.stage is Stage.FINISHED and placed:
        return placed[0].id
    return event.posted.role_holder
