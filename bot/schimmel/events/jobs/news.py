"""Posts the entries of an event's outbox."""

from schimmel.events import orders
from schimmel.events.jobs.job import Job
from schimmel.events.ports import DiscordPorts
from schimmel.events.rules import entries, outbox
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.runtime.errors import Denied, TryLater

# Those who pressed Interested are signed up before these, so that they are called too.
_FOR_THOSE_INTERESTED = (News.CHECK_IN, News.REMINDER, News.SCHEDULE, News.CANCELLED)


class NewsJob(Job):
    """Each channel or thread has one of its own, so that a locked one holds up no other."""

    name = "An event's news"

    def __init__(self, discord: DiscordPorts, channel: int, *, tried_below: int) -> None:
        """An earlier process may have posted the entries whose numbers are `tried_below` this."""
        self._discord = discord
        self._channel = channel
        self._tried_below = tried_below

    async def step(self, event: Event) -> orders.Order | None:
        owed = outbox.owed_to(event, self._channel)
        if not owed:
            return None
        entry = owed[0]
        if entry.news in _FOR_THOSE_INTERESTED and (
            found := await self._interest_not_yet_followed(event)
        ):
            return found
        maybe_told = self._note_try(entry.number)
        try:
            await self._discord.news.post(event, entry, maybe_told=maybe_told)
        except TryLater as fault:
            if entry.news is News.PODIUM:
                fault.patience_seconds = outbox.PODIUM_OWED_SECONDS
            if outbox.waits_out_locks(entry) or not isinstance(fault, Denied):
                raise
        return orders.Done(entry.number)

    def give_up(self, event: Event, fault: TryLater) -> orders.Order | None:
        owed = outbox.owed_to(event, self._channel)
        return orders.Done(owed[0].number) if owed else None

    async def _interest_not_yet_followed(self, event: Event) -> orders.Order | None:
        """Return the Interested list, if the roster is not up to date with it."""
        listing = event.posted.listing
        if listing is None:
            return None
        people = await self._discord.listings.interested(event, listing)
        if people is None:
            return None
        found = orders.InterestedFound(listing, tuple(people))
        return None if entries.follow_interest(event, found) == event else found

    def _note_try(self, number: int) -> bool:
        """Note a try at posting this entry. Return whether there has been one before."""
        tried_before = number < self._tried_below
        self._tried_below = max(self._tried_below, number + 1)
        return tried_before
