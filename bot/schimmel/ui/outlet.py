"""The bot's way into one channel."""

import io
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord

from schimmel.ui.limits import Limits

log = logging.getLogger(__name__)

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

_THREAD_CLOSED = {50083, 160005}


def shut_out(error: BaseException) -> bool:
    """The bot may not do this, or the place is gone."""
    closed = isinstance(error, discord.HTTPException) and error.code in _THREAD_CLOSED
    return closed or isinstance(error, discord.Forbidden | discord.NotFound)


def passing(error: BaseException) -> bool:
    """The same request may work in a while."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    description: str

    def file(self) -> discord.File:
        return discord.File(io.BytesIO(self.data), self.name, description=self.description[:1024])


class Outlet:
    def __init__(self, client: discord.Client, limits: Limits, guild: int, channel: int) -> None:
        self.limits = limits
        self.gate = limits.channel_gate()
        self.channel = client.get_partial_messageable(channel, guild_id=guild)

    def __str__(self) -> str:
        return f"server={self.channel.guild_id} channel={self.channel.id}"

    def may(self, permission: str) -> bool:
        """True too when the channel is not cached: Discord will say if it is not so."""
        guild = self.channel.guild
        channel = guild.get_channel_or_thread(self.channel.id) if guild else None
        if channel is None or channel.guild.me is None:
            return True
        try:
            return bool(getattr(channel.permissions_for(channel.guild.me), permission))
        except discord.ClientException:
            return True

    async def turn(self) -> None:
        await self.limits.turn(self.gate)

    async def say(
        self,
        text: str,
        mention: Iterable[str] = (),
        attachments: Iterable[Attachment] = (),
        **extras: Any,
    ) -> None:
        """Send a message that pings only the users in `mention`."""
        users = [discord.Object(int(user)) for user in mention]
        allowed = discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        )
        files = [attachment.file() for attachment in attachments]
        await self.turn()
        try:
            await self.channel.send(text, allowed_mentions=allowed, files=files, **extras)
        except discord.Forbidden:
            if not files:
                raise
            await self.say(text, [str(user.id) for user in users], **extras)

    async def delete(self, message: int) -> None:
        await self.limits.turn()
        try:
            await self.channel.get_partial_message(message).delete()
        except DISCORD_FAULTS as error:
            log.debug("An old board stays (%s): %s", error, self)


class Outlets:
    """One outlet a channel, for as long as anything uses it, so that they share its limit."""

    def __init__(self, client: discord.Client, limits: Limits) -> None:
        self.limits = limits
        self._client = client
        self._outlets = WeakValueDictionary[int, Outlet]()

    def to(self, guild: int, channel: int) -> Outlet:
        outlet = self._outlets.get(channel)
        if outlet is None:
            outlet = self._outlets[channel] = Outlet(self._client, self.limits, guild, channel)
        return outlet
