"""Following what an organiser does to the listing in Discord's own event list."""

from dataclasses import replace

from schimmel.events.rules import rescheduling
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Listing, News

_SAME_START_SECONDS = 60  # Discord's own form rounds a start to the minute


def can_be_followed(event: Event, now: float) -> bool:
    """Return whether a difference is a person's doing. From its start on, Discord changes it."""
    posted = event.posted
    if posted.listing is None or posted.listed_as is None or not posted.listing_agreed:
        return False
    return posted.listed_as.start > now + _SAME_START_SECONDS


def follow(event: Event, seen: Listing, now: float) -> Event:
    """Take over its name, text and start. If it is gone, say that the event stands."""
    if not can_be_followed(event, now):
        return event
    listed_as = event.posted.listed_as
    assert listed_as is not None
    if seen.over:
        # `listed_as` stays, so none is made again until the plan changes.
        return replace(event, posted=replace(event.posted, listing=None)).telling(
            News.LISTING_LOST, now
        )

    if seen.name != listed_as.name:
        event = replace(event, plan=replace(event.plan, name=seen.name))
        listed_as = replace(listed_as, name=seen.name)
    if seen.own_text is not None:
        event = replace(event, plan=replace(event.plan, listing_text=seen.own_text))
        listed_as = replace(listed_as, own_text=seen.own_text)
    if not seen.begun and abs(seen.start - listed_as.start) >= _SAME_START_SECONDS:
        listed_as = replace(listed_as, start=seen.start)
        event = _moved(event, seen.start, now)
    return replace(event, posted=replace(event.posted, listed_as=listed_as))


def _moved(event: Event, start: float, now: float) -> Event:
    """Move the next night. More than that takes a question, which the event list cannot ask."""
    moved = None if event.rounds_running else rescheduling.move(event, event.sitting, start, now)
    return moved if isinstance(moved, Event) else event.telling(News.LISTING_PUT_BACK, now)
