"""Noting what has been done in Discord."""

from dataclasses import replace

from schimmel.events import orders
from schimmel.events.rules import entries, outbox
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News, Obstacle


def record(event: Event, receipt: orders.Receipt, now: float) -> Event:
    posted = event.posted
    warning = None
    match receipt:
        case orders.InterestedFound():
            return entries.follow_interest(event, receipt)
        case orders.Done():
            return outbox.done(event, receipt.number)
        case orders.RoleTakenOff():
            return entries.without_role(event, receipt.user)
        case orders.AboutToList():
            posted = replace(posted, listing_may_exist=True, listed_as=None)
        case orders.Listed():
            posted = replace(
                posted,
                listing=receipt.listing,
                listed_as=receipt.details,
                listing_agreed=receipt.agreed,
            )
            warning = _warning_of("listing", receipt.obstacle)
        case orders.Unlisted():
            posted = replace(posted, listing=None, listed_as=None, listing_may_exist=False)
        case orders.ThreadMade():
            threads = (*posted.threads, receipt.thread)
            posted = replace(posted, threads=threads, threads_made=receipt.number)
        case orders.ThreadRefused():
            posted = replace(posted, threads_refused=True)
            warning = _warning_of("threads", receipt.obstacle)
        case orders.ScoreboardPosted():
            if receipt.channel == event.plan.channel:
                posted = replace(posted, scoreboard=receipt.message)
    if warning is None or warning in posted.warnings:
        return replace(event, posted=posted)
    posted = replace(posted, warnings=(*posted.warnings, warning))
    return replace(event, posted=posted).telling(warning, now)


def _warning_of(what: str, obstacle: Obstacle | None) -> News | None:
    return None if obstacle is None else News(f"{what}_{obstacle}")
