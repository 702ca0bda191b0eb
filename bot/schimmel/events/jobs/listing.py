"""Keeps an event's listing, and reads what people have done to it."""

from schimmel.events import orders
from schimmel.events.jobs.job import Job
from schimmel.events.ports import Listings
from schimmel.events.rules import listing as rules
from schimmel.events.rules import outbox
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Listing, ListingDetails, Obstacle
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import Denied, TryLater

_SOONEST_SECONDS = 30  # Discord refuses a start in the past, and a request takes a while
_NEARLY_NOW_SECONDS = 30 * 60
_INTEREST_WAIT_SECONDS = 5  # so that one reading of the list serves a burst of presses


class ListingJob(Job):
    """The gateway only hints at a change, and echoes the bot's own edits too, late.

    So one job both writes and reads, and follows only what differs from its last write.
    """

    name = "An event's listing"

    def __init__(self, listings: Listings, clock: Clock) -> None:
        self._listings = listings
        self._clock = clock
        # Each hint from the gateway is counted, so that none is lost during a request.
        self._changes_hinted = 0
        self._changes_read = 0
        self._interest_due_at: float | None = None

    def may_have_changed(self) -> None:
        self._changes_hinted += 1

    def interest_may_have_changed(self) -> None:
        if self._interest_due_at is None:
            self._interest_due_at = self._clock.now() + _INTEREST_WAIT_SECONDS

    def due_at(self, event: Event) -> float | None:
        return self._interest_due_at

    async def step(self, event: Event) -> orders.Order | None:
        return await self._keep_listing(event) or await self._read_interest(event)

    async def _keep_listing(self, event: Event) -> orders.Order | None:
        """Follow, make, change or take down the event's entry in the server's event list."""
        posted = event.posted
        wanted = event.listing_wanted
        if wanted is None:
            return await self._unlist(event)
        is_outdated = wanted != posted.listed_as
        # It looks before each write too, so as to overwrite nobody's change.
        should_look = is_outdated or self._changes_read < self._changes_hinted
        if should_look and (seen := await self._look_for_changes(event)):
            return seen
        if not is_outdated:
            return None
        if posted.listed_as is not None or not posted.listing_may_exist:
            return orders.AboutToList()
        return await self._list(event, wanted)

    def give_up(self, event: Event, fault: TryLater) -> orders.Order | None:
        self._interest_due_at = None
        self._changes_read = self._changes_hinted
        wanted = event.listing_wanted
        if wanted is None:
            return orders.Unlisted()
        if wanted == event.posted.listed_as:
            return None  # it was only looking
        obstacle = Obstacle.DENIED if isinstance(fault, Denied) else None
        return orders.Listed(event.posted.listing, wanted, obstacle)

    async def _read_interest(self, event: Event) -> orders.Order | None:
        due_at = self._interest_due_at
        if due_at is None or self._clock.now() < due_at:
            return None
        self._interest_due_at = None  # first, so that a press during the request is not lost
        listing = event.posted.listing
        if listing is None:
            return None
        try:
            people = await self._listings.interested(event, listing)
        except TryLater:
            self._interest_due_at = due_at
            raise
        return None if people is None else orders.InterestedFound(listing, tuple(people))

    async def _look_for_changes(self, event: Event) -> orders.Order | None:
        hinted = self._changes_hinted
        listing = event.posted.listing
        seen = None
        if rules.can_be_followed(event, self._clock.now()):
            assert listing is not None
            seen = await self._listings.look_at(event, listing)
        if seen is not None and rules.follow(event, seen, self._clock.now()) != event:
            return orders.ListingSeen(seen)  # and it looks again, in case that is not stored
        self._changes_read = hinted
        return None

    async def _unlist(self, event: Event) -> orders.Order | None:
        # News goes first, because it calls those who are interested in the listing.
        if not event.posted.listing_may_exist or not outbox.all_told(event):
            return None
        for listing in await self._listings.find(event):
            await self._listings.delete(event, listing.id)
        return orders.Unlisted()

    async def _list(self, event: Event, wanted: ListingDetails) -> orders.Order:
        """Keep one listing, since a new one would lose those interested, and delete any others."""
        now = self._clock.now()
        can_set_start = wanted.start > now + _SOONEST_SECONDS

        def will_do(listing: Listing) -> bool:
            if can_set_start:
                return not listing.begun
            return listing.start < now + _NEARLY_NOW_SECONDS

        found = await self._listings.find(event)
        kept = next((listing.id for listing in found if will_do(listing)), None)
        for listing in found:
            if listing.id != kept:
                await self._listings.delete(event, listing.id)
        if not can_set_start:
            return orders.Listed(kept, wanted)
        made = await self._listings.put(event, wanted, kept)
        if isinstance(made, int):
            return orders.Listed(made, wanted, agreed=True)
        return orders.Listed(kept, wanted, obstacle=made)
