"""Coming to an event, and leaving it."""

import hmac
from collections.abc import Collection, Iterable
from dataclasses import replace

from schimmel.events.event import MAX_ENTRANTS, Entrant, Event, EventRefusal, Stage
from schimmel.game.refusal import Refusal, refuse


def enter(event: Event, user: str, name: str, busy: Collection[str] = ()) -> Event | Refusal:
    """Sign up and, once check-in has opened, check in too. The `busy` are at another event."""
    present, known = event.stage is Stage.CHECK_IN or event.under_way, event.entrant(user)
    # The final is only for those who have played.
    last_round = event.rounds + 1 if event.has_played(user) else event.rounds
    if is_removed(event, user):
        return refuse(EventRefusal.EVENT_REMOVED)
    if event.last_night and event.round >= last_round:
        return refuse(EventRefusal.EVENT_LAST_GAME)
    if known and not known.withdrawn and known.present == present:
        return refuse(EventRefusal.EVENT_PRESENT if present else EventRefusal.EVENT_ENTERED)
    if present and user in busy:
        return refuse(EventRefusal.EVENT_ELSEWHERE)
    if (known is None or known.withdrawn) and len(event.signed_up) >= MAX_ENTRANTS:
        return refuse(EventRefusal.EVENT_FULL, most=MAX_ENTRANTS)
    if known is None:
        return replace(event, entrants=(*event.entrants, Entrant(user, name, present)))
    return event.with_entrant(user, name=name, present=present, withdrawn=False)


def sign_up(event: Event, interested: Iterable[tuple[str, str]]) -> Event:
    """Those who pressed Interested, unless they have withdrawn since."""
    new = [
        Entrant(user, name)
        for user, name in interested
        if not event.entrant(user) and not is_removed(event, user)
    ][: MAX_ENTRANTS - len(event.signed_up)]
    return replace(event, entrants=(*event.entrants, *new)) if new else event


def withdraw(event: Event, user: str) -> Event | Refusal:
    """Someone who has played keeps their points."""
    if event.entrant(user) not in event.signed_up:
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    return event.with_entrant(user, present=False, withdrawn=True)


def remove(event: Event, user: str) -> Event:
    barred = tuple(dict.fromkeys((*event.barred, _hash(event, user))))
    return replace(event.with_entrant(user, removed=True), barred=barred)


def readmit(event: Event, user: str) -> Event:
    barred = tuple(one for one in event.barred if one != _hash(event, user))
    return replace(event.with_entrant(user, removed=False), barred=barred)


def is_removed(event: Event, user: str) -> bool:
    known = event.entrant(user)
    return bool(known and known.removed) or _hash(event, user) in event.barred


def erase(event: Event, user: str, alias: str) -> Event:
    def renamed(users: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(alias if one == user else one for one in users)

    if not event.names(user):
        return event
    matches = tuple(
        replace(m, players=renamed(m.players), idle=renamed(m.idle), dropped=renamed(m.dropped))
        for m in event.matches
    )
    return replace(
        event.with_entrant(user, id=alias, name="", present=False, removed=True),
        matches=matches,
        waiting=tuple(map(renamed, event.waiting)),
        host=alias if event.host == user else event.host,
        role_holder=None if event.role_holder == user else event.role_holder,
    )


def _hash(event: Event, user: str) -> str:
    return hmac.new((event.family or event.id).encode(), user.encode(), "sha256").hexdigest()[:16]
