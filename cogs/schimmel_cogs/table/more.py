"""What stands behind a lobby's More: leaving it, and changing its terms."""

from discord import Interaction

from schimmel.delivery.answers import reply, turn_page
from schimmel.game.actions import Action, AskForFriendly, ChangeTerms, LeaveLobby, RemoveComputer
from schimmel.game.options import PartialOptions
from schimmel.views import clicks
from schimmel.views.pages import more
from schimmel.views.panel import Panel
from schimmel_cogs.shared.cog import button, caller, user_of
from schimmel_cogs.table.moves import TableCog


class More(TableCog):
    @button
    async def more_clicked(self, interaction: Interaction, click: clicks.More) -> None:
        game = self.table(interaction, click.game).game
        await reply(interaction, more.page(game, user_of(interaction), self.theme(interaction)))

    @button
    async def leave_clicked(self, interaction: Interaction, click: clicks.Leave) -> None:
        action = LeaveLobby(user_of(interaction))
        if not _is_on_the_page(interaction):
            await self.move(interaction, action, click.game)
        elif await self.try_move(interaction, self.table(interaction, click.game), action):
            await turn_page(interaction, Panel((self.words(interaction).say("left-lobby"),)))

    @button
    async def remove_clicked(self, interaction: Interaction, click: clicks.RemoveComputer) -> None:
        action = RemoveComputer(user_of(interaction), seats=click.seats)
        await self._move_and_show(interaction, action, click.game)

    @button
    async def auction_clicked(self, interaction: Interaction, click: clicks.SetAuction) -> None:
        await self._change(interaction, PartialOptions(auction=click.auction), click.game)

    @button
    async def stake_clicked(self, interaction: Interaction, click: clicks.SetStake) -> None:
        await self._change(
            interaction, PartialOptions(stake=click.stake, friendly=False), click.game
        )

    @button
    async def friendly_clicked(self, interaction: Interaction, click: clicks.SetFriendly) -> None:
        await self._change(interaction, PartialOptions(friendly=True), click.game)

    @button
    async def pace_clicked(self, interaction: Interaction, click: clicks.SetPace) -> None:
        await self._change(interaction, PartialOptions(pace=click.pace), click.game)

    @button
    async def ask_clicked(self, interaction: Interaction, click: clicks.AskForFriendly) -> None:
        """Nobody hears that someone is short of coins, unless they choose to ask."""
        table = self.table(interaction, click.game)
        asker = caller(interaction)
        if await self.try_move(interaction, table, AskForFriendly(asker.user, asker.name)):
            await self.note(interaction, "asked-for-friendly")

    async def _change(self, interaction: Interaction, given: PartialOptions, game_id: str) -> None:
        await self._move_and_show(interaction, ChangeTerms(user_of(interaction), given), game_id)

    async def _move_and_show(self, interaction: Interaction, action: Action, game_id: str) -> None:
        """Make a move, and draw the page anew if it came from there."""
        table = self.table(interaction, game_id)
        if not _is_on_the_page(interaction):
            await self.move(interaction, action, game_id)
        elif await self.try_move(interaction, table, action):
            page = more.page(table.game, user_of(interaction), self.theme(interaction))
            await turn_page(interaction, page)


def _is_on_the_page(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral
