"""From one week's night to the next."""

import hashlib
from dataclasses import replace

from schimmel.events.rules import local_times, schedule
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Night
from schimmel.events.state.posted import Posted
from schimmel.events.state.roster import Entrant, Roster
from schimmel.events.state.stages import Stage

_ID_DIGITS = 12


def next_week_is_due(before: Event, after: Event) -> bool:
    """Return whether this change told the last news of a weekly night that nobody cancelled.

    Waiting for that puts next week's Join button below this week's podium.
    """
    goes_on = after.plan.weekly and after.progress.cancelled_in is None
    last_news_told = bool(before.posted.news) and not after.posted.news
    return goes_on and after.over and last_news_told


def next_week(event: Event, now: float) -> Event:
    """Return next week's night. It starts from the plan, and takes over only what is named here."""
    start = local_times.next_weeks_start(event, now)
    following = Event(
        id=hashlib.sha256(event.id.encode()).hexdigest()[:_ID_DIGITS],
        guild=event.guild,
        first_week=event.run_id,
        plan=replace(event.plan, nights=(Night(1, start),), usual_start=start),
        roster=Roster(entrants=_regulars(event), removed_hashes=event.roster.removed_hashes),
        posted=Posted(
            threads=event.posted.threads,
            threads_made=event.posted.threads_made,
            news_told_at=event.posted.news_told_at,
            role_holder=_role_holder(event),
        ),
    )
    return schedule.await_night(following)


def _regulars(event: Event) -> tuple[Entrant, ...]:
    """Return those who played and are still in the server. If nobody played, all who signed up."""
    progress = event.progress
    people = [one for one in event.roster.signed_up if one.id not in progress.gone]
    if progress.tables:
        return tuple(one for one in people if progress.has_played(one.id))
    return tuple(people)


def _role_holder(event: Event) -> str | None:
    placed = winners(event)
    if event.stage is Stage.FINISHED and placed:
        return placed[0].id
    return event.posted.role_holder
