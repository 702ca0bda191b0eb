"""The bot's way into one channel."""

import logging
from collections.abc import Iterable
from typing import Any
from weakref import WeakValueDictionary

import discord

from schimmel.delivery.components import file_of
from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.delivery.pacer import Pacer
from schimmel.views.panel import Attachment

log = logging.getLogger(__name__)


class Channel:
    def __init__(self, client: discord.Client, pacer: Pacer, guild: int, channel: int) -> None:
        self.pacer = pacer
        self.gate = pacer.channel_gate()
        self.api = client.get_partial_messageable(channel, guild_id=guild)

    def __str__(self) -> str:
        return f"server={self.api.guild_id} channel={self.api.id}"

    def may(self, permission: str) -> bool:
        """True too when the channel is not cached: Discord will say if it is not so."""
        guild = self.api.guild
        channel = guild.get_channel_or_thread(self.api.id) if guild else None
        if channel is None or channel.guild.me is None:
            return True
        try:
            return bool(getattr(channel.permissions_for(channel.guild.me), permission))
        except discord.ClientException:
            return True

    async def turn(self) -> None:
        await self.pacer.turn(self.gate)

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
        files = [file_of(attachment) for attachment in attachments]
        await self.turn()
        try:
            await self.api.send(text, allowed_mentions=allowed, files=files, **extras)
        except discord.Forbidden:
            if not files:
                raise
            await self.say(text, [str(user.id) for user in users], **extras)

    async def delete(self, message: int) -> None:
        await self.pacer.turn()
        try:
            await self.api.get_partial_message(message).delete()
        except DISCORD_FAULTS as error:
            log.debug("An old board stays (%s): %s", error, self)


class Channels:
    """One object a channel, for as long as anything uses it, so that they share its limit."""

    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self.pacer = pacer
        self._client = client
        self._channels = WeakValueDictionary[int, Channel]()

    def to(self, guild: int, channel: int) -> Channel:
        found = self._channels.get(channel)
        if found is None:
            found = self._channels[channel] = Channel(self._client, self.pacer, guild, channel)
        return found
