"""Bids and passes, by command or by button."""

from discord import Interaction, app_commands

from schimmel.game.actions import Bid, Pass, Reckoning
from schimmel.views import clicks
from schimmel_cogs.cog import button, channel_of, user_of, written_at
from schimmel_cogs.moves import TableCog


class Bids(TableCog):
    @app_commands.command()
    async def bid(self, interaction: Interaction, amount: int) -> None:
        await self._wait_for_new_lot(interaction)
        action = Bid(user_of(interaction), amount, written=written_at(interaction))
        await self.move(interaction, action)

    @app_commands.command(name="pass")
    async def pass_(self, interaction: Interaction) -> None:
        await self._wait_for_new_lot(interaction)
        action = Pass(user_of(interaction), written=written_at(interaction))
        await self.move(interaction, action)

    @button
    async def bid_clicked(self, interaction: Interaction, click: clicks.Bid) -> None:
        action = Bid(
            user_of(interaction), click.amount, lot=click.lot, written=written_at(interaction)
        )
        await self.move(interaction, action, click.game)

    @button
    async def raise_clicked(self, interaction: Interaction, click: clicks.Raise) -> None:
        action = Bid(
            user_of(interaction),
            amount=click.step,
            reckoning=Reckoning.MORE,
            lot=click.lot,
            written=written_at(interaction),
            seen=click.seen,
        )
        await self.move(interaction, action, click.game)

    @button
    async def pass_clicked(self, interaction: Interaction, click: clicks.Pass) -> None:
        action = Pass(user_of(interaction), lot=click.lot, written=written_at(interaction))
        await self.move(interaction, action, click.game)

    async def _wait_for_new_lot(self, interaction: Interaction) -> None:
        """Wait for a lot's board that is on its way. Unlike a button, a command names no lot."""
        board = self.boards.at(channel_of(interaction))
        if board is not None:
            await board.wait_for_new_lot()
