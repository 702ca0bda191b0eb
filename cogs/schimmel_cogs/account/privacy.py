"""`/privacy`: see, take away or delete what is stored about you."""

from dataclasses import dataclass
from sqlite3 import Connection

import msgspec
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply, turn_page
from schimmel.store.database import Database
from schimmel.upkeep import privacy
from schimmel.upkeep.eraser import Eraser
from schimmel.upkeep.erasure import StillPlaying
from schimmel.views import clicks
from schimmel.views.pages import privacy as pages
from schimmel.views.panel import Attachment, Notice
from schimmel_cogs.shared.cog import Cog, Declined, button, enforce_cooldown, user_of
from schimmel_cogs.shared.cooldown import Cooldown


def _as_json(db: Connection, user: str) -> bytes:
    document = {"user": user, "servers": privacy.gather(db, user)}
    return msgspec.json.format(msgspec.json.encode(document))


@dataclass(eq=False)
class Privacy(Cog):
    """It works in a direct message too, for those who have left the server."""

    database: Database
    eraser: Eraser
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
        try:
            is_done = await self.eraser.erase_person(user_of(interaction))
        except StillPlaying:
            raise Declined("privacy-playing") from None
        await self.note(interaction, "privacy-erased" if is_done else "privacy-erasing")

    async def _defer(self, interaction: Interaction) -> None:
        """Count a costly request, and tell Discord that its answer will take a while."""
        enforce_cooldown(self.costly, interaction)
        await interaction.response.defer(ephemeral=True, thinking=True)
