"""What all of an event's requests to its server share: their turn, and what a fault means."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from schimmel.delivery.client import faults
from schimmel.delivery.client.channel import Channel, Channels
from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.delivery.client.pacer import Priority
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Obstacle
from schimmel.runtime.errors import TryLater

# By Discord's error code.
_OBSTACLES: dict[int | None, Obstacle] = {
    20031: Obstacle.NAME,  # a word that is not allowed
    200000: Obstacle.NAME,  # AutoMod has blocked the text
    200001: Obstacle.NAME,  # AutoMod has blocked the title
    30038: Obstacle.LIMIT,  # of scheduled events
    160006: Obstacle.LIMIT,  # of active threads
}


@dataclass(slots=True)
class Outcome:
    obstacle: Obstacle | None = None  # behind a lasting fault, if Discord has named one


@contextmanager
def attempt(what: str, event: Event, *, waits_out_locks: bool = False) -> Iterator[Outcome]:
    """Turn a passing fault into `TryLater`. After a lasting one, go on below the block.

    A missing permission counts as lasting, unless it `waits_out_locks`.
    """
    outcome = Outcome()
    passes = faults.may_pass if waits_out_locks else faults.is_temporary
    try:
        yield outcome
    except DISCORD_FAULTS as error:
        outcome.obstacle = _OBSTACLES.get(faults.code_of(error))
        if outcome.obstacle is None and passes(error):
            raise faults.try_later(error) from error
        faults.warn(f"An event could not {what}", error, event)


class Servers:
    """The way to an event's server. Use it inside an `attempt`."""

    def __init__(self, client: discord.Client, channels: Channels) -> None:
        self.client = client
        self.channels = channels

    def home(self, event: Event) -> Channel:
        """Return the channel in which the event is played."""
        return self.channels.to(event.guild, event.plan.channel)

    async def turn(self, event: Event, priority: Priority = Priority.CALL) -> discord.Guild:
        """Wait until one more request may go, and return the server to make it to."""
        await self.channels.pacer.turn(event.guild, priority)
        guild = self.client.get_guild(event.guild)
        if guild is None:
            raise TryLater  # it has removed the bot, and that outage holds the next try
        return guild
