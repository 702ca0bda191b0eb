"""The one door to an event's rules: an event and an order give a new event, or a refusal."""

from collections.abc import Set
from dataclasses import dataclass, replace

from schimmel.events import orders
from schimmel.events.rules import (
    deadlines,
    entries,
    lifecycle,
    listing,
    organising,
    outbox,
    planning,
    receipts,
    rescheduling,
    rounds,
)
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.event import Event
from schimmel.game.refusal import Refusal, refuse


@dataclass(frozen=True, slots=True, kw_only=True)
class Surroundings:
    """What the rules need to know beyond the event itself."""

    engaged_elsewhere: Set[str] = frozenset()  # those who are at another of the server's events
    in_outage: bool = False  # players cannot move, so no clock may run


_CALM = Surroundings()


def apply(
    event: Event, order: orders.Order, now: float, surroundings: Surroundings = _CALM
) -> Event | Refusal:
    """Return the event after this order, and `event` itself if the order changes nothing."""
    after = _dispatch(event, order, now, surroundings)
    if isinstance(after, Refusal):
        return after
    if after == event:
        return event
    after = entries.without_double_bookings(event, after, surroundings.engaged_elsewhere)
    after = outbox.without_overtaken(after)
    if surroundings.in_outage:
        return after
    return replace(after, progress=replace(after.progress, alive_at=now))


def _dispatch(
    event: Event, order: orders.Order, now: float, surroundings: Surroundings
) -> Event | Refusal:
    if isinstance(order, orders.Request):
        if event.play_has_ended:
            return refuse(EventRefusal.EVENT_OVER)
        return _request(event, order, now, surroundings)
    if isinstance(order, orders.FromTheReferee):
        return _from_the_referee(event, order, now)
    match order:
        case orders.Tick():
            return event if surroundings.in_outage else deadlines.tick(event, now)
        case orders.Resume():
            return deadlines.resume(event, order.gap, now)
        case orders.UndoCancel():
            return organising.undo_cancel(event, now)
        case orders.CancelThisWeekOnly():
            return organising.cancel_this_week_only(event, now)
        case orders.Erase():
            return entries.erase(event, order.user, order.alias)
        case _:
            return receipts.record(event, order, now)


def _request(
    event: Event, order: orders.Request, now: float, surroundings: Surroundings
) -> Event | Refusal:
    match order:
        case orders.Enter():
            return entries.enter(event, order.user, order.name, surroundings.engaged_elsewhere)
        case orders.PressInterested():
            return entries.welcome_back(event, order.user)
        case orders.ChooseSitting():
            return entries.choose_sitting(event, order.user, order.slot)
        case orders.NotTonight():
            return entries.excuse(event, order.user, order.night)
        case orders.Withdraw():
            return entries.withdraw(event, order.user)
        case orders.Rename():
            return entries.rename(event, order.user, order.name)
        case orders.Remove():
            return entries.remove(event, order.user)
        case orders.Readmit():
            return entries.readmit(event, order.user)
        case orders.Gone():
            return entries.drop_as_gone(event, order.user)
        case orders.Edit():
            return planning.edit(event, order.wishes, now)
        case orders.Pause():
            return organising.pause(event, now)
        case orders.ListingSeen():
            return listing.follow(event, order.listing, now)
        case orders.Cancel():
            return organising.cancel(event, now)
        case orders.ChannelDeleted():
            return organising.cancel_if_homeless(event, order.channel, now)
        case orders.RoleDeleted():
            return organising.forget_role(event, order.role, now)
        case orders.Offered():
            return rescheduling.take_offer(event, order, now)
        case _:
            return rescheduling.give(event, order, now)


def _from_the_referee(event: Event, order: orders.FromTheReferee, now: float) -> Event | Refusal:
    match order:
        case orders.Deal():
            return rounds.deal(event, order, now)
        case orders.ExtendRound():
            return rounds.extend(event, now)
        case orders.TablesEnded():
            return rounds.score(event, order.games, now)
        case orders.LeadersChecked():
            return lifecycle.finish(event, order, now)
