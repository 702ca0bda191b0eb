"""How to play, and what things are worth."""

from dataclasses import dataclass

from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.game.options import PartialOptions, choose
from schimmel.views import clicks
from schimmel.views.pages import guide
from schimmel_cogs.cog import button, channel_of, guild_of, unless_refused
from schimmel_cogs.moves import TableCog


@dataclass(eq=False)
class Guide(TableCog):
    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        await self.rules_clicked(interaction, clicks.ShowRules())

    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        await self.odds_clicked(interaction, clicks.ShowOdds())

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        table = self.hall.at(channel_of(interaction))
        await reply(
            interaction, guide.help_now(table.game if table else None, self.theme(interaction))
        )

    @button
    async def odds_clicked(self, interaction: Interaction, click: clicks.ShowOdds) -> None:
        game = self.table(interaction).game
        seat = game.seat_of(str(interaction.user.id))
        await reply(interaction, guide.table_odds(game, seat, self.theme(interaction)))

    @button
    async def rules_clicked(self, interaction: Interaction, click: clicks.ShowRules) -> None:
        table = self.hall.at(channel_of(interaction))
        usual = self.settings.of(guild_of(interaction)).table
        options = table.game.options if table else unless_refused(choose(PartialOptions(), usual))
        await reply(interaction, guide.rules(options, self.theme(interaction)))
