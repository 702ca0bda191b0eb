"""`/privacy`: see, take away or delete what is stored about you."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from sqlite3 import Connection

import msgspec
from discord import Interaction, app_commands

from schimmel.clock import Clock
from schimmel.delivery.answers import reply, turn_page
from schimmel.events import orders
from schimmel.events.calendar import Calendar
from schimmel.store.database import Database
from schimmel.upkeep import privacy
from schimmel.upkeep.privacy import ErasureStep
from schimmel.views import clicks
from schimmel.views.pages import privacy as pages
from schimmel.views.panel import Attachment, Notice
from schimmel_cogs.cog import Cog, Declined, button, enforce_cooldown, unless_refused, user_of
from schimmel_cogs.cooldown import Cooldown

_BETWEEN_STEPS_SECONDS = 0.01  # of an erasure; games then have the database to themselves


def _as_json(db: Connection, user: str) -> bytes:
    document = {"user": user, "servers": privacy.gather(db, user)}
    return msgspec.json.format(msgspec.json.encode(document))


@dataclass(eq=False)
class Privacy(Cog):
    """It works in a direct message too, for those who have left the server."""

    database: Database
    calendar: Calendar
    clock: Clock
    costly: Cooldown

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def privacy(self, interaction: Interaction) -> None:
        await self._defer(interaction)
        holdings = await self.database.scan(privacy.gather, user_of(interaction))
        await reply(interaction, pages.privacy(holdings, self.words(interaction)))

    @button
    async def send_clicked(self, interaction: Interaction, click: clicks.SendData) -> None:
        await self._defer(interaction)
        words = self.words(interaction)
        data = await self.database.scan(_as_json, user_of(interaction))
        file = Attachment("schimmel.json", data, words("privacy-title"))
        await reply(interaction, Notice(words.say("privacy-sent"), attachments=(file,)))

    @button
    async def ask_clicked(self, interaction: Interaction, click: clicks.AskToErase) -> None:
        await turn_page(interaction, pages.erasure_warning(self.words(interaction)))

    @button
    async def erase_clicked(self, interaction: Interaction, click: clicks.Erase) -> None:
        await self._defer(interaction)
        user = user_of(interaction)
        try:
            first_step, *steps = await self.database.scan(privacy.erasure, user, self.clock.now())
            await self._begin_erasure(user, first_step)
            for step in steps:
                while not await self.database.write(step):
                    await asyncio.sleep(_BETWEEN_STEPS_SECONDS)
        except privacy.StillPlaying:
            raise Declined("privacy-playing") from None
        await self.note(interaction, "privacy-erased")

    async def _begin_erasure(self, user: str, first_step: ErasureStep) -> None:
        """Take the first step, and erase them from live events, with no table dealt in between.

        A live event is also in memory, and would write the name back.
        """
        guilds = {one.event.guild for one in self.calendar.runners() if one.event.names(user)}
        async with AsyncExitStack() as locks:
            for guild in sorted(guilds):
                await locks.enter_async_context(self.calendar.lock(guild))
            await self.database.write(first_step)
            erase = orders.Erase(user, alias=privacy.new_alias())
            for runner in self.calendar.runners(guilds.__contains__):
                if runner.event.names(user):
                    unless_refused(await runner.give_holding_the_lock(erase))

    async def _defer(self, interaction: Interaction) -> None:
        """Count a costly request, and tell Discord that its answer will take a while."""
        enforce_cooldown(self.costly, interaction)
        await interaction.response.defer(ephemeral=True, thinking=True)
