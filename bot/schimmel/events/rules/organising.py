"""What an organiser can do to an event's course."""

from dataclasses import replace

from schimmel.events.orders import StartNow
from schimmel.events.rules import lifecycle, local_times, rescheduling, rounds
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, refuse

_UNDO_SECONDS = 3600


def start_now(event: Event, order: StartNow, now: float) -> Event | Refusal:
    """Open check-in if it is not open. Or else start the round, or end the pause.

    It only sets the deadline, so the next `Tick` takes the step as it would on time.
    """
    match event.stage:
        case Stage.SIGN_UP | Stage.PUT_OFF:
            if _would_be_a_second_night_today(event, now) and not order.even_on_the_same_day:
                return refuse(EventRefusal.EVENT_SAME_DAY)
            planned_start = event.start if event.start > now else None
            event = replace(
                event, progress=replace(event.progress, brought_forward_from=planned_start)
            )
            event = event.with_start(now + lifecycle.SHORTEST_CHECK_IN_SECONDS)
            return lifecycle.await_night(event)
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
    if event.stage is Stage.BREAK:
        return replace(
            event,
            progress=replace(event.progress, paused=True, deadline=now + lifecycle.PAUSE_SECONDS),
        )
    return replace(event, progress=replace(event.progress, paused=True))


def finish(event: Event, now: float) -> Event:
    """End it with the standings as they are. A weekly night that is under way is played out.

    With nothing played there is nothing to judge, so it is cancelled.
    """
    if event.plan.weekly:
        if event.stage is Stage.SIGN_UP and not event.progress.tables:
            return cancel(event, now, News.WEEKLY_OVER)
        return rescheduling.end_after_this_week(event, now)
    finished = rounds.without_open_round(event)
    if not finished.progress.tables:
        return cancel(event, now)
    return finished.at_stage(Stage.JUDGING, until=None)


def cancel(event: Event, now: float, news: News = News.CANCELLED) -> Event:
    """Call it off. It stays live for as long as that can be undone."""
    event = rounds.without_open_round(event)
    event = replace(
        event, progress=replace(event.progress, cancelled_in=event.stage, dates_before=None)
    )
    return event.at_stage(Stage.CANCELLED, until=now + _UNDO_SECONDS).telling(news, now)


def cancel_this_week_only(event: Event, now: float) -> Event | Refusal:
    if not _can_undo_cancel(event):
        return refuse(EventRefusal.EVENT_NO_UNDO)
    event = replace(
        event, progress=replace(event.progress, cancelled_in=None, called=False)
    )  # nobody has missed this week
    return lifecycle.end_unplayed(event, News.LEFT_OUT, now)


def cancel_if_homeless(event: Event, deleted_channel: int, now: float) -> Event:
    """Cancel an event whose channel is gone. One with games runs on to its prizes."""
    if event.plan.channel != deleted_channel or event.progress.tables:
        return event
    return cancel(event, now)


def undo_cancel(event: Event, now: float) -> Event | Refusal:
    """Take up the stage in which it was cancelled. Rounds go on after a short check-in."""
    cancelled_in = event.progress.cancelled_in
    if not _can_undo_cancel(event):
        return refuse(EventRefusal.EVENT_NO_UNDO)
    event = replace(event, progress=replace(event.progress, cancelled_in=None))
    if cancelled_in is Stage.PUT_OFF:
        event = event.telling(News.BACK_ON, now)
        return lifecycle.night_cannot_go_on(event, News.PUT_OFF_FEW, now)
    start = max(event.start, now + lifecycle.SHORTEST_CHECK_IN_SECONDS)
    event = event.with_start(start).telling(News.BACK_ON, now)
    if cancelled_in is Stage.SIGN_UP:
        return lifecycle.await_night(event)
    return event.at_stage(Stage.CHECK_IN, until=start)


def _can_undo_cancel(event: Event) -> bool:
    return event.progress.cancelled_in is not None and event.progress.deadline is not None


def _would_be_a_second_night_today(event: Event, now: float) -> bool:
    last_played = event.progress.last_played
    if last_played is None or event.progress.current_round is not None:
        return False
    return local_times.evening(event, last_played) == local_times.evening(event, now)
