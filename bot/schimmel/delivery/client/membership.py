"""Whether someone is still in a server. Discord tells that only when asked."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

import discord

from schimmel.delivery.client.faults import DISCORD_FAULTS, UNKNOWN_MEMBER, UNKNOWN_USER, code_of
from schimmel.delivery.client.pacer import Pacer, Priority


@dataclass(frozen=True)
class Membership:
    client: discord.Client
    pacer: Pacer

    async def gone(self, guild: int, users: Collection[str]) -> list[str]:
        """Return those of whom Discord says that they have left, or been banned."""
        answers = await asyncio.gather(*(self._has_gone(guild, user) for user in users))
        return [user for user, has_gone in zip(users, answers, strict=True) if has_gone]

    async def _has_gone(self, guild: int, user: str) -> bool:
        server = self.client.get_guild(guild)
        if server is None:
            return False
        await self.pacer.turn(guild, Priority.CALL)
        try:
            await server.fetch_member(int(user))
        except DISCORD_FAULTS as error:
            return code_of(error) in (UNKNOWN_MEMBER, UNKNOWN_USER)
        return False
