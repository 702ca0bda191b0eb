"""How to play, and what things are worth."""

from dataclasses import dataclass

from discord import Interaction, Member, app_commands

from schimmel.delivery.answers import reply, turn_page
from schimmel.events.live import LiveEvents
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.game.options import PartialOptions, choose
from schimmel.views import clicks
from schimmel.views.pages import guide
from schimmel.views.panel import Notice
from schimmel_cogs.shared.cog import button, channel_of, guild_of, unless_refused, user_of
from schimmel_cogs.table.moves import TableCog


@dataclass(eq=False)
class Guide(TableCog):
    live_events: LiveEvents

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
        table = self.hall.at(channel_of(interaction))
        theme = self.theme(interaction, click.language)
        if table is not None:
            await turn_page(interaction, guide.table_rules(table.game, theme))
            return
        usual = self.settings.of(guild_of(interaction)).table
        options = unless_refused(choose(given=PartialOptions(), usual=usual))
        await turn_page(interaction, guide.rules(options, theme, clicks.ShowRules))

    def _help(self, interaction: Interaction, language: str | None) -> Notice:
        table = self.hall.at(channel_of(interaction))
        game = table.game if table else None
        servers_language = self.public_theme(interaction).words.language
        theme = self.theme(interaction, language)
        event = self._next_event(interaction)
        return guide.help_now(game, event, user_of(interaction), theme, servers_language)

    def _next_event(self, interaction: Interaction) -> Event | None:
        """Return the server's next event, of those in channels that the caller can see."""
        for runner in self.live_events.upcoming(guild_of(interaction)):
            event = runner.event
            is_planned = not event.plan.party and event.stage is not Stage.PUT_OFF
            if is_planned and _can_see(interaction, event.plan.channel):
                return event
        return None


def _can_see(interaction: Interaction, channel_id: int) -> bool:
    channel = interaction.guild and interaction.guild.get_channel(channel_id)
    user = interaction.user
    return bool(channel and isinstance(user, Member) and channel.permissions_for(user).view_channel)
