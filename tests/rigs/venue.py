"""An event's runner and its jobs, with a real hall and no Discord."""

from schimmel.events import storage
from schimmel.events.live import LiveEvents
from schimmel.events.runner import Parts
from tests.rigs.house import House
from tests.rigs.ports import FakeDiscord


class Venue(House):
    """A house with live events, at the time that a story has come to."""

    def __init__(self, story):
        super().__init__(story.now)
        self.discord = FakeDiscord()
        self.live_events = LiveEvents(
            Parts(self.database, self.clock, self.outages, self.hall, self.discord.ports)
        )

    async def run(self, event):
        """Create the event, let it do all that is due, and return its runner."""
        runner = await self.live_events.create(event)
        await self.clock.advance()
        return runner

    async def stored(self, event):
        return await self.database.read(storage.get, event.guild, event.id)
