"""How to play, and what things are worth."""

from dataclasses import dataclass

from discord import Interaction, app_commands

from schimmel.delivery.answers import reply, turn_page
from schimmel.game.options import Options, PartialOptions, choose
from schimmel.views import clicks
from schimmel.views.pages import guide
from schimmel.views.panel import Notice
from schimmel_cogs.shared.cog import button, channel_of, guild_of, unless_refused, user_of
from schimmel_cogs.table.moves import TableCog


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
        await reply(interaction, self._help(interaction, None))

    @button
    async def help_clicked(self, interaction: Interaction, click: clicks.ShowHelp) -> None:
        await turn_page(interaction, self._help(interaction, click.language))

    @button
    async def odds_clicked(self, interaction: Interaction, click: clicks.ShowOdds) -> None:
        game = self.table(interaction).game
        seat = game.seat_of(user_of(interaction))
        await reply(interaction, guide.table_odds(game, seat, self.theme(interaction)))

    @button
    async def rules_clicked(self, interaction: Interaction, click: clicks.ShowRules) -> None:
        options = self._options_here(interaction)
        theme = self.theme(interaction, click.language)
        await turn_page(interaction, guide.rules(options, theme, clicks.ShowRules))

    def _help(self, interaction: Interaction, language: str | None) -> Notice:
        table = self.hall.at(channel_of(interaction))
        game = table.game if table else None
        servers_language = self.public_theme(interaction).words.language
        return guide.help_now(game, self.theme(interaction, language), servers_language)

    def _options_here(self, interaction: Interaction) -> Options:
        """Return the options of this channel's table, or else those that a new one would have."""
        table = self.hall.at(channel_of(interaction))
        if table is not None:
            return table.game.options
        usual = self.settings.of(guild_of(interaction)).table
        return unless_refused(choose(given=PartialOptions(), usual=usual))
