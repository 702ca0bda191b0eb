"""From one week's night to the next."""

import hashlib
from dataclasses import replace

from schimmel.events.rules import attendance, lifecycle, outbox
from schimmel.events.state.event import EVENT_ID_DIGITS, Event
from schimmel.events.state.posted import Posted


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
    schedule = lifecycle.next_weeks_schedule(event, now)
    if schedule is None:
        return None
    following = Event(
        id=hashlib.sha256(event.id.encode()).hexdigest()[:EVENT_ID_DIGITS],
        guild=event.guild,
        first_week=event.run_id,
        plan=replace(event.plan, schedule=schedule),
        roster=attendance.next_weeks_roster(event),
        posted=Posted(
            threads=event.posted.threads,
            threads_made=event.posted.threads_made,
            champions=event.posted.champions,
            former_champions=event.posted.former_champions,
        ),
    )
    return lifecycle.await_sitting(following)
