"""`/privacy`: see, take away or delete what is stored about you."""

from dataclasses import dataclass
from functools import partial

import msgspec
from discord import Interaction, app_commands

from schimmel.clock import Clock
from schimmel.delivery.answers import reply, turn_page
from schimmel.delivery.components import file_of
from schimmel.events import entries
from schimmel.events.calendar import Calendar
from schimmel.store.database import Database
from schimmel.upkeep import privacy
from schimmel.views import clicks
from schimmel.views.pages import privacy as pages
from schimmel.views.panel import Attachment
from schimmel_cogs.cog import Cog, Declined, button, granted


@dataclass(eq=False)
class Privacy(Cog):
    """It works in a direct message too, for those who have left the server."""

    database: Database
    calendar: Calendar
    clock: Clock

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        holdings = await self.database.read(privacy.gather, str(interaction.user.id))
        await reply(interaction, pages.privacy(holdings, self.words(interaction)))

    @button
    async def send_clicked(self, interaction: Interaction, click: clicks.SendData) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        user, words = str(interaction.user.id), self.words(interaction)
        holdings = await self.database.read(privacy.gather, user)
        data = msgspec.json.format(msgspec.json.encode({"user": user, "servers": holdings}))
        file = file_of(Attachment("schimmel.json", data, words("privacy-title")))
        await reply(interaction, words.say("privacy-sent"), file=file)

    @button
    async def ask_clicked(self, interaction: Interaction, click: clicks.AskToErase) -> None:
        await turn_page(interaction, pages.erasure_warning(self.words(interaction)))

    @button
    async def erase_clicked(self, interaction: Interaction, click: clicks.Erase) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        user, database = str(interaction.user.id), self.database
        try:
            await database.read(privacy.check_not_playing, user)
            # A live event is also in memory, and would write the name back.
            for runner in self.calendar.runners():
                granted(
                    await runner.change(
                        partial(entries.erase, user=user, alias=privacy.new_alias())
                    )
                )
            await database.write(privacy.erase, user, self.clock.now())
        except privacy.StillPlaying:
            raise Declined("privacy-playing") from None
        await self.note(interaction, "privacy-erased")
