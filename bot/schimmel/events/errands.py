"""What an event does in Discord: its news and its threads. `lister` and `usher` have more errands.

An errand is given the event, which says what is wanted. It takes one step towards that, and returns
the order that records the step, or None if there is nothing to do. Each first looks for what an
earlier try may have left, so a crash or a fault at any point doubles nothing.

Beside each errand is the order with which the event goes on, if Discord fails it for too long.
"""

from schimmel.errors import Denied, TryLater
from schimmel.events import orders
from schimmel.events.ports import DiscordPorts
from schimmel.events.rules import entries, rounds
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News, Obstacle

# Those who pressed Interested are signed up before these, so that they are called too.
_FOR_THOSE_INTERESTED = (News.CHECK_IN, News.MOVED, News.SHIFTED, News.LEFT_OUT, News.CANCELLED)


class Errands:
    def __init__(self, discord: DiscordPorts) -> None:
        self._herald = discord.herald
        self._listings = discord.listings
        self._threads = discord.threads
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
        if news in (News.CHECK_IN, News.BACK) and not event.takes_check_ins:
            return orders.NewsTold()  # it was held up for so long that it would be untrue
        if news in _FOR_THOSE_INTERESTED and (found := await self._news_of_interest(event)):
            return found
        maybe_told = self._note_try(event.posted.news_count)
        await self._herald.tell_news(event, news, maybe_told=maybe_told)
        return orders.NewsTold()

    def skip_news(self, event: Event, fault: TryLater) -> orders.Order | None:
        if event.posted.results_to_tell:
            return orders.ResultTold(event.posted.results_to_tell[0])
        return orders.NewsTold() if event.posted.news else None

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
        return orders.ThreadRefused(Obstacle.DENIED if isinstance(fault, Denied) else None)

    async def _news_of_interest(self, event: Event) -> orders.Order | None:
        """Return the Interested list, if the roster is not up to date with it."""
        listing = event.posted.listing
        if listing is None:
            return None
        people = await self._listings.interested(event, listing)
        if people is None:
            return None
        found = orders.InterestedFound(listing, tuple(people))
        return None if entries.follow_interest(event, found) == event else found

    async def _tell_result(self, event: Event, game: str) -> orders.Order:
        table = next(one for one in event.progress.tables if one.game == game)
        await self._herald.tell_result(event, table, maybe_told=self._note_try(game))
        return orders.ResultTold(game)

    def _note_try(self, what: str | int) -> bool:
        """Note a try at telling this. Return whether there has been one before."""
        tried_before = what in self._tried
        self._tried.add(what)
        return tried_before
