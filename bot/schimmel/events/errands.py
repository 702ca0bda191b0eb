"""What an event does in Discord: its news, its listing and its threads.

An errand is given the event, which says what is wanted. It takes one step towards that, and returns
the order that records the step, or None if there is nothing to do. Each first looks for what an
earlier try may have left, so a crash or a fault at any point doubles nothing.

Beside each errand is the order with which the event goes on, if Discord fails it for too long.
"""

from schimmel.clock import Clock
from schimmel.errors import Denied, TryLater
from schimmel.events import orders
from schimmel.events.ports import DiscordPorts, Listing
from schimmel.events.rules import entries, rounds
from schimmel.events.state.event import Event
from schimmel.events.state.posted import ListingDetails, News, Obstacle

_SOONEST_LISTING_SECONDS = 30  # Discord refuses a start in the past, and a request takes a while
_NEARLY_NOW_SECONDS = 30 * 60

# Those who pressed Interested are signed up before these, so that they are called too.
_FOR_THOSE_INTERESTED = (News.CHECK_IN, News.MOVED, News.CANCELLED)


class Errands:
    def __init__(self, discord: DiscordPorts, clock: Clock) -> None:
        self._herald = discord.herald
        self._listings = discord.listings
        self._threads = discord.threads
        self._clock = clock
        # What may have been told without a receipt: results by their game, news by its number.
        self._tried: set[str | int] = set()

    def assume_tried(self, event: Event) -> None:
        """Allow for a process before this one, which may have ended between post and receipt."""
        self._tried.update(event.posted.results_to_tell)
        if event.posted.news:
            self._tried.add(event.posted.news_count)

    async def tell_news(self, event: Event) -> orders.Order | None:
        """Tell one table its result or, if none waits for that, the channel its next news."""
        if event.posted.results_to_tell:
            return await self._tell_result(event, event.posted.results_to_tell[0])
        if not event.posted.news:
            return None
        news = event.posted.news[0]
        if news is News.CHECK_IN and not event.takes_check_ins:
            return orders.NewsTold()  # it was held up for so long that it would be untrue
        if news in _FOR_THOSE_INTERESTED and event.posted.listing is not None:
            interested = await self._listings.interested(event, event.posted.listing)
            if newcomers := entries.newcomers(event, interested):
                return orders.InterestedFound(tuple(newcomers))
        maybe_told = self._note_try(event.posted.news_count)
        await self._herald.tell_news(event, news, maybe_told=maybe_told)
        return orders.NewsTold()

    def skip_news(self, event: Event, fault: TryLater) -> orders.Order | None:
        if event.posted.results_to_tell:
            return orders.ResultTold(event.posted.results_to_tell[0])
        return orders.NewsTold() if event.posted.news else None

    async def keep_listing(self, event: Event) -> orders.Order | None:
        """Make, change or take down the event's entry in the server's event list."""
        wanted = event.listing_wanted
        if wanted is None:
            return await self._unlist(event)
        if wanted == event.posted.listed_as:
            return None
        if not event.posted.listing_may_exist:
            return orders.AboutToList()
        return await self._list(event, wanted)

    def skip_listing(self, event: Event, fault: TryLater) -> orders.Order:
        wanted = event.listing_wanted
        if wanted is None:
            return orders.Unlisted()
        return orders.Listed(event.posted.listing, wanted, _obstacle(fault))

    async def make_thread(self, event: Event) -> orders.Order | None:
        """Get one more thread for the tables, if there are too few."""
        posted = event.posted
        if posted.threads_refused or len(posted.threads) >= rounds.threads_wanted(event):
            return None
        number = posted.threads_made + 1
        made = await self._threads.find(event, number) or await self._threads.make(event, number)
        if isinstance(made, int):
            return orders.ThreadMade(thread=made, number=number)
        return orders.ThreadRefused(made)

    def skip_thread(self, event: Event, fault: TryLater) -> orders.Order:
        return orders.ThreadRefused(_obstacle(fault))

    async def _tell_result(self, event: Event, game: str) -> orders.Order:
        table = next(one for one in event.progress.tables if one.game == game)
        await self._herald.tell_result(event, table, maybe_told=self._note_try(game))
        return orders.ResultTold(game)

    def _note_try(self, what: str | int) -> bool:
        """Note a try at telling this. Return whether there has been one before."""
        tried_before = what in self._tried
        self._tried.add(what)
        return tried_before

    async def _unlist(self, event: Event) -> orders.Order | None:
        # News goes first, because it calls those who are interested in the listing.
        if not event.posted.listing_may_exist or event.posted.news:
            return None
        for listing in await self._listings.find(event):
            await self._listings.delete(event, listing.id)
        return orders.Unlisted()

    async def _list(self, event: Event, wanted: ListingDetails) -> orders.Order:
        """Keep one listing, since a new one would lose those interested, and delete any others."""
        now = self._clock.now()
        can_set_start = wanted.start > now + _SOONEST_LISTING_SECONDS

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
            return orders.Listed(made, wanted)
        return orders.Listed(kept, wanted, obstacle=made)


def _obstacle(fault: TryLater) -> Obstacle | None:
    return Obstacle.DENIED if isinstance(fault, Denied) else None
