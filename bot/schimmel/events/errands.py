"""What an event does in Discord: its news, its listing and its threads.

The stored event says what is wanted. Each errand looks for what an earlier try may have left, acts,
and stores the result. So a crash or a fault at any point doubles nothing.
"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from schimmel.clock import Clock
from schimmel.events import entries, rounds
from schimmel.events.channel import EventChannel
from schimmel.events.event import Event, EventTable, News

if TYPE_CHECKING:
    from schimmel.events.runner import Runner

_SOONEST_LISTING, _NEARLY_NOW = 30, 1800
_TO_THOSE_INTERESTED = (News.CHECK_IN, News.MOVED, News.CANCELLED)


class Errands:
    def __init__(self, runner: "Runner", channel: EventChannel, clock: Clock, new: bool) -> None:
        self.threads_refused = False
        self._runner = runner
        self._channel = channel
        self._clock = clock
        self._unsure = not new

    async def tell_news(self) -> None:
        event = self._runner.event
        untold = (match for match in event.matches if match.untold)
        if (news := next(untold, None) or next(iter(event.news), None)) is None:
            self._unsure = False
            return
        if news in _TO_THOSE_INTERESTED and event.listing:
            interested = await self._channel.interested(event)
            await self._runner.apply(lambda it: entries.sign_up(it, interested))
        unsure, self._unsure = self._unsure, True
        await self._channel.tell(self._runner.event, news, unsure)
        await self._runner.apply(partial(_told, news=news, now=self._clock.now()))
        self._unsure = False

    async def keep_listing(self) -> None:
        event, now = self._runner.event, self._clock.now()
        start, name = event.to_list, f"{event.name} {event.length}"
        if start is None and (event.news or event.listed_for is None):
            return  # those interested are read before it goes
        if (start, name) == (event.listed_for, event.listed_as):
            return
        if event.listed_for is None:
            await self._runner.apply(lambda it: replace(it, listed_for=0))  # one may exist now
            return
        found = await self._channel.listings(event)
        # Discord refuses a start in the past, so one that is about right is left alone.
        editable = start is not None and start > now + _SOONEST_LISTING
        kept = next(
            (
                one.id
                for one in found
                if (not one.begun if editable else start and one.start < now + _NEARLY_NOW)
            ),
            None,
        )
        for other in (one.id for one in found if one.id != kept):
            await self._channel.delete_listing(event, other)
        if start is not None and editable:
            kept = await self._channel.put_listing(event, start, kept)
        await self._runner.apply(
            lambda it: replace(it, listing=kept, listed_for=start, listed_as=name)
        )

    async def make_threads(self) -> None:
        event = self._runner.event
        if self.threads_refused or len(event.threads) >= rounds.threads_wanted(event):
            return
        number = max(event.threads_made, len(event.threads)) + 1
        thread = await self._channel.find_thread(event, number)
        thread = thread or await self._channel.make_thread(event, number)
        if thread is None:
            self.threads_refused = True
            self._runner.wake()
            return
        await self._runner.apply(
            lambda it: replace(it, threads=(*it.threads, thread), threads_made=number)
        )


def _told(event: Event, news: News | EventTable, now: float) -> Event:
    if isinstance(news, News):
        return replace(event, news=event.news[1:], told=event.told + 1, told_at=now)
    told = (replace(m, untold=False) if m.game == news.game else m for m in event.matches)
    return replace(event, matches=tuple(told))
