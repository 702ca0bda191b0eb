"""Coming to an event, and leaving it."""

import hmac
from collections.abc import Collection
from dataclasses import replace

from schimmel.events.orders import InterestedFound
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry
from schimmel.events.state.progress import EventTable, Placed, Round
from schimmel.events.state.roster import MAX_CHECK_INS, MAX_SIGN_UPS, Entrant
from schimmel.events.state.schedule import Slot
from schimmel.events.state.stages import Stage
from schimmel.game.refusal import Refusal, refuse

_HASH_DIGITS = 16


def enter(
    event: Event, user: str, name: str, engaged_elsewhere: Collection[str]
) -> Event | Refusal:
    """Sign someone up and, if tonight has a game left for them, check them in too."""
    if is_removed(event, user):
        return refuse(EventRefusal.EVENT_REMOVED)
    if event.seats_latecomers:
        if user in event.played_earlier_tonight:
            return refuse(EventRefusal.EVENT_PLAYED_TONIGHT)
        return _check_in(event, user, name, engaged_elsewhere)
    if event.takes_check_ins and event.last_sitting and not event.plan.weekly:
        return refuse(EventRefusal.EVENT_LAST_GAME)
    signed_up = event.roster.signed_up
    known = next((one for one in signed_up if one.id == user), None)
    if known is None and len(signed_up) >= MAX_SIGN_UPS:
        return refuse(EventRefusal.EVENT_FULL, most=MAX_SIGN_UPS)
    has_nothing_to_choose = event.schedule.also_at is None and not event.takes_check_ins
    if known is not None and known.listing is None and has_nothing_to_choose:
        return refuse(EventRefusal.EVENT_ENTERED)
    return _sign_up(event, user, name)


def choose_sitting(event: Event, user: str, slot: Slot) -> Event | Refusal:
    """Call someone to this sitting from now on. Choosing the other one undoes a check-in."""
    if not _is_signed_up(event, user):
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    if event.schedule.also_at is None:
        return refuse(EventRefusal.EVENT_OUT_OF_DATE)
    if event.stage is Stage.CHECK_IN and slot is not event.sitting.slot:
        event = check_out(event, [user])
    event = _no_longer_excused(event, user)
    return event.with_entrant(user, lambda one: replace(one, slot=slot, listing=None))


def excuse(event: Event, user: str, night: int) -> Event | Refusal:
    """Call someone no more tonight. They stay signed up, and have not missed a week."""
    if not _is_signed_up(event, user):
        return refuse(EventRefusal.EVENT_NOT_ENTERED)
    if night != event.sitting.night:
        return refuse(EventRefusal.EVENT_OUT_OF_DATE)
    progress = check_out(event, [user]).progress
    excused = _with(progress.excused, user)
    answered = _with(progress.answered, user)
    return replace(event, progress=replace(progress, excused=excused, answered=answered))


def follow_interest(event: Event, found: InterestedFound) -> Event:
    """Sign up each of those interested once, and drop those who have taken that back.

    They are called to the sitting that the listing shows. Whoever has pressed one of the bot's own
    buttons is left as they are.
    """

    def by_this_listing(one: Entrant) -> Entrant:
        return replace(one, listing=found.listing, slot=event.sitting.slot)

    interested = {one.id: one for one in found.people}
    kept = []
    for one in event.roster.entrants:
        if one.id in interested and one.listing not in (None, found.listing):
            kept.append(by_this_listing(one))
        elif one.id in interested or one.listing != found.listing:
            kept.append(one)
    event = replace(event, roster=replace(event.roster, entrants=tuple(kept)))
    known = {one.id for one in kept}
    kept_out = (*event.roster.removed_hashes, *event.roster.erased_hashes)
    new = [
        by_this_listing(one)
        for one in interested.values()
        if one.id not in known and _hash(event, one.id) not in kept_out
    ]
    room = max(0, MAX_SIGN_UPS - len(event.roster.signed_up))
    return replace(event, roster=replace(event.roster, entrants=(*kept, *new[:room])))


def withdraw(event: Event, user: str) -> Event | Refusal:
    """Take someone out of the coming rounds. They keep any points that they have."""
    if not _is_signed_up(event, user):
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
    hashes = _with(event.roster.removed_hashes, _hash(event, user))
    event = event.with_entrant(user, lambda one: replace(one, removed=True))
    return replace(event, roster=replace(event.roster, removed_hashes=hashes))


