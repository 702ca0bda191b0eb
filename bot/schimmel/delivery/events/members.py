"""An event's guests as members of the server: whether they are there, and the winner's role."""

import discord

from schimmel.delivery.client.faults import UNKNOWN_MEMBER, UNKNOWN_USER
from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.events.server import Servers, attempt
from schimmel.events.state.event import Event


class DiscordMembers:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def has(self, event: Event, user: str, *, urgent: bool) -> bool:
        priority = Priority.CALL if urgent else Priority.CLEAN_UP
        with attempt("look for a guest", event):
            return await self._fetch(event, user, priority) is not None
        return True

    async def give_role(self, event: Event, role: int, user: str) -> None:
        """Discord's faults raise."""
        if member := await self._fetch(event, user):
            await self._servers.turn(event)
            await member.add_roles(discord.Object(role), reason=event.plan.name)

    async def take_role(self, event: Event, user: str) -> bool:
        role = event.plan.role
        with attempt("take its role from an earlier winner", event):
            if role is not None and (member := await self._fetch(event, user)):
                await self._servers.turn(event)
                await member.remove_roles(discord.Object(role), reason=event.plan.name)
            return True
        return False

    def role_is_deleted(self, event: Event, role: int) -> bool:
        guild = self._servers.client.get_guild(event.guild)
        return guild is not None and not guild.unavailable and guild.get_role(role) is None

    async def _fetch(
        self, event: Event, user: str, priority: Priority = Priority.CALL
    ) -> discord.Member | None:
        guild = await self._servers.turn(event, priority)
        try:
            return await guild.fetch_member(int(user))
        except discord.NotFound as error:
            if error.code not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                raise
            return None
