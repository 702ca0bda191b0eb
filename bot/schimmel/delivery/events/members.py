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

    async def pass_role(self, event: Event, role: int, winner: str) -> None:
        """Give the winner the role, and take it from an earlier week's. Discord's faults raise."""
        if member := await self._fetch(event, winner):
            await self._servers.turn(event)
            await member.add_roles(discord.Object(role), reason=event.plan.name)
        last_holder = event.posted.role_holder
        if last_holder is not None and last_holder != winner:
            await self._remove_role(event, role, last_holder)

    async def take_role(self, event: Event, user: str) -> None:
        if event.plan.role is not None:
            with attempt("take its role from someone who deleted their data", event):
                await self._remove_role(event, event.plan.role, user)

    async def _remove_role(self, event: Event, role: int, user: str) -> None:
        if member := await self._fetch(event, user):
            await self._servers.turn(event)
            await member.remove_roles(discord.Object(role), reason=event.plan.name)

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
