"""Noting what has been done in Discord."""

from schimmel.events import orders
from schimmel.events.rules import entries
from schimmel.events.state.event import Event


def record(event: Event, receipt: orders.Receipt, now: float) -> Event:
    posted = event.posted
    match receipt:
        case orders.InterestedFound():
            return entries.sign_up(event, receipt.people)
        case orders.NewsTold():
            return event.with_posted(
                news=posted.news[1:], news_count=posted.news_count + 1, news_told_at=now
            )
        case orders.ResultTold():
            left = tuple(game for game in posted.results_to_tell if game != receipt.game)
            return event.with_posted(results_to_tell=left)
        case orders.AboutToList():
            return event.with_posted(listing_may_exist=True)
        case orders.Listed():
            return event.with_posted(listing=receipt.listing, listed_as=receipt.details)
        case orders.Unlisted():
            return event.with_posted(listing=None, listed_as=None, listing_may_exist=False)
        case orders.ThreadMade():
            threads = (*posted.threads, receipt.thread)
            return event.with_posted(threads=threads, threads_made=receipt.number)
        case orders.ThreadRefused():
            return event.with_posted(threads_refused=True)
        case orders.ScoreboardPosted():
            return event.with_posted(scoreboard=receipt.message)
