"""Throwing, leaving and calling a game off."""

from discord import Interaction, app_commands

from schimmel.game.actions import Arrive, Cancel, Leave, Roll, SwitchAutoRoll
from schimmel.game.state import Phase
from schimmel.views import clicks
from schimmel_cogs.cog import button, user_of
from schimmel_cogs.moves import TableCog


class Play(TableCog):
    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await self.move(interaction, Roll(user_of(interaction)))

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        table = self.table(interaction)
        user = user_of(interaction)
        before = table.game
        if not await self.try_move(interaction, table, Leave(user)):
            return
        if before.seat_of(user) is None:
            await self.note(interaction, "left-declined")
        elif before.phase is Phase.LOBBY:
            await self.note(interaction, "left-lobby")
        else:
            await self.note(interaction, "left-game")

    @app_commands.command()
    async def cancel(self, interaction: Interaction) -> None:
        action = Cancel(user_of(interaction), moderator=interaction.permissions.manage_messages)
        await self.move(interaction, action)

    @button
    async def roll_clicked(self, interaction: Interaction, click: clicks.Roll) -> None:
        action = Roll(user_of(interaction), seen=click.throws)
        await self.move(interaction, action, click.game)

    @button
    async def auto_roll_clicked(self, interaction: Interaction, click: clicks.AutoRoll) -> None:
        await self.move(interaction, SwitchAutoRoll(user_of(interaction)), click.game)

    @button
    async def here_clicked(self, interaction: Interaction, click: clicks.Here) -> None:
        await self.move(interaction, Arrive(user_of(interaction)), click.game)