def readmit(event: Event, user: str) -> Event:
    hashes = _without(event.roster.removed_hashes, _hash(event, user))
    event = event.with_entrant(user, lambda one: replace(one, removed=False))
    return replace(event, roster=replace(event.roster, removed_hashes=hashes))


def is_removed(event: Event, user: str) -> bool:
    entrant = event.roster.entrant(user)
    if entrant is not None and entrant.removed:
        return True
    return _hash(event, user) in event.roster.removed_hashes


def welcome_back(event: Event, user: str) -> Event:
    """Forget that someone had deleted their data."""
    others = _without(event.roster.erased_hashes, _hash(event, user))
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

    def in_places(placed: Placed) -> Placed:
        return replace(placed, user=alias) if placed.user == user else placed

    def in_outbox(entry: Entry) -> Entry:
        if entry.about.lone_guest != user:
            return entry
        return replace(entry, about=replace(entry.about, lone_guest=None))

    event = check_out(event, [user])
    outbox = tuple(map(in_outbox, event.posted.outbox))
    event = replace(event, posted=replace(event.posted, outbox=outbox))
    event = event.with_entrant(
        user, lambda one: replace(one, id=alias, name="", removed=True, listing=None)
    )
    event = replace(
        event,
        progress=replace(
            event.progress,
            rounds=tuple(map(in_round, event.progress.rounds)),
            gone=renamed(event.progress.gone),
            answered=renamed(event.progress.answered),
            excused=renamed(event.progress.excused),
            places=tuple(map(in_places, event.progress.places)),
        ),
    )
    if event.plan.host == user:
        event = replace(event, plan=replace(event.plan, host=alias))
    if event.settled or event.plan.role is None:
        event = without_role(event, user)
    if could_take_back(event, user):
        hashes = _with(event.roster.erased_hashes, _hash(event, user))
        event = replace(event, roster=replace(event.roster, erased_hashes=hashes))
    return event


def without_role(event: Event, user: str) -> Event:
    posted = event.posted
    champions = _without(posted.champions, user)
    former = _without(posted.former_champions, user)
    return replace(event, posted=replace(posted, champions=champions, former_champions=former))


def could_take_back(event: Event, user: str) -> bool:
    """Return whether its Interested list, which is Discord's, could sign this person up.

    A listing that is being made, or made anew, counts too.
    """
    is_listed = event.posted.listing is not None or (event.plan.listed and not event.settled)
    return is_listed and _hash(event, user) not in event.roster.erased_hashes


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
    checked_in = (*progress.checked_in, user)
    answered = _with(progress.answered, user)
    event = replace(event, progress=replace(progress, checked_in=checked_in, answered=answered))
    return _sign_up(event, user, name)


def _sign_up(event: Event, user: str, name: str) -> Event:
    event = _no_longer_excused(welcome_back(event, user), user)
    if event.roster.entrant(user) is None:
        entrants = (*event.roster.entrants, Entrant(user, name, slot=event.sitting.slot))
        return replace(event, roster=replace(event.roster, entrants=entrants))
    gone = _without(event.progress.gone, user)
    event = replace(event, progress=replace(event.progress, gone=gone))
    return event.with_entrant(
        user, lambda one: replace(one, name=name, withdrawn=False, listing=None)
    )


def _is_signed_up(event: Event, user: str) -> bool:
    return any(entrant.id == user for entrant in event.roster.signed_up)


def _no_longer_excused(event: Event, user: str) -> Event:
    excused = _without(event.progress.excused, user)
    return replace(event, progress=replace(event.progress, excused=excused))


def _with(users: tuple[str, ...], user: str) -> tuple[str, ...]:
    return users if user in users else (*users, user)


def _without(users: tuple[str, ...], user: str) -> tuple[str, ...]:
    return tuple(one for one in users if one != user)


def _withdrawn(event: Event, user: str) -> Event:
    event = check_out(event, [user])
    return event.with_entrant(user, lambda one: replace(one, withdrawn=True, listing=None))


def _hash(event: Event, user: str) -> str:
    digest = hmac.new(event.run_id.encode(), user.encode(), "sha256")
    return digest.hexdigest()[:_HASH_DIGITS]
