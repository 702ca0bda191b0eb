"""`/privacy`: see, take away or delete what is stored about you."""

import asyncio
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

import msgspec
from discord import Interaction, app_commands

from schimmel.clock import Clock
from schimmel.delivery.answers import reply, turn_page
from schimmel.events import entries
from schimmel.events.calendar import Calendar
from schimmel.store.database import Database
from schimmel.upkeep import privacy
from schimmel.views import clicks
from schimmel.views.pages import privacy as pages
from schimmel.views.panel import Attachment, Notice
from schimmel_cogs.cog import Cog, Declined, button, enforce_cooldown, unless_refused
from schimmel_cogs.cooldown import Cooldown

_BREATH = 0.01  # between the steps of an erasure, in which games have the database to themselves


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
        await self._take_time(interaction)
        holdings = await self.database.scan(privacy.gather, str(interaction.user.id))
        await reply(interaction, pages.privacy(holdings, self.words(interaction)))

    @button
    async def send_clicked(self, interaction: Interaction, click: clicks.SendData) -> None:
        await self._take_time(interaction)
        user, words = str(interaction.user.id), self.words(interaction)
        data = await self.database.scan(_as_json, user)
        file = Attachment("schimmel.json", data, words("privacy-title"))
        await reply(interaction, Notice(words.say("privacy-sent"), attachments=(file,)))

    @button
    async def ask_clicked(self, interaction: Interaction, click: clicks.AskToErase) -> None:
        await turn_page(interaction, pages.erasure_warning(self.words(interaction)))

    @button
    async def erase_clicked(self, interaction: Interaction, click: clicks.Erase) -> None:
        await self._take_time(interaction)
        user, database = str(interaction.user.id), self.database
        try:
            steps = await database.scan(privacy.erasure, user, self.clock.now())
            # A live event is also in memory, and would write the name back.
            erase = partial(entries.erase, user=user, alias=privacy.new_alias())
            for runner in self.calendar.runners():
                if runner.event.names(user):
                    unless_refused(await runner.change(erase))
            for step in steps:
                while not await database.write(step):
                    await asyncio.sleep(_BREATH)
        except privacy.StillPlaying:
            raise Declined("privacy-playing") from None
        await self.note(interaction, "privacy-erased")

    async def _take_time(self, interaction: Interaction) -> None:
        enforce_cooldown(self.costly, interaction)
        await interaction.response.defer(ephemeral=True, thinking=True)
