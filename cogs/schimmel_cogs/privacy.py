"""`/privacy`: see, take away or delete what is stored about you."""

from functools import partial

import msgspec
from discord import app_commands

from schimmel.app import Interaction
from schimmel.events import entries
from schimmel.ui.outlet import Attachment
from schimmel.ui.pages import stored
from schimmel.upkeep import privacy
from schimmel_cogs.base import Cog, Declined, button, granted, note, reply, turn_page, words_of


class Privacy(Cog):
    """It works in a direct message too, for those who have left the server."""

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        holdings = await self.bot.database.read(privacy.gather, str(interaction.user.id))
        await reply(interaction, stored.privacy(holdings, words_of(interaction)))

    @button("send-data")
    async def send_clicked(self, interaction: Interaction) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        user, words = str(interaction.user.id), words_of(interaction)
        holdings = await self.bot.database.read(privacy.gather, user)
        data = msgspec.json.format(msgspec.json.encode({"user": user, "servers": holdings}))
        file = Attachment("schimmel.json", data, words("privacy-title")).file()
        await reply(interaction, words.say("privacy-sent"), file=file)

    @button("ask-erase")
    async def ask_clicked(self, interaction: Interaction) -> None:
        await turn_page(interaction, stored.erasure_warning(words_of(interaction)))

    @button("erase")
    async def erase_clicked(self, interaction: Interaction) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        user, database = str(interaction.user.id), self.bot.database
        try:
            await database.read(privacy.check_not_playing, user)
            # A live event is also in memory, and would write the name back.
            for steward in self.bot.calendar.stewards():
                granted(
                    await steward.change(
                        partial(entries.erase, user=user, alias=privacy.new_alias())
                    )
                )
            await database.write(privacy.erase, user, self.bot.clock.now())
        except privacy.StillPlaying:
            raise Declined("privacy-playing") from None
        await note(interaction, "privacy-erased")
