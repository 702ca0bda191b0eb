"""Coming to an event, and leaving it."""

from dataclasses import replace

from schimmel.events.event import MAX_ENTRANTS, Entrant, Event, EventRefusal, Stage
from schimmel.game.refusal import Refusal, refuse


def enter(event: Event, user: str, name: str) -> Event | Refusal:
    """Sign up and, once check-in has opened, check in as well."""
    # The final is only for those who have played.
    last_round = event.rounds + 1 if event.has_played(user) else event.rounds
    if event.last_night and event.round >= last_round:
        return refuse(EventRefusal.EVENT_LAST_GAME)
    present, known = event.stage is Stage.CHECK_IN or event.under_way, event.entrant(user)
    if known is None:
        if len(event.signed_up) >= MAX_ENTRANTS:
            return refuse(EventRefusal.EVENT_FULL, most=MAX_ENTRANTS)
        return replace(event, entrants=(*event.entrants, Entrant(user, name, present)))
    if known.removed:
        return refuse(EventRefusal.EVENT_REMOVED)
    if known.present == present:
        return refuse(EventRefusal.EVENT_PRESENT if present else EventRefusal.EVENT_ENTERED)
    return event.with_entrant(user, name=name, present=True)


def withdraw(event: Event, user: str) -> Event | Refusal:
    """Someone who has played keeps their points."""
    known = event.entrant(user)
    if known is None or known.removed:
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    if event.has_played(user):
        return event.with_entrant(user, present=False)
    return replace(event, entrants=tuple(e for e in event.entrants if e is not known))


def remove(event: Event, user: str) -> Event | Refusal:
    if event.entrant(user) is None:
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    return event.with_entrant(user, present=False, removed=True)


def erase(event: Event, user: str, alias: str) -> Event:
    if event.entrant(user) is None:
        return event
    matches = tuple(
        replace(match, players=tuple(alias if one == user else one for one in match.players))
        for match in event.matches
    )
    event = event.with_entrant(user, id=alias, name="", present=False, removed=True)
    return replace(event, matches=matches)
