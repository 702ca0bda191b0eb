"""What an organiser can do to an event's course."""

from dataclasses import replace

from schimmel.events.rules import lifecycle, rounds
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.posted import About, News
from schimmel.events.state.schedule import Status
from schimmel.events.state.stages import Stage
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, refuse

_UNDO_SECONDS = 3600


def open_check_in(event: Event, now: float) -> Event:
    """Bring the next sitting forward. The next `Tick` calls its guests, as it would on time."""
    planned_start = event.start if event.start > now else None
    event = replace(event, progress=replace(event.progress, brought_forward_from=planned_start))
    event = event.with_start(now + lifecycle.SHORTEST_CHECK_IN_SECONDS)
    return lifecycle.await_sitting(event)


def start_now(event: Event, now: float) -> Event | Refusal:
    """Start the round, or end the pause. It only sets the deadline, and a `Tick` does the rest."""
    match event.stage:
        case Stage.CHECK_IN:
            if len(event.present) < MIN_SEATS:
                return refuse(EventRefusal.EVENT_TOO_FEW)
            return event.with_start(now).with_deadline(now)
        case Stage.BREAK:
            return replace(event, progress=replace(event.progress, paused=False, deadline=now))
        case _:
            if not event.progress.paused:
                return refuse(EventRefusal.EVENT_UNDER_WAY)
            return replace(event, progress=replace(event.progress, paused=False))


def pause(event: Event, now: float) -> Event | Refusal:
    """Hold the next round. One that is being played goes on to its end."""
    if not event.rounds_running:
        return refuse(EventRefusal.EVENT_NOT_STARTED)
    event = replace(event, progress=replace(event.progress, paused=True))
    if event.stage is Stage.BREAK:
        return event.with_deadline(now + lifecycle.PAUSE_SECONDS)
    return event


def finish(event: Event, now: float) -> Event:
    """End it with the standings as they show. With nothing played, it is cancelled."""
    finished = rounds.without_open_round(event)
    if not finished.progress.tables:
        return cancel(event, now, News.WEEKLY_OVER if event.plan.weekly else News.CANCELLED)
    if finished.progress.current_round is not None:
        finished = lifecycle.with_sitting_ended(finished, Status.PLAYED)
    return finished.at_stage(Stage.JUDGING, until=None)


def cancel(event: Event, now: float, news: News = News.CANCELLED) -> Event:
    """Call it off. It stays live for as long as that can be undone."""
    event = rounds.without_open_round(event)
    event = replace(
        event, progress=replace(event.progress, cancelled_in=event.stage, schedule_before=None)
    )
    return event.at_stage(Stage.CANCELLED, until=now + _UNDO_SECONDS).telling(news, now)


def cancel_this_week_only(event: Event, now: float) -> Event | Refusal:
    if not _can_undo_cancel(event):
        return refuse(EventRefusal.EVENT_NO_UNDO)
    # With nobody called, nobody has missed this week.
    event = replace(event, progress=replace(event.progress, cancelled_in=None, called=False))
    return lifecycle.end_unplayed(event, News.BACK_ON, now)


def cancel_if_homeless(event: Event, deleted_channel: int, now: float) -> Event:
    """Cancel an event whose channel is gone. One with games runs on to its prizes."""
    if event.plan.channel != deleted_channel or event.progress.tables:
        return event
    return cancel(event, now)


def forget_role(event: Event, role: int, now: float) -> Event:
    """Take a role that the server no longer has off the event, and say so once."""
    if event.plan.ping == role:
        event = replace(event, plan=replace(event.plan, ping=None))
        event = event.telling(News.PING_ROLE_DELETED, now)
    if event.plan.role == role:
        posted = replace(event.posted, champions=(), former_champions=())
        event = replace(event, plan=replace(event.plan, role=None), posted=posted)
        event = event.telling(News.PRIZE_ROLE_DELETED, now)
    return event


def undo_cancel(event: Event, now: float) -> Event | Refusal:
    """Take up the stage in which it was cancelled. Rounds go on after a short check-in."""
    cancelled_in = event.progress.cancelled_in
    if not _can_undo_cancel(event):
        return refuse(EventRefusal.EVENT_NO_UNDO)
    event = replace(event, progress=replace(event.progress, cancelled_in=None))
    # The cancellation may have overtaken news of the schedule.
    all_dates = About(nights=tuple(event.schedule.nights))
    if cancelled_in is Stage.PUT_OFF:
        event = event.telling(News.BACK_ON, now, about=all_dates)
        return lifecycle.wait_for_organiser(event, News.PUT_OFF_FEW, now)
    start = max(event.start, now + lifecycle.SHORTEST_CHECK_IN_SECONDS)
    event = event.with_start(start).telling(News.BACK_ON, now, about=all_dates)
    if cancelled_in is Stage.SIGN_UP:
        return lifecycle.await_sitting(event)
    return event.at_stage(Stage.CHECK_IN, until=start)


def _can_undo_cancel(event: Event) -> bool:
    return event.progress.cancelled_in is not None and event.progress.deadline is not None
