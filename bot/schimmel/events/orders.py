"""What an organiser can do to an event's course, as pure steps."""

from dataclasses import replace

from schimmel.events import local_times, schedule
from schimmel.events.event import Event, EventRefusal, News, Stage
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, refuse

_SHORT_DELAY = _UNDO_FOR = 3600


def start_now(event: Event, now: float) -> Event | Refusal:
    """Open check-in if it is not open; or else start the round, or end the pause."""
    match event.stage:
        case Stage.SIGN_UP | Stage.PUT_OFF:
            early = replace(event, brought_forward=event.start if event.start > now else None)
            soon = schedule.starting_at(early, now + schedule.SHORTEST_CHECK_IN)
            return schedule.await_night(soon)
        case Stage.CHECK_IN if len(event.present) < MIN_SEATS:
            return refuse(EventRefusal.EVENT_TOO_FEW)
        case Stage.CHECK_IN:
            return replace(schedule.starting_at(event, now), deadline=now)
        case Stage.BREAK:
            return replace(event, paused=False, deadline=now)
        case _ if event.paused:
            return replace(event, paused=False)
        case _:
            return refuse(EventRefusal.EVENT_UNDER_WAY)


def pause(event: Event) -> Event | Refusal:
    if not event.under_way:
        return refuse(EventRefusal.EVENT_NOT_STARTED)
    deadline = None if event.stage is Stage.BREAK else event.deadline
    return replace(event, paused=True, deadline=deadline)


def move(event: Event, start: float) -> Event | Refusal:
    if event.under_way:
        return refuse(EventRefusal.EVENT_UNDER_WAY)
    if not event.last_night and start >= event.nights[event.night + 1].start:
        return refuse(EventRefusal.EVENT_NIGHTS_CROSS)
    moved = replace(schedule.starting_at(event, start), brought_forward=None)
    if event.stage is Stage.CHECK_IN and start < event.start + _SHORT_DELAY:
        return replace(moved, deadline=start).telling(News.DELAYED)
    return schedule.await_night(moved).telling(News.MOVED)


def rezone(event: Event, old: str, new: str, now: float) -> Event | Refusal:
    """Keep its local hours in a server's new zone. Early events do not know theirs: it is `old`."""
    there = local_times.in_zone(replace(event, zone=event.zone or old), new, now)
    if there.start == event.start or event.stage is not Stage.SIGN_UP:
        return schedule.starting_at(there, event.start)
    return move(there, there.start)


def set_rounds(event: Event, rounds: int) -> Event | Refusal:
    """A game counts as a final by its round's number, so none that is played may change sides."""
    played = max((match.round for match in event.matches), default=0)
    if rounds != event.rounds and max(played, event.round) > min(rounds, event.rounds):
        return refuse(EventRefusal.EVENT_ROUNDS_PLAYED)
    return replace(event, rounds=rounds)


def cancel(event: Event, now: float) -> Event:
    return replace(
        schedule.without_open_round(event),
        stage=Stage.CANCELLED,
        cancelled_in=event.stage,
        deadline=now + _UNDO_FOR,
        news=(*event.news[:1], News.CANCELLED),  # the first may be on its way
    )


def undo_cancel(event: Event, now: float) -> Event | Refusal:
    if event.cancelled_in is None or event.deadline is None:
        return refuse(EventRefusal.EVENT_NO_UNDO)
    back = replace(event, stage=event.cancelled_in, cancelled_in=None).telling(News.BACK_ON)
    soon = now + schedule.SHORTEST_CHECK_IN
    if back.under_way or back.stage is Stage.CHECK_IN:
        start = max(event.start, soon)
        return replace(schedule.starting_at(back, start), stage=Stage.CHECK_IN, deadline=start)
    if back.stage is Stage.SIGN_UP:
        return schedule.await_night(schedule.starting_at(back, max(event.start, soon)))
    return schedule.give_up_night(back, News.PUT_OFF_FEW, now)
