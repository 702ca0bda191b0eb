"""From sitting to sitting: waiting for one, ending it, giving it up, and the end of the event."""

from dataclasses import replace

from schimmel.events import timetable
from schimmel.events.orders import LeadersChecked
from schimmel.events.rules import attendance
from schimmel.events.rules.standings import standings, winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import About, News
from schimmel.events.state.progress import Placed
from schimmel.events.state.schedule import Schedule, Status
from schimmel.events.state.stages import Stage

CHECK_IN_SECONDS = 15 * 60
SHORTEST_CHECK_IN_SECONDS = 2 * 60
BREAK_SECONDS = 30
PAUSE_SECONDS = 3600  # after that it has been forgotten, and the guests have gone
LAST_WORDS_SECONDS = 60  # an event that is over stays live while its scoreboard catches up

_DAY_SECONDS = 86400
_PUT_OFF_SECONDS = 30 * _DAY_SECONDS  # for so long it waits for its organiser
# A weekly night has to make way for the next, and a series' guests want their prizes.
_SHORT_PUT_OFF_SECONDS = _DAY_SECONDS
_LONG_NOTICE_SECONDS = 3 * _DAY_SECONDS  # what was announced so far ahead may be forgotten


def await_sitting(event: Event) -> Event:
    """Go to sign-up, until check-in opens. Nobody is checked in, and nothing is paused."""
    event = replace(event, progress=replace(event.progress, checked_in=(), paused=False))
    return event.at_stage(Stage.SIGN_UP, until=event.start - CHECK_IN_SECONDS)


def reminder_due_at(event: Event) -> float | None:
    announced_at = event.progress.unreminded_since
    if announced_at is None or event.stage is not Stage.SIGN_UP or event.schedule.past:
        return None
    has_long_notice = event.start - announced_at >= _LONG_NOTICE_SECONDS
    day_before = timetable.before_shabbat(event.schedule, event.start - _DAY_SECONDS)
    return day_before if has_long_notice else None


def without_overdue_reminder(event: Event, now: float) -> Event:
    due_at = reminder_due_at(event)
    if due_at is None or now < due_at:
        return event
    return replace(event, progress=replace(event.progress, unreminded_since=None))


def with_sitting_ended(event: Event, status: Status) -> Event:
    ended = replace(event.sitting, status=status)
    progress = replace(event.progress, brought_forward_from=None, schedule_before=None)
    event = replace(event, progress=progress)
    return event.with_schedule(event.schedule.with_sitting(event.sitting, ended))


def end_sitting(event: Event, now: float, *, too_few: bool = False) -> Event:
    """End the sitting, played or not, and go on to whatever follows it."""
    night = event.sitting.night
    lone_guest = None
    if event.progress.current_round is not None:
        status = Status.PLAYED
    elif too_few:
        status = Status.TOO_FEW
        lone_guest = next((guest.id for guest in event.present), None)
    else:
        status = Status.UNPLAYED
    scored_night = night if night in event.progress.nights_played else None
    event = with_sitting_ended(event, status)
    if event.sitting.night != night:
        event = replace(event, progress=replace(event.progress, excused=()))
    about = About(scored_night=scored_night, lone_guest=lone_guest)
    return go_on(event, News(status), now, about)


def go_on(event: Event, news: News, now: float, about: About | None = None) -> Event:
    """Go to the next sitting, with this news. After the last, go to the judging."""
    if event.sittings_left:
        progress = replace(event.progress, earlier_rounds=len(event.progress.rounds))
        return await_sitting(replace(event, progress=progress)).telling(news, now, about=about)
    if not event.progress.tables:
        return end_unplayed(event, news, now, about)
    event = event.at_stage(Stage.JUDGING, until=None)
    return event if news is News.PLAYED else event.telling(news, now, about=about)


