"""From night to night: waiting for one, ending it, giving it up, and the end of the event."""

from dataclasses import replace

from schimmel.events.orders import LeadersChecked
from schimmel.events.rules import attendance, local_times
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage

CHECK_IN_SECONDS = 15 * 60
SHORTEST_CHECK_IN_SECONDS = 2 * 60
BREAK_SECONDS = 30
PAUSE_SECONDS = 3600  # after that it has been forgotten, and the guests have gone
LAST_WORDS_SECONDS = 60  # an event that is over stays live while its scoreboard catches up

_PUT_OFF_SECONDS = 30 * 86400  # for so long it waits for its organiser
_WEEKLY_PUT_OFF_SECONDS = 86400  # a weekly night has to make way for the next


def await_night(event: Event) -> Event:
    """Go to sign-up, until check-in opens. Nobody is checked in, and nothing is paused."""
    event = replace(event, progress=replace(event.progress, checked_in=(), paused=False))
    return event.at_stage(Stage.SIGN_UP, until=event.start - CHECK_IN_SECONDS)


def next_night_or_judging(event: Event, news: News, now: float) -> Event:
    """Go on to the next night, with this news. After the last, go to the judging."""
    event = replace(
        event, progress=replace(event.progress, brought_forward_from=None, dates_before=None)
    )
    if event.progress.current_round is not None:
        event = replace(event, progress=replace(event.progress, last_played=event.start))
    if event.last_night:
        return event.at_stage(Stage.JUDGING, until=None)
    event = replace(event, progress=replace(event.progress, night=event.progress.night + 1))
    return await_night(event).telling(news, now)


def night_cannot_go_on(event: Event, why: News, now: float) -> Event:
    """Decide what becomes of an event whose next round cannot be played now.

    One that was started early goes back to its planned time. A night of a series, or a weekly
    night, is skipped if it has not begun. Anything else is put off, with `why` as its news.
    """
    planned_start = event.progress.brought_forward_from
    if planned_start is not None and planned_start > now + CHECK_IN_SECONDS:
        event = event.with_start(planned_start)
        event = replace(event, progress=replace(event.progress, brought_forward_from=None))
        return await_night(event).telling(News.AS_PLANNED, now)
    if event.progress.current_round is None:
        has_other_nights = bool(event.progress.tables) or not event.last_night
        if has_other_nights:
            return next_night_or_judging(event, News.NIGHT_SKIPPED, now)
        if event.plan.weekly:
            return end_unplayed(event, News.NIGHT_SKIPPED, now)
    return wait_for_organiser(event, why, now)


def wait_for_organiser(event: Event, why: News, now: float) -> Event:
    """Wait for the organiser, but not beyond the next night. A party has none, so it ends."""
    if event.plan.party:
        return cancel_without_undo(event, News.PARTY_OFF, now)
    if not event.last_night:
        next_night = event.plan.nights[event.progress.night + 1]
        until = next_night.start - CHECK_IN_SECONDS
    elif event.plan.weekly:
        until = now + _WEEKLY_PUT_OFF_SECONDS
    else:
        until = now + _PUT_OFF_SECONDS
    event = replace(
        event,
        progress=replace(event.progress, checked_in=(), paused=False, brought_forward_from=None),
    )
    return event.at_stage(Stage.PUT_OFF, until=until).telling(why, now)


def end_unplayed(event: Event, why: News, now: float) -> Event:
    """End this week of a weekly night. Tell `why` and when the next is, or that none follows."""
    if attendance.is_deserted(event):
        event = replace(event, plan=replace(event.plan, until=local_times.usual_evening(event)))
        return cancel_without_undo(event, News.WEEKLY_DESERTED, now)
    next_start = local_times.next_weeks_start(event, now)
    if next_start is None:
        return cancel_without_undo(event, News.WEEKLY_OVER, now)
    event = event.at_stage(Stage.CANCELLED, until=now + LAST_WORDS_SECONDS)
    return event.telling(why, now, start=next_start)


def cancel_without_undo(event: Event, news: News, now: float) -> Event:
    """End with no winner, whatever has been played. Nobody ordered it, so nobody can undo it."""
    return event.at_stage(Stage.CANCELLED, until=now + LAST_WORDS_SECONDS).telling(news, now)


def finish(event: Event, checked: LeadersChecked, now: float) -> Event:
    """Go to the podium, if all who would stand on it are known to be in the server.

    Whoever has gone gives way to the next, who then has to be checked too. `storage.save_change`
    pays the prizes in the transaction that stores the finished event.
    """
    event = replace(
        event, progress=replace(event.progress, gone=(*event.progress.gone, *checked.gone))
    )
    if any(row.id not in checked.members for row in winners(event)):
        return event
    event = event.at_stage(Stage.FINISHED, until=now + LAST_WORDS_SECONDS)
    event = event.telling(News.PODIUM, now).telling(News.ROLE, now)
    if event.plan.weekly and local_times.next_weeks_start(event, now) is None:
        return event.telling(News.WEEKLY_OVER, now)
    return event
