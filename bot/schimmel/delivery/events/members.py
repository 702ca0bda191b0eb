"""An event's guests as members of the server: whether they are there, and the winner's role."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

import discord

from schimmel.delivery.client.membership import Membership, says_gone
from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.events.server import Servers, attempt
from schimmel.events.state.event import Event


@dataclass(frozen=True)
class DiscordMembers:
    servers: Servers
    membership: Membership

    async def has(self, event: Event, user: str, *, urgent: bool) -> bool:
        priority = Priority.CALL if urgent else Priority.CLEAN_UP
        return not await self.membership.gone(event.guild, [user], priority)

    async def give_role(self, event: Event) -> bool:
        """Give the winners their role. Return False if the bot may not."""
        return await self._change(self.servers.client.http.add_role, event, event.posted.champions)

    async def take_role(self, event: Event, user: str) -> bool:
        return await self._change(self.servers.client.http.remove_role, event, [user])

    def role_is_deleted(self, event: Event, role: int) -> bool:
        guild = self.servers.client.get_guild(event.guild)
        return guild is not None and not guild.unavailable and guild.get_role(role) is None

    async def _change(
        self, request: Callable[..., Awaitable[None]], event: Event, users: Iterable[str]
    ) -> bool:
        if event.plan.role is None:
            return True
        with attempt("pass its role on", event):
            for user in users:
                await self.servers.turn(event)
                try:
                    await request(event.guild, user, event.plan.role, reason=event.plan.name)
                except discord.NotFound as error:
                    if not says_gone(error):
                        raise
            return True
        return False