def sitting_cannot_go_on(event: Event, why: News, now: float) -> Event:
    """Decide what becomes of an event whose next round cannot be played now.

    One that was started early goes back to its planned time. A sitting that has not begun is left
    out, if another follows or its night has had one. Anything else is put off, with `why` as news.
    """
    planned_start = event.progress.brought_forward_from
    if planned_start is not None and planned_start > now + CHECK_IN_SECONDS:
        event = event.with_start(planned_start)
        progress = replace(event.progress, brought_forward_from=None, schedule_before=None)
        return await_sitting(replace(event, progress=progress)).telling(News.AS_PLANNED, now)
    night_has_had_one = event.sitting.night in event.progress.nights_played
    has_another = event.plan.weekly or night_has_had_one or not event.last_sitting
    if event.progress.current_round is None and has_another:
        return end_sitting(event, now, too_few=why is News.PUT_OFF_FEW)
    return wait_for_organiser(event, why, now)


def wait_for_organiser(event: Event, why: News, now: float) -> Event:
    """Wait for the organiser. A party has none, so it ends."""
    if event.plan.party:
        return cancel_without_undo(event, News.PARTY_OFF, now)
    progress = replace(event.progress, checked_in=(), paused=False, brought_forward_from=None)
    until = _end_of_the_wait(event, now)
    event = replace(event, progress=progress).at_stage(Stage.PUT_OFF, until=until)
    return making_way(event).telling(why, now)


def _end_of_the_wait(event: Event, now: float) -> float:
    if event.plan.weekly:
        return now + _SHORT_PUT_OFF_SECONDS
    if event.plan.series and event.progress.tables:
        return timetable.after_shabbat(event.schedule, now + _SHORT_PUT_OFF_SECONDS)
    return now + _PUT_OFF_SECONDS


def making_way(put_off: Event) -> Event:
    """Let a sitting that is put off wait until the check-in of the next, if there is one."""
    if put_off.last_sitting:
        return put_off
    return put_off.with_deadline(put_off.sittings_left[1].start - CHECK_IN_SECONDS)


def end_unplayed(event: Event, news: News, now: float, about: About | None = None) -> Event:
    """End this week of a weekly night. Tell the news and when the next is, or that none follows."""
    event = event.at_stage(Stage.CANCELLED, until=now + LAST_WORDS_SECONDS)
    following = next_weeks_schedule(event, now)
    if following is not None:
        return event.telling(news, now, start=following.planned[0].start, about=about)
    if news is News.TOO_FEW:
        event = event.telling(news, now, about=about)
    is_deserted = attendance.is_deserted(event)
    return event.telling(News.WEEKLY_DESERTED if is_deserted else News.WEEKLY_OVER, now)


def next_weeks_schedule(event: Event, now: float) -> Schedule | None:
    if attendance.is_deserted(event):
        return None
    return timetable.following_weeks(event.schedule, event.sitting.night, now)


def cancel_without_undo(event: Event, news: News, now: float) -> Event:
    """End with no winner, whatever has been played. Nobody ordered it, so nobody can undo it."""
    return event.at_stage(Stage.CANCELLED, until=now + LAST_WORDS_SECONDS).telling(news, now)


def finish(event: Event, checked: LeadersChecked, now: float) -> Event:
    """Go to the podium, if all who would stand on it are known to be in the server.

    Whoever has gone gives way to the next, who then has to be checked too. `storage.save_change`
    pays the prizes in the transaction that stores the finished event.
    """
    gone = (*event.progress.gone, *checked.gone)
    event = replace(event, progress=replace(event.progress, gone=gone))
    if any(row.id not in checked.members for row in winners(event)):
        return event
    places = tuple(Placed(row.id, row.place) for row in standings(event))
    event = replace(event, progress=replace(event.progress, places=places))
    event = _with_new_champions(event).at_stage(Stage.FINISHED, until=now + LAST_WORDS_SECONDS)
    # The role goes first, because the podium can wait long for a locked channel.
    event = event.telling(News.ROLE, now).telling(News.PODIUM, now)
    if event.plan.weekly and next_weeks_schedule(event, now) is None:
        return event.telling(News.WEEKLY_OVER, now)
    return event


def _with_new_champions(event: Event) -> Event:
    new = tuple(row.id for row in winners(event) if row.place == 1)
    if not new or event.plan.role is None:
        return event
    posted = event.posted
    former = tuple(one for one in (*posted.former_champions, *posted.champions) if one not in new)
    return replace(event, posted=replace(posted, champions=new, former_champions=former))
