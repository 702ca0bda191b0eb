"""What all of an event's requests to its server share: their turn, and what a fault means."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from schimmel.delivery.channel import Channel, Channels
from schimmel.delivery.faults import DISCORD_FAULTS, is_temporary
from schimmel.errors import TryLater
from schimmel.events.state.event import Event

log = logging.getLogger(__name__)


class _BotRemoved(Exception):
    """The bot is no longer in the event's server."""


@contextmanager
def attempt(what: str, event: Event) -> Iterator[None]:
    """Turn a passing fault into `TryLater`. After a lasting one, go on below the block."""
    try:
        yield
    except _BotRemoved:
        pass
    except DISCORD_FAULTS as error:
        log.warning("An event could not %s (%s): %s", what, error, event)
        if is_temporary(error):
            raise TryLater from error


class Servers:
    """The way to an event's server. Use it inside an `attempt`."""

    def __init__(self, client: discord.Client, channels: Channels) -> None:
        self.client = client
        self.channels = channels

    def home(self, event: Event) -> Channel:
        """Return the channel in which the event is played."""
        return self.channels.to(event.guild, event.plan.channel)

    async def turn(self, event: Event) -> discord.Guild:
        """Wait until one more request may go, and return the server to make it to."""
        await self.channels.pacer.turn(event.guild)
        guild = self.client.get_guild(event.guild)
        if guild is None:
            raise _BotRemoved
        return guild
