"""What an organiser can do to an event's course."""

from schimmel.events.orders import Rezone
from schimmel.events.rules import local_times, rounds, schedule
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, refuse

_SHORT_DELAY_SECONDS = 3600  # check-ins outlast a delay of less than this
_UNDO_SECONDS = 3600


def start_now(event: Event, now: float) -> Event | Refusal:
    """Open check-in if it is not open. Or else start the round, or end the pause.

    It only sets the deadline, so the next `Tick` takes the step as it would on time.
    """
    match event.stage:
        case Stage.SIGN_UP | Stage.PUT_OFF:
            planned_start = event.start if event.start > now else None
            event = event.with_progress(brought_forward_from=planned_start)
            event = event.with_start(now + schedule.SHORTEST_CHECK_IN_SECONDS)
            return schedule.await_night(event)
        case Stage.CHECK_IN:
            if len(event.present) < MIN_SEATS:
                return refuse(EventRefusal.EVENT_TOO_FEW)
            return event.with_start(now).with_progress(deadline=now)
        case Stage.BREAK:
            return event.with_progress(paused=False, deadline=now)
        case _:
            if not event.progress.paused:
                return refuse(EventRefusal.EVENT_UNDER_WAY)
            return event.with_progress(paused=False)


def pause(event: Event) -> Event | Refusal:
    """Hold the next round. One that is being played goes on to its end."""
    if not event.rounds_running:
        return refuse(EventRefusal.EVENT_NOT_STARTED)
    if event.stage is Stage.BREAK:
        return event.with_progress(paused=True, deadline=None)
    return event.with_progress(paused=True)


def move(event: Event, start: float) -> Event | Refusal:
    """Give the next night another start. Unless that is a short delay, check-in is held anew."""
    if event.rounds_running:
        return refuse(EventRefusal.EVENT_UNDER_WAY)
    if not event.last_night:
        following = event.plan.nights[event.progress.night + 1]
        if start >= following.start:
            return refuse(EventRefusal.EVENT_NIGHTS_CROSS)
    moved = event.with_start(start).with_progress(brought_forward_from=None)
    if event.stage is Stage.CHECK_IN and start < event.start + _SHORT_DELAY_SECONDS:
        return moved.with_progress(deadline=start).telling(News.DELAYED)
    return schedule.await_night(moved).telling(News.MOVED)


def rezone(event: Event, order: Rezone, now: float) -> Event | Refusal:
    """Keep the local hours in the server's new zone. A night past its sign-up stays as it is."""
    event = event.with_plan(zone=event.plan.zone or order.old)
    there = local_times.in_zone(event, order.new, now)
    if there.start == event.start or event.stage is not Stage.SIGN_UP:
        return there.with_start(event.start)
    return move(there, there.start)


def cancel(event: Event, now: float) -> Event:
    """Call it off. It stays live for as long as that can be undone."""
    being_told = event.posted.news[:1]  # it may be on its way, and its receipt will follow
    event = rounds.without_open_round(event)
    event = event.with_posted(news=being_told).telling(News.CANCELLED)
    event = event.with_progress(cancelled_in=event.stage)
    return event.at_stage(Stage.CANCELLED, until=now + _UNDO_SECONDS)


def cancel_if_homeless(event: Event, deleted_channel: int, now: float) -> Event:
    """Cancel an event whose channel is gone. One with games runs on to its prizes."""
    if event.plan.channel != deleted_channel or event.progress.tables:
        return event
    return cancel(event, now)


def undo_cancel(event: Event, now: float) -> Event | Refusal:
    """Take up the stage in which it was cancelled. Rounds go on after a short check-in."""
    cancelled_in = event.progress.cancelled_in
    if cancelled_in is None or event.progress.deadline is None:
        return refuse(EventRefusal.EVENT_NO_UNDO)
    event = event.with_progress(cancelled_in=None).telling(News.BACK_ON)
    if cancelled_in is Stage.PUT_OFF:
        return schedule.night_cannot_go_on(event, News.PUT_OFF_FEW, now)
    start = max(event.start, now + schedule.SHORTEST_CHECK_IN_SECONDS)
    event = event.with_start(start)
    if cancelled_in is Stage.SIGN_UP:
        return schedule.await_night(event)
    return event.at_stage(Stage.CHECK_IN, until=start)
