"""All four of an event's ports, on a Discord that is a few plain fields."""

import asyncio
import itertools
from collections import Counter
from dataclasses import dataclass

from schimmel.events.ports import DiscordPorts
from schimmel.events.rules import outbox
from schimmel.events.state.posted import Listing
from schimmel.runtime.errors import TryLater


class FakeDiscord:
    """Given `rng`, one request in twenty fails before it takes effect, and one after."""

    def __init__(self, rng=None, tally=None):
        self.asked = []  # each request but for posts, in words
        self.told = []  # each event's id, with an entry that was posted
        self.on_post = lambda event, entry: None
        self.locked = set()  # channels
        self.listings = {}  # by id
        self.listed_for = {}  # the event of each listing that it has made
        self.interested = lambda event: []
        self.threads = []  # each one's id, with its run of events and its number
        self.left_the_server = set()
        self.ids = itertools.count(501)
        self._rng = rng
        self._tally = Counter() if tally is None else tally

    @property
    def ports(self):
        return DiscordPorts(
            news=FakeNews(self),
            listings=FakeListings(self),
            threads=FakeThreads(self),
            members=FakeMembers(self),
        )

    async def request(self, words, effect):
        if words:
            self.asked.append(words)
        await asyncio.sleep(0)
        luck = self._rng.random() if self._rng else 1
        result = effect() if luck > 0.05 else None
        await asyncio.sleep(0)
        if luck < 0.1:
            self._tally["half-done requests" if luck > 0.05 else "failed requests"] += 1
            raise TryLater
        return result


@dataclass
class _Port:
    discord: FakeDiscord


class FakeNews(_Port):
    async def post(self, event, entry, maybe_told):
        if outbox.channel_of(event, entry) in self.discord.locked:
            raise TryLater
        told = self.discord.told
        is_there = maybe_told and (event.id, entry) in told

        def tell():
            told.append((event.id, entry))
            self.discord.on_post(event, entry)

        await self.discord.request("", lambda: is_there or tell())


class FakeListings(_Port):
    async def find(self, event):
        def found():
            listed_for = self.discord.listed_for
            everything = self.discord.listings.values()
            return [one for one in everything if listed_for.get(one.id, event.id) == event.id]

        return await self.discord.request("find listings", found)

    async def look_at(self, event, listing):
        gone = Listing(id=listing, over=True)
        listings = self.discord.listings
        return await self.discord.request("look at listing", lambda: listings.get(listing, gone))

    async def put(self, event, details, listing):
        id = listing or next(self.discord.ids)
        self.discord.listed_for[id] = event.id
        entry = {id: Listing(id=id, start=details.start, name=details.name)}
        await self.discord.request("put listing", lambda: self.discord.listings.update(entry))
        return id

    async def delete(self, event, listing):
        listings = self.discord.listings
        await self.discord.request("delete listing", lambda: listings.pop(listing, None))

    async def interested(self, event, listing):
        return await self.discord.request("interested", lambda: self.discord.interested(event))


class FakeThreads(_Port):
    async def find(self, event, number):
        found = (id for id, name in self.discord.threads if name == (event.run_id, number))
        return await self.discord.request("", lambda: next(found, None))

    async def make(self, event, number):
        id = next(self.discord.ids)
        thread = (id, (event.run_id, number))
        await self.discord.request("make thread", lambda: self.discord.threads.append(thread))
        return id

    async def can_use(self, event, thread):
        return await self.discord.request(f"thread {thread}", lambda: True)


class FakeMembers(_Port):
    async def has(self, event, user, urgent):
        gone = self.discord.left_the_server
        return await self.discord.request(f"member {user}", lambda: user not in gone)

    async def take_role(self, event, user):
        return await self.discord.request(f"take role from {user}", lambda: True)

    def role_is_deleted(self, event, role):
        return False
