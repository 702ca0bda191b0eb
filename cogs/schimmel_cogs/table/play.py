"""Moves by command or by button: bidding, throwing, leaving and calling a game off."""

from discord import Interaction, app_commands

from schimmel.game.actions import Arrive, Bid, Cancel, Leave, Pass, Reckoning, Roll, SwitchAutoRoll
from schimmel.game.state import Phase
from schimmel.views import clicks
from schimmel_cogs.shared.cog import button, channel_of, user_of, written_at
from schimmel_cogs.table.moves import TableCog


class Play(TableCog):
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

    async def _wait_for_new_lot(self, interaction: Interaction) -> None:
        """Wait for a lot's board that is on its way. Unlike a button, a command names no lot."""
        board = self.boards.at(channel_of(interaction))
        if board is not None:
            await board.wait_for_new_lot()
