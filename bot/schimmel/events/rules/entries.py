"""Coming to an event, and leaving it."""

import hmac
from collections.abc import Collection
from dataclasses import replace

from schimmel.events.orders import InterestedFound
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.progress import EventTable, Round
from schimmel.events.state.roster import MAX_CHECK_INS, MAX_SIGN_UPS, Entrant
from schimmel.game.refusal import Refusal, refuse

_HASH_DIGITS = 16


def enter(
    event: Event, user: str, name: str, engaged_elsewhere: Collection[str]
) -> Event | Refusal:
    """Sign someone up and, if tonight has a game left for them, check them in too."""
    if is_removed(event, user):
        return refuse(EventRefusal.EVENT_REMOVED)
    if event.seats_latecomers:
        return _check_in(event, user, name, engaged_elsewhere)
    if event.takes_check_ins and event.last_night and not event.plan.weekly:
        return refuse(EventRefusal.EVENT_LAST_GAME)
    signed_up = event.roster.signed_up
    known = next((one for one in signed_up if one.id == user), None)
    if known is None and len(signed_up) >= MAX_SIGN_UPS:
        return refuse(EventRefusal.EVENT_FULL, most=MAX_SIGN_UPS)
    if known is not None and known.listing is None and not event.takes_check_ins:
        return refuse(EventRefusal.EVENT_ENTERED)
    return _sign_up(event, user, name)


def follow_interest(event: Event, found: InterestedFound) -> Event:
    """Sign up each of those interested once, and drop those who have taken that back.

    Whoever has pressed one of the bot's own buttons is left as they are.
    """
    interested = {one.id: one for one in found.people}
    kept = [
        one for one in event.roster.entrants if one.listing != found.listing or one.id in interested
    ]
    event = replace(event, roster=replace(event.roster, entrants=tuple(kept)))
    known = {one.id for one in kept}
    kept_out = (*event.roster.removed_hashes, *event.roster.erased_hashes)
    new = [
        replace(one, listing=found.listing)
        for one in interested.values()
        if one.id not in known and _hash(event, one.id) not in kept_out
    ]
    room = max(0, MAX_SIGN_UPS - len(event.roster.signed_up))
    return replace(event, roster=replace(event.roster, entrants=(*kept, *new[:room])))


def withdraw(event: Event, user: str) -> Event | Refusal:
    """Take someone out of the coming rounds. They keep any points that they have."""
    if not any(entrant.id == user for entrant in event.roster.signed_up):
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    return _withdrawn(event, user)


def rename(event: Event, user: str, name: str) -> Event:
    return event.with_entrant(user, lambda one: replace(one, name=name))


def drop_as_gone(event: Event, user: str) -> Event:
    """Stop calling, and waiting for, someone who has left the server. Join brings them back."""
    if event.roster.entrant(user) is None or user in event.progress.gone:
        return event
    event = _withdrawn(event, user)
    return replace(event, progress=replace(event.progress, gone=(*event.progress.gone, user)))


def check_out(event: Event, users: Collection[str]) -> Event:
    staying = tuple(user for user in event.progress.checked_in if user not in users)
    return replace(event, progress=replace(event.progress, checked_in=staying))


def without_double_bookings(
    before: Event, after: Event, engaged_elsewhere: Collection[str]
) -> Event:
    """Check out whoever an Undo has brought back while they are at another event."""
    brought_back = after.engaged - before.engaged
    return check_out(after, brought_back.intersection(engaged_elsewhere))


def remove(event: Event, user: str) -> Event:
    """Keep someone out, even if they have not signed up. Their check-in stays, for an Undo."""
    hashes = (*_hashes_of_others(event, user), _hash(event, user))
    event = event.with_entrant(user, lambda one: replace(one, removed=True))
    return replace(event, roster=replace(event.roster, removed_hashes=hashes))


def readmit(event: Event, user: str) -> Event:
    hashes = _hashes_of_others(event, user)
    event = event.with_entrant(user, lambda one: replace(one, removed=False))
    return replace(event, roster=replace(event.roster, removed_hashes=hashes))


def is_removed(event: Event, user: str) -> bool:
    entrant = event.roster.entrant(user)
    if entrant is not None and entrant.removed:
        return True
    return _hash(event, user) in event.roster.removed_hashes


def welcome_back(event: Event, user: str) -> Event:
    """Forget that someone had deleted their data."""
    theirs = _hash(event, user)
    others = tuple(one for one in event.roster.erased_hashes if one != theirs)
    return replace(event, roster=replace(event.roster, erased_hashes=others))


def erase(event: Event, user: str, alias: str) -> Event:
    """Put `alias` wherever the event names this person. The others keep their points.

    A weekly night goes on naming the holder of its role, until that has been taken off.
    """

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
    event = event.with_entrant(
        user, lambda one: replace(one, id=alias, name="", removed=True, listing=None)
    )
    event = replace(
        event,
        progress=replace(
            event.progress,
            rounds=tuple(map(in_round, event.progress.rounds)),
            gone=renamed(event.progress.gone),
            came=renamed(event.progress.came),
        ),
    )
    if event.plan.host == user:
        event = replace(event, plan=replace(event.plan, host=alias))
    if event.posted.role_holder == user and (event.settled or event.plan.role is None):
        event = replace(event, posted=replace(event.posted, role_holder=None))
    if could_take_back(event, user):
        event = replace(
            event,
            roster=replace(
                event.roster, erased_hashes=(*event.roster.erased_hashes, _hash(event, user))
            ),
        )
    return event


def could_take_back(event: Event, user: str) -> bool:
    """Return whether its Interested list, which is Discord's, could sign this person up."""
    return event.posted.listing is not None and _hash(event, user) not in event.roster.erased_hashes


def _check_in(
    event: Event, user: str, name: str, engaged_elsewhere: Collection[str]
) -> Event | Refusal:
    """A seat goes to whoever comes first, however many have signed up."""
    progress = event.progress
    if user in progress.checked_in:
        return refuse(EventRefusal.EVENT_PRESENT)
    if user in engaged_elsewhere:
        return refuse(EventRefusal.EVENT_ELSEWHERE)
    if len(event.present) >= MAX_CHECK_INS:
        return refuse(EventRefusal.EVENT_FULL, most=MAX_CHECK_INS)
    came = progress.came if user in progress.came else (*progress.came, user)
    event = replace(
        event, progress=replace(event.progress, checked_in=(*progress.checked_in, user), came=came)
    )
    return _sign_up(event, user, name)


def _sign_up(event: Event, user: str, name: str) -> Event:
    event = welcome_back(event, user)
    if event.roster.entrant(user) is None:
        return replace(
            event,
            roster=replace(event.roster, entrants=(*event.roster.entrants, Entrant(user, name))),
        )
    event = replace(
        event,
        progress=replace(
            event.progress, gone=tuple(one for one in event.progress.gone if one != user)
        ),
    )
    return event.with_entrant(
        user, lambda one: replace(one, name=name, withdrawn=False, listing=None)
    )


def _withdrawn(event: Event, user: str) -> Event:
    event = check_out(event, [user])
    return event.with_entrant(user, lambda one: replace(one, withdrawn=True, listing=None))


def _hashes_of_others(event: Event, user: str) -> tuple[str, ...]:
    theirs = _hash(event, user)
    return tuple(one for one in event.roster.removed_hashes if one != theirs)


def _hash(event: Event, user: str) -> str:
    digest = hmac.new(event.run_id.encode(), user.encode(), "sha256")
    return digest.hexdigest()[:_HASH_DIGITS]
