"""Noting what has been done in Discord."""

from dataclasses import replace

from schimmel.events import orders
from schimmel.events.rules import entries
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News, Obstacle


def record(event: Event, receipt: orders.Receipt, now: float) -> Event:
    posted = event.posted
    match receipt:
        case orders.InterestedFound():
            return entries.follow_interest(event, receipt)
        case orders.RoleTakenOff():
            is_theirs = posted.role_holder == receipt.user
            return (
                replace(event, posted=replace(event.posted, role_holder=None))
                if is_theirs
                else event
            )
        case orders.NewsTold():
            return replace(
                event,
                posted=replace(
                    event.posted,
                    news=posted.news[1:],
                    news_count=posted.news_count + 1,
                    news_told_at=now,
                ),
            )
        case orders.ResultTold():
            left = tuple(game for game in posted.results_to_tell if game != receipt.game)
            return replace(event, posted=replace(event.posted, results_to_tell=left))
        case orders.AboutToList():
            return replace(
                event, posted=replace(event.posted, listing_may_exist=True, listed_as=None)
            )
        case orders.Listed():
            event = replace(
                event,
                posted=replace(
                    event.posted,
                    listing=receipt.listing,
                    listed_as=receipt.details,
                    listing_agreed=receipt.agreed,
                ),
            )
            return _warning_of(event, "listing", receipt.obstacle)
        case orders.Unlisted():
            return replace(
                event,
                posted=replace(event.posted, listing=None, listed_as=None, listing_may_exist=False),
            )
        case orders.ThreadMade():
            threads = (*posted.threads, receipt.thread)
            return replace(
                event, posted=replace(event.posted, threads=threads, threads_made=receipt.number)
            )
        case orders.ThreadRefused():
            return _warning_of(
                replace(event, posted=replace(event.posted, threads_refused=True)),
                "threads",
                receipt.obstacle,
            )
        case orders.ScoreboardPosted():
            return replace(event, posted=replace(event.posted, scoreboard=receipt.message))


def _warning_of(event: Event, what: str, obstacle: Obstacle | None) -> Event:
    """Tell the channel what stands in the way, unless it has heard that before."""
    if obstacle is None:
        return event
    news = News(f"{what}_{obstacle}")
    if news in event.posted.warnings:
        return event
    return replace(
        event, posted=replace(event.posted, warnings=(*event.posted.warnings, news))
    ).telling(news)
