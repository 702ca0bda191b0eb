"""The course of an event, as pure steps: from sign-up through its nights to the podium."""

import hashlib
from dataclasses import replace

from schimmel.events import local_times
from schimmel.events.event import Entrant, Event, News, Night, Stage
from schimmel.events.standings import winners
from schimmel.game.options import MIN_SEATS
from schimmel.outages import Gap

CHECK_IN = 15 * 60
SHORTEST_CHECK_IN = 2 * 60
BREAK = 30
_TOO_LATE = 30 * 60
_PUT_OFF_FOR, _DAY = 30 * 86400, 86400
_LAST_WORDS = 60  # an event that is over stays live while its scoreboard catches up


def await_night(event: Event) -> Event:
    return replace(
        event,
        stage=Stage.SIGN_UP,
        deadline=event.start - CHECK_IN,
        entrants=tuple(replace(entrant, present=False) for entrant in event.entrants),
    )


def starting_at(event: Event, start: float) -> Event:
    nights = list(event.nights)
    nights[event.night] = replace(nights[event.night], start=start)
    return replace(event, nights=tuple(nights))


def expire(event: Event, now: float) -> Event:
    """Take the step that is due, in any stage but seating and playing."""
    if event.deadline is None or now < event.deadline:
        return event
    match event.stage:
        case Stage.SIGN_UP if now > event.start + _TOO_LATE:
            return give_up_night(event, News.PUT_OFF_LATE, now)
        case Stage.SIGN_UP:
            deadline = max(event.start, now + SHORTEST_CHECK_IN)
            return replace(event, stage=Stage.CHECK_IN, deadline=deadline).telling(News.CHECK_IN)
        case Stage.CHECK_IN if len(event.present) < MIN_SEATS:
            return give_up_night(event, News.PUT_OFF_FEW, now)
        case Stage.CHECK_IN | Stage.BREAK:
            return replace(event, stage=Stage.SEATING, deadline=None)
        case Stage.PUT_OFF if not event.last_night:
            return end_night(event, News.NIGHT_SKIPPED)
        case Stage.PUT_OFF:
            return _not_played(event, News.NIGHT_SKIPPED if event.weekly else News.CANCELLED, now)
        case Stage.FINISHED | Stage.CANCELLED if event.news:
            return replace(event, deadline=now + _LAST_WORDS)
        case Stage.FINISHED | Stage.CANCELLED:
            return replace(event, deadline=None, barred=())
        case _:
            return event


def after_gap(event: Event, gap: Gap, now: float) -> Event:
    """Give people back the time in which they could not move. After long, they will have gone."""
    if not event.in_session:
        return event
    since = max(gap.since, event.alive_at or min(now, event.deadline or now))
    too_long = now - gap.jump - since > _TOO_LATE
    if event.stage is Stage.CHECK_IN:
        if too_long and now > event.start + _TOO_LATE:
            return give_up_night(event, News.PUT_OFF_LATE, now)
        return replace(event, deadline=now + max((event.deadline or 0) - since, BREAK))
    if too_long:
        return _put_off(without_open_round(event), News.PUT_OFF_OUTAGE, now)
    fresh = {Stage.PLAYING: now + event.minutes * 60, Stage.BREAK: now + BREAK}
    return replace(event, deadline=fresh.get(event.stage))


def without_open_round(event: Event) -> Event:
    """It counts for nobody, and is played again if the event goes on."""
    if event.stage is not Stage.PLAYING:
        return event
    kept = tuple(match for match in event.matches if match not in event.this_round)
    return replace(event, matches=kept, round=event.round - 1, waiting=())


def give_up_night(event: Event, why: News, now: float) -> Event:
    """The next round cannot be played now."""
    if event.brought_forward and event.brought_forward > now + CHECK_IN:
        planned = replace(starting_at(event, event.brought_forward), brought_forward=None)
        return await_night(planned).telling(News.AS_PLANNED)
    if not event.round and (event.matches or not event.last_night):
        return end_night(event, News.NIGHT_SKIPPED)
    if not event.round and event.weekly:
        return _not_played(event, News.NIGHT_SKIPPED, now)
    return _put_off(event, why, now)


def end_night(event: Event, news: News) -> Event:
    event = replace(event, brought_forward=None, paused=False)
    if event.last_night:
        return replace(event, stage=Stage.JUDGING, deadline=None)
    return await_night(replace(event, night=event.night + 1, round=0)).telling(news)


def finish(event: Event, now: float) -> Event:
    finished = replace(event, stage=Stage.FINISHED, deadline=now + _LAST_WORDS)
    return finished.telling(News.PODIUM, News.ROLE)


def successor(event: Event, now: float) -> Event | None:
    """Next week's night. Those who played in this one, or would have, are called to it."""
    if event.weekly is None or event.cancelled_in is not None:
        return None
    start, won = local_times.next_week(event, now), winners(event)
    came = (one for one in event.signed_up if event.has_played(one.id) or not event.matches)
    return await_night(
        replace(
            event,
            id=hashlib.sha256(event.id.encode()).hexdigest()[:12],
            family=event.family or event.id,
            nights=(Night(1, start),),
            weekly=start,
            round=0,
            entrants=tuple(Entrant(one.id, one.name) for one in came if not one.gone),
            role_holder=won[0].id if won and event.stage is Stage.FINISHED else event.role_holder,
            matches=(),
            news=(),
            brought_forward=None,
            board=None,
            listing=None,
            listed_for=None,
        )
    )


def _put_off(event: Event, why: News, now: float) -> Event:
    """It waits for its organiser, but not beyond its next night. A party has no organiser."""
    if event.party:
        return _not_played(event, News.PARTY_OFF, now)
    until = now + (_DAY if event.weekly else _PUT_OFF_FOR)
    if not event.last_night:
        until = event.nights[event.night + 1].start - CHECK_IN
    waiting = replace(await_night(event), brought_forward=None, paused=False)
    return replace(waiting, stage=Stage.PUT_OFF, deadline=until).telling(why)


def _not_played(event: Event, news: News, now: float) -> Event:
    return replace(event, stage=Stage.CANCELLED, deadline=now + _LAST_WORDS).telling(news)
