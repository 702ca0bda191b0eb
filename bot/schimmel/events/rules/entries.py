"""Coming to an event, and leaving it."""

import hmac
from collections.abc import Collection, Iterable
from dataclasses import replace

from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.progress import EventTable, Round
from schimmel.events.state.roster import MAX_ENTRANTS, Entrant
from schimmel.game.refusal import Refusal, refuse

_HASH_DIGITS = 16


def enter(
    event: Event, user: str, name: str, engaged_elsewhere: Collection[str]
) -> Event | Refusal:
    """Sign someone up and, once check-in has opened, check them in too."""
    if is_removed(event, user):
        return refuse(EventRefusal.EVENT_REMOVED)
    signed_up = _is_signed_up(event, user)
    if event.progress.final_begun and event.takes_check_ins:
        if event.last_night and not event.plan.weekly:
            return refuse(EventRefusal.EVENT_LAST_GAME)
    elif event.takes_check_ins:
        if user in event.progress.checked_in:
            return refuse(EventRefusal.EVENT_PRESENT)
        if user in engaged_elsewhere:
            return refuse(EventRefusal.EVENT_ELSEWHERE)
        event = event.with_progress(checked_in=(*event.progress.checked_in, user))
    elif signed_up:
        return refuse(EventRefusal.EVENT_ENTERED)

    if not signed_up and len(event.roster.signed_up) >= MAX_ENTRANTS:
        return refuse(EventRefusal.EVENT_FULL, most=MAX_ENTRANTS)
    if event.roster.entrant(user) is None:
        return sign_up(event, [Entrant(user, name)])
    return event.with_entrant(user, name=name, withdrawn=False)


def newcomers(event: Event, people: Iterable[Entrant]) -> list[Entrant]:
    """Return those whom the roster does not know and has room for. The withdrawn are known."""
    known = {entrant.id for entrant in event.roster.entrants}
    new = [one for one in people if one.id not in known and not is_removed(event, one.id)]
    room = MAX_ENTRANTS - len(event.roster.signed_up)
    return new[: max(0, room)]


def sign_up(event: Event, people: Iterable[Entrant]) -> Event:
    return event.with_roster(entrants=(*event.roster.entrants, *newcomers(event, people)))


def withdraw(event: Event, user: str) -> Event | Refusal:
    """Take someone out of the coming rounds. They keep any points that they have."""
    if not _is_signed_up(event, user):
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    return check_out(event, [user]).with_entrant(user, withdrawn=True)


def check_out(event: Event, users: Collection[str]) -> Event:
    staying = tuple(user for user in event.progress.checked_in if user not in users)
    return event.with_progress(checked_in=staying)


def without_double_bookings(
    before: Event, after: Event, engaged_elsewhere: Collection[str]
) -> Event:
    """Check out whoever an Undo has brought back while they are at another event."""
    brought_back = after.engaged - before.engaged
    return check_out(after, brought_back.intersection(engaged_elsewhere))


def remove(event: Event, user: str) -> Event:
    """Keep someone out, even if they have not signed up. Their check-in stays, for an Undo."""
    hashes = (*_hashes_of_others(event, user), _hash(event, user))
    return event.with_entrant(user, removed=True).with_roster(removed_hashes=hashes)


def readmit(event: Event, user: str) -> Event:
    hashes = _hashes_of_others(event, user)
    return event.with_entrant(user, removed=False).with_roster(removed_hashes=hashes)


def is_removed(event: Event, user: str) -> bool:
    entrant = event.roster.entrant(user)
    if entrant is not None and entrant.removed:
        return True
    return _hash(event, user) in event.roster.removed_hashes


def erase(event: Event, user: str, alias: str) -> Event:
    """Put `alias` wherever the event names this person. The others keep their points."""

    def renamed(users: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(alias if one == user else one for one in users)

    def in_table(table: EventTable) -> EventTable:
        return replace(
            table,
            players=renamed(table.players),
            idle=renamed(table.idle),
            dropped=renamed(table.dropped),
        )

    def in_round(played: Round) -> Round:
        return replace(
            played,
            tables=tuple(map(in_table, played.tables)),
            waiting=tuple(map(renamed, played.waiting)),
        )

    event = check_out(event, [user])
    event = event.with_entrant(user, id=alias, name="", removed=True)
    event = event.with_progress(
        rounds=tuple(map(in_round, event.progress.rounds)),
        gone=renamed(event.progress.gone),
    )
    if event.plan.host == user:
        event = event.with_plan(host=alias)
    if event.posted.role_holder == user:
        event = event.with_posted(role_holder=None)
    return event


def _is_signed_up(event: Event, user: str) -> bool:
    return any(entrant.id == user for entrant in event.roster.signed_up)


def _hashes_of_others(event: Event, user: str) -> tuple[str, ...]:
    theirs = _hash(event, user)
    return tuple(one for one in event.roster.removed_hashes if one != theirs)


def _hash(event: Event, user: str) -> str:
    digest = hmac.new(event.run_id.encode(), user.encode(), "sha256")
    return digest.hexdigest()[:_HASH_DIGITS]
