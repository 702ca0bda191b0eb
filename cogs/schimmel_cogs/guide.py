"""How to play, and what things are worth."""

from discord import app_commands

from schimmel.app import Interaction
from schimmel.game.options import Wishes, choose
from schimmel.ui.pages import guide
from schimmel_cogs import moves
from schimmel_cogs.base import Cog, button, channel_of, granted, guild_of, look_of, reply


class Guide(Cog):
    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        await self.rules_clicked(interaction)

    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        game = moves.table_of(interaction).game
        seat = game.seat_of(str(interaction.user.id))
        await reply(interaction, guide.table_odds(game, seat, look_of(interaction)))

    @button("rules")
    async def rules_clicked(self, interaction: Interaction) -> None:
        table = self.bot.hall.at(channel_of(interaction))
        usual = self.bot.servers.settings(guild_of(interaction)).table
        options = table.game.options if table else granted(choose(Wishes(), usual))
        await reply(interaction, guide.rules(options, look_of(interaction)))
