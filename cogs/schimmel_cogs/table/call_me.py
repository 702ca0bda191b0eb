"""Asking for a mention when a table opens in a channel, and stopping that."""

from dataclasses import dataclass

from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.store import call_list
from schimmel.store.database import Database
from schimmel.views import calls, clicks
from schimmel.views.panel import Notice
from schimmel_cogs.shared.cog import Cog, button, channel_of, guild_of, user_of


@dataclass(eq=False)
class CallMe(Cog):
    database: Database

    @button
    async def call_me_clicked(self, interaction: Interaction, click: clicks.CallMe) -> None:
        self.require_allowed(interaction.guild, interaction.channel)
        who = guild_of(interaction), channel_of(interaction), user_of(interaction)
        if await self.database.write(call_list.switch, *who):
            theme = self.theme(interaction)
            await reply(
                interaction, Notice(theme.words.say("calls-on"), (calls.stop_calls_button(theme),))
            )
        else:
            await self.note(interaction, "calls-off")

    @button
    async def stop_clicked(self, interaction: Interaction, click: clicks.StopCalls) -> None:
        who = guild_of(interaction), channel_of(interaction), user_of(interaction)
        await self.database.write(call_list.remove, *who)
        await self.note(interaction, "calls-off")
