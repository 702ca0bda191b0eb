"""What the passing of time does to an event, and what an outage does."""

from dataclasses import replace

from schimmel.events.rules import lifecycle, outbox, rounds
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage
from schimmel.game.gathering import LONG_ABSENCE_SECONDS
from schimmel.game.options import MIN_SEATS
from schimmel.outages import Gap

_TOO_LATE_SECONDS = 30 * 60  # after so long a wait, the guests will have gone
_ALIVE_EVERY_SECONDS = 20  # stored so that a restart can tell for how long the bot was away


def time_is_up(event: Event, now: float) -> bool:
    deadline = event.progress.deadline
    return deadline is not None and now >= deadline


def next_tick(event: Event) -> float | None:
    """Return when a `Tick` or the referee next has something to do, if ever."""
    progress = event.progress
    times = []
    if event.clock_running:
        times.append(_next_sign_of_life(event))
    if (reminder := lifecycle.reminder_due_at(event)) is not None:
        times.append(reminder)
    # A round's time runs out only for tables that are being played.
    only_waiting = progress.waiting and not progress.unscored
    if progress.deadline is not None and not only_waiting:
        times.append(progress.deadline)
    return min(times, default=None)


def tick(event: Event, now: float) -> Event:
    after = _end_stage(event, now) if time_is_up(event, now) else _remind(event, now)
    if after.stage is not event.stage:
        return replace(after, posted=replace(after.posted, threads_refused=False))
    if rounds.has_nowhere_to_play(after):
        return rounds.give_up_round(after, News.PUT_OFF_NO_THREADS, now)
    if after.clock_running and now >= _next_sign_of_life(after):
        return replace(after, progress=replace(after.progress, alive_at=now))
    return after


def resume(event: Event, gap: Gap, now: float) -> Event:
    """Give people back the time in which they could not move, and call them if it was long.

    After too long, put it off.
    """
    if not event.clock_running:
        return event
    event = replace(event, posted=replace(event.posted, threads_refused=False))
    deadline = event.progress.deadline or now
    last_alive = event.progress.alive_at or min(now, deadline)
    stopped_at = max(gap.since, last_alive)
    away_seconds = now - stopped_at

    if away_seconds > _TOO_LATE_SECONDS:
        if event.rounds_running:
            interrupted = rounds.without_open_round(event)
            return lifecycle.wait_for_organiser(interrupted, News.PUT_OFF_OUTAGE, now)
        if _start_is_long_past(event, now):
            return lifecycle.sitting_cannot_go_on(event, News.PUT_OFF_LATE, now)
        # They may have gone since.
        event = replace(event, progress=replace(event.progress, checked_in=()))
    seconds_left = deadline - stopped_at
    if away_seconds <= LONG_ABSENCE_SECONDS:
        seconds_to_notice = min(away_seconds, lifecycle.BREAK_SECONDS)
        return event.with_deadline(now + max(seconds_left, seconds_to_notice))

    seconds_to_return = event.plan.options.clocks.recall
    if event.stage is Stage.PLAYING:  # each table calls its own players, and waits
        return event.with_deadline(now + seconds_to_return + seconds_left)
    event = event.with_deadline(now + max(seconds_left, seconds_to_return))
    if any(entry.news is News.CHECK_IN for entry in event.posted.outbox):
        return event  # they have yet to be called at all
    return event.telling(News.BACK, now)


def _end_stage(event: Event, now: float) -> Event:
    """Take the step that the stage's deadline stands for."""
    match event.stage:
        case Stage.SIGN_UP:
            return _open_check_in(event, now)
        case Stage.CHECK_IN:
            if len(event.present) < MIN_SEATS:
                return lifecycle.sitting_cannot_go_on(event, News.PUT_OFF_FEW, now)
            return rounds.seat(event, now)
        case Stage.BREAK if event.progress.paused:
            return lifecycle.wait_for_organiser(event, News.PUT_OFF_PAUSE, now)
        case Stage.BREAK:
            return rounds.seat(event, now)
        case Stage.PUT_OFF:
            return _stop_waiting_for_the_organiser(event, now)
        case Stage.FINISHED | Stage.CANCELLED:
            return _stop_lingering(event, now)
        case Stage.PLAYING | Stage.JUDGING:
            return event  # the referee ends these


def _open_check_in(event: Event, now: float) -> Event:
    if _start_is_long_past(event, now):
        return lifecycle.sitting_cannot_go_on(event, News.PUT_OFF_LATE, now)
    until = max(event.start, now + lifecycle.SHORTEST_CHECK_IN_SECONDS)
    event = replace(event, progress=replace(event.progress, called=True))
    return event.at_stage(Stage.CHECK_IN, until=until).telling(News.CHECK_IN, now)


def _stop_waiting_for_the_organiser(event: Event, now: float) -> Event:
    if event.progress.tables or not event.last_sitting:
        return lifecycle.end_sitting(event, now)
    if event.plan.weekly:
        return lifecycle.end_unplayed(event, News.UNPLAYED, now)
    return lifecycle.cancel_without_undo(event, News.CANCELLED, now)


def _remind(event: Event, now: float) -> Event:
    reminded = lifecycle.without_overdue_reminder(event, now)
    return event if reminded is event else reminded.telling(News.REMINDER, now)


def _stop_lingering(event: Event, now: float) -> Event:
    """Let an event that is over settle, once its news is told."""
    if not outbox.all_told(event):
        return event.with_deadline(now + lifecycle.LAST_WORDS_SECONDS)
    without_hashes = replace(event.roster, removed_hashes=(), erased_hashes=())
    return replace(event, roster=without_hashes).with_deadline(None)


def _start_is_long_past(event: Event, now: float) -> bool:
    return now > event.start + _TOO_LATE_SECONDS


def _next_sign_of_life(event: Event) -> float:
    return (event.progress.alive_at or 0) + _ALIVE_EVERY_SECONDS
