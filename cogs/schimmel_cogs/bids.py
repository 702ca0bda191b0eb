"""Bids and passes, by command or by button."""

from discord import Interaction, app_commands

from schimmel.game.actions import Bid, Pass, Reckoning
from schimmel.views import clicks
from schimmel_cogs.cog import button, channel_of, written
from schimmel_cogs.moves import TableCog


class Bids(TableCog):
    @app_commands.command()
    async def bid(self, interaction: Interaction, amount: int) -> None:
        await self._landing(interaction)
        user = str(interaction.user.id)
        await self.move(interaction, Bid(user, amount, written=written(interaction)))

    @app_commands.command(name="pass")
    async def pass_(self, interaction: Interaction) -> None:
        await self._landing(interaction)
        await self.move(interaction, Pass(str(interaction.user.id), written=written(interaction)))

    @button
    async def bid_clicked(self, interaction: Interaction, click: clicks.Bid) -> None:
        user, at = str(interaction.user.id), written(interaction)
        await self.move(interaction, Bid(user, click.amount, lot=click.lot, written=at), click.game)

    @button
    async def raise_clicked(self, interaction: Interaction, click: clicks.Raise) -> None:
        user, at = str(interaction.user.id), written(interaction)
        action = Bid(user, click.step, Reckoning.MORE, click.lot, at, click.seen)
        await self.move(interaction, action, click.game)

    @button
    async def pass_clicked(self, interaction: Interaction, click: clicks.Pass) -> None:
        action = Pass(str(interaction.user.id), click.lot, written(interaction))
        await self.move(interaction, action, click.game)

    async def _landing(self, interaction: Interaction) -> None:
        if board := self.boards.at(channel_of(interaction)):
            await board.wait_for_new_lot()
