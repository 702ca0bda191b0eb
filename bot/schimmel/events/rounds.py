"""A round, as pure steps: seating it, dealing its tables and scoring them."""

from dataclasses import replace

from schimmel.events import schedule, seating
from schimmel.events.event import Event, EventTable, News, Stage
from schimmel.game.options import MIN_SEATS
from schimmel.game.state import Ending, Game


def threads_wanted(event: Event) -> int:
    """Threads are slow to make, so there is one ready for everyone who may yet check in."""
    if event.stage is Stage.CHECK_IN and not event.round:
        return seating.tables_for(len(event.signed_up)) * (len(event.signed_up) >= MIN_SEATS)
    if event.waiting:
        playing = {match.thread for match in event.this_round} & set(event.threads)
        return len(playing) + len(event.waiting)
    coming = event.stage is Stage.BREAK and event.round < event.rounds
    return seating.tables_for(len(event.present)) if coming else 0


def seat(event: Event, now: float) -> Event:
    if event.stage is not Stage.SEATING:
        return event
    tables = tuple(map(tuple, seating.next_tables(event)))
    if sum(map(len, tables)) >= MIN_SEATS:
        return replace(event, stage=Stage.PLAYING, round=event.round + 1, waiting=tables)
    if event.round:
        return schedule.end_night(event, News.NIGHT_OVER)
    return schedule.give_up_night(event, News.PUT_OFF_FEW, now)


def deal(event: Event, games: list[tuple[int, Game]], now: float) -> Event:
    """The first of the waiting tables have begun, in these threads. The last gets its full time."""
    matches = [
        EventTable(event.night, event.round, game.id, thread, tuple(p.id for p in game.players))
        for thread, game in games
    ]
    event = replace(
        event,
        deadline=now + event.minutes * 60,
        waiting=event.waiting[len(games) :],
        matches=(*event.matches, *matches),
    )
    return event.telling(News.FINAL) if event.round > event.rounds else event


def score(event: Event, game: Game, now: float) -> Event:
    """Record a table that has ended, and drop those who never came to it."""
    match = next((match for match in event.unscored if match.game == game.id), None)
    if match is None or event.over:
        return event
    idle, lost = (
        tuple(p.id for p in game.players if not p.acted),
        game.ending is Ending.CHANNEL_LOST,
    )
    dropped = () if lost else tuple(one.id for one in event.present if one.id in idle)
    scored = replace(match, purses=game.purses, idle=idle, dropped=dropped, untold=not lost)
    event = replace(event, matches=tuple(scored if m is match else m for m in event.matches))
    event = without_thread(event, match.thread) if lost else event
    for user in dropped:
        event = event.with_entrant(user, present=False)
    if event.unscored or event.waiting:
        return event
    if all(match.idle == match.players for match in event.this_round):
        return schedule.give_up_night(schedule.without_open_round(event), News.PUT_OFF_IDLE, now)
    event = replace(event, brought_forward=None)
    if event.round > event.rounds:
        return schedule.end_night(event, News.NIGHT_OVER)
    deadline = None if event.paused else now + schedule.BREAK
    return replace(event, stage=Stage.BREAK, deadline=deadline)


def without_threads(event: Event, now: float) -> Event:
    """There is not one to play in, and the bot may make none."""
    if not event.waiting or event.threads:
        return event
    return schedule.give_up_night(schedule.without_open_round(event), News.PUT_OFF_NO_THREADS, now)


def without_thread(event: Event, thread: int) -> Event:
    made = max(event.threads_made, len(event.threads))
    return replace(event, threads=tuple(t for t in event.threads if t != thread), threads_made=made)
