"""An event's runner and its helpers without Discord: each port answers from a few plain fields."""

from schimmel.events import storage
from schimmel.events.calendar import Calendar
from schimmel.events.ports import DiscordPorts
from schimmel.events.runner import Parts
from schimmel.events.state.posted import Listing
from tests.rigs.house import House


class Ports:
    """All four of an event's ports. `asked` lists its requests, and `told` what it announced."""

    def __init__(self):
        self.asked = []
        self.told = []  # news, and the games whose results were told
        self.listings = {}  # by id
        self.interested_people = []
        self.left_the_server = set()
        self._last_id = 500

    @property
    def all(self):
        return DiscordPorts(
            herald=self, listings=_Listings(self), threads=_Threads(self), members=self
        )

    def new_id(self):
        self._last_id += 1
        return self._last_id

    async def tell_news(self, event, news, *, maybe_told):
        self.told.append(news)

    async def tell_result(self, event, table, *, maybe_told):
        self.told.append(table.game)

    async def has(self, event, user, *, urgent):
        self.asked.append(f"member {user}")
        return user not in self.left_the_server


class _Listings:
    def __init__(self, ports):
        self._ports = ports

    async def find(self, event):
        self._ports.asked.append("find listings")
        return list(self._ports.listings.values())

    async def look_at(self, event, listing):
        self._ports.asked.append("look at listing")
        return self._ports.listings.get(listing, Listing(id=listing, over=True))

    async def put(self, event, details, listing):
        self._ports.asked.append("put listing")
        id = listing or self._ports.new_id()
        self._ports.listings[id] = Listing(id=id, start=details.start, name=details.name)
        return id

    async def delete(self, event, listing):
        self._ports.asked.append("delete listing")
        del self._ports.listings[listing]

    async def interested(self, event, listing):
        self._ports.asked.append("interested")
        return self._ports.interested_people


class _Threads:
    def __init__(self, ports):
        self._ports = ports

    async def find(self, event, number):
        return None

    async def make(self, event, number):
        self._ports.asked.append("make thread")
        return self._ports.new_id()

    async def can_use(self, event, thread):
        self._ports.asked.append(f"thread {thread}")
        return True


class Venue(House):
    """A house with a calendar, at the time that a story has come to."""

    def __init__(self, story):
        super().__init__(story.now)
        self.ports = Ports()
        self.calendar = Calendar(
            Parts(self.database, self.clock, self.outages, self.hall, self.ports.all)
        )

    async def run(self, event):
        """Create the event, let it do all that is due, and return its runner."""
        runner = await self.calendar.create(event)
        await self.clock.advance()
        return runner

    async def stored(self, event):
        return await self.database.read(storage.get, event.guild, event.id)
