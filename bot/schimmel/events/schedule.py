"""The course of an event, as pure steps: from sign-up through its rounds to the podium."""

from dataclasses import replace

from schimmel.events import seating
from schimmel.events.event import Event, EventRefusal, EventTable, News, Stage
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, refuse
from schimmel.game.state import Ending, Game

CHECK_IN = 15 * 60
BREAK = 30
_SHORTEST_CHECK_IN = 2 * 60
_TOO_LATE = 30 * 60
_PUT_OFF_FOR = 30 * 86400


def await_night(event: Event) -> Event:
    return replace(
        event,
        stage=Stage.SIGN_UP,
        deadline=event.start - CHECK_IN,
        round=0,
        entrants=tuple(replace(entrant, present=False) for entrant in event.entrants),
    )


def expire(event: Event, now: float) -> Event:
    """Take the step that is due, in any stage but seating and playing."""
    if event.deadline is None or now < event.deadline:
        return event
    if event.stage in (Stage.SIGN_UP, Stage.CHECK_IN) and now > event.start + _TOO_LATE:
        return give_up_night(event, News.PUT_OFF_LATE, now)
    match event.stage:
        case Stage.SIGN_UP:
            deadline = max(event.start, now + _SHORTEST_CHECK_IN)
            return replace(event, stage=Stage.CHECK_IN, deadline=deadline).telling(News.CHECK_IN)
        case Stage.CHECK_IN | Stage.BREAK:
            return replace(event, stage=Stage.SEATING, deadline=None)
        case Stage.PUT_OFF:
            return cancel(event)
        case _:
            return event


def after_gap(event: Event, now: float) -> Event:
    """Give people back the time in which the bot could not hear them."""
    nobody_in = event.stage is Stage.CHECK_IN and len(event.present) < MIN_SEATS
    soon = now + _SHORTEST_CHECK_IN
    if event.deadline is not None and (event.stage is Stage.PLAYING or nobody_in):
        late = nobody_in and now > event.start + _TOO_LATE
        return event if late or event.deadline >= soon else replace(event, deadline=soon)
    return event


def threads_wanted(event: Event) -> int:
    """Threads are slow to make, so there is one ready for everyone who may yet check in."""
    if event.stage is Stage.CHECK_IN:
        return seating.tables_for(len(event.signed_up))
    coming = event.under_way and event.round <= event.rounds
    return seating.tables_for(len(seating.to_seat(event))) if coming else 0


def begin_round(event: Event, games: list[tuple[int, Game]], now: float) -> Event:
    matches = [
        EventTable(event.night, event.round + 1, game.id, thread, tuple(p.id for p in game.players))
        for thread, game in games
    ]
    return replace(
        event,
        stage=Stage.PLAYING,
        round=event.round + 1,
        deadline=now + event.minutes * 60,
        matches=(*event.matches, *matches),
    )


def score(event: Event, game: Game, now: float) -> Event:
    """Record a table that has ended, and drop those who never came to it."""
    match = next((match for match in event.unscored if match.game == game.id), None)
    if match is None:
        return event
    # Called off with its event, a table has no result.
    scored = [replace(match, purses=game.purses)] if game.winners else []
    event = replace(event, matches=(*(m for m in event.matches if m is not match), *scored))
    if game.ending is Ending.CHANNEL_LOST:
        event = without_thread(event, match.thread)
    else:
        for player in game.players:
            if not player.acted:
                event = event.with_entrant(player.id, present=False)
    if event.over or event.unscored:
        return event
    if event.round > event.rounds:
        return _end_night(event, News.NIGHT_OVER)
    return replace(event, stage=Stage.BREAK, deadline=None if event.paused else now + BREAK)


def without_thread(event: Event, thread: int) -> Event:
    return replace(event, threads=tuple(kept for kept in event.threads if kept != thread))


def give_up_night(event: Event, why: News, now: float) -> Event:
    """No further round can be played tonight."""
    if event.round:
        return _end_night(event, News.NIGHT_OVER)
    if event.matches or not event.last_night:
        return _end_night(event, News.NIGHT_SKIPPED)
    put_off = replace(await_night(event), stage=Stage.PUT_OFF, deadline=now + _PUT_OFF_FOR)
    return put_off.telling(why)


def start_now(event: Event, now: float) -> Event | Refusal:
    """Open check-in if it is not open; or else start the round, or end the pause."""
    match event.stage:
        case Stage.SIGN_UP | Stage.PUT_OFF:
            return await_night(_starting_at(event, now + _SHORTEST_CHECK_IN))
        case Stage.CHECK_IN if len(event.present) < MIN_SEATS:
            return refuse(EventRefusal.EVENT_TOO_FEW)
        case Stage.CHECK_IN:
            return replace(_starting_at(event, now), deadline=now)
        case Stage.BREAK:
            return replace(event, paused=False, deadline=now)
        case _:
            return (
                replace(event, paused=False)
                if event.paused
                else refuse(EventRefusal.EVENT_UNDER_WAY)
            )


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
    return await_night(_starting_at(event, start)).telling(News.MOVED)


def cancel(event: Event) -> Event:
    return replace(event, stage=Stage.CANCELLED, deadline=None).telling(News.CANCELLED)


def _starting_at(event: Event, start: float) -> Event:
    nights = list(event.nights)
    nights[event.night] = replace(nights[event.night], start=start)
    return replace(event, nights=tuple(nights))


def _end_night(event: Event, news: News) -> Event:
    if event.last_night:
        return replace(event, stage=Stage.FINISHED, deadline=None).telling(News.PODIUM, News.ROLE)
    return await_night(replace(event, night=event.night + 1, paused=False)).telling(news)
