"""Whether someone is still in a server. Discord tells that only when asked."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

import discord

from schimmel.delivery.client import faults
from schimmel.delivery.client.pacer import Pacer, Priority


def says_gone(error: BaseException) -> bool:
    return faults.code_of(error) in (faults.UNKNOWN_MEMBER, faults.UNKNOWN_USER)


@dataclass(frozen=True)
class Membership:
    client: discord.Client
    pacer: Pacer

    async def gone(
        self, guild: int, users: Collection[str], priority: Priority = Priority.CALL
    ) -> list[str]:
        """Return those of whom Discord says that they have left, or been banned.

        Raise `TryLater` for a passing fault. After a lasting one, they count as members.
        """
        answers = await asyncio.gather(*(self._has_gone(guild, user, priority) for user in users))
        return [user for user, has_gone in zip(users, answers, strict=True) if has_gone]

    async def _has_gone(self, guild: int, user: str, priority: Priority) -> bool:
        await self.pacer.turn(guild, priority)
        try:
            await self.client.http.get_member(guild, user)
        except faults.DISCORD_FAULTS as error:
            if faults.is_temporary(error):
                raise faults.try_later(error) from error
            return says_gone(error)
        return False
