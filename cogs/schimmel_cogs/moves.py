"""What the cogs that make moves share."""

from dataclasses import dataclass, replace

from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.delivery.boards import Boards
from schimmel.game.actions import Action
from schimmel.game.refusal import Refusal
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.views.refusals import refused
from schimmel_cogs.cog import Cog, Declined, channel_of


@dataclass(eq=False)
class TableCog(Cog):
    hall: Hall
    boards: Boards

    def table(self, interaction: Interaction, game: str | None = None) -> Table:
        """The table in this channel. A button also names its `game`."""
        table = self.hall.at(channel_of(interaction))
        if game is not None and (table is None or table.game.id != game):
            raise Declined("refusal-over")
        if table is None:
            raise Declined("refusal-no_table")
        return table

    async def move(self, interaction: Interaction, action: Action, game: str | None = None) -> None:
        table = self.table(interaction, game)
        if await self.counted(interaction, table, action):
            await self.boards.answer(table, interaction)

    async def counted(self, interaction: Interaction, table: Table, action: Action) -> bool:
        """Make a move. If it is refused, that is the answer."""
        result = await self.hall.play(table, action)
        if not isinstance(result, Refusal):
            return True
        theme = self.theme(interaction)
        notice = refused(result, str(interaction.user.id), action, table.game, theme)
        await reply(interaction, replace(notice, text=theme.words.lines(notice.text)))
        return False
