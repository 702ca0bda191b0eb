"""What the cogs that make moves share."""

from dataclasses import dataclass, replace

from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.delivery.table.boards import Boards
from schimmel.game.actions import Action
from schimmel.game.refusal import Refusal
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.views.refusals import refused
from schimmel_cogs.shared.cog import Cog, Declined, channel_of, user_of


@dataclass(eq=False)
class TableCog(Cog):
    hall: Hall
    boards: Boards

    def table(self, interaction: Interaction, game_id: str | None = None) -> Table:
        """Return the table in this channel. Raise `Declined` if there is none.

        A button passes its `game_id`, so that an old one cannot act on a later game.
        """
        table = self.hall.at(channel_of(interaction))
        if game_id is None:
            if table is None:
                raise Declined("refusal-no_table")
        elif table is None or table.game.id != game_id:
            raise Declined("refusal-over")
        return table

    async def move(
        self, interaction: Interaction, action: Action, game_id: str | None = None
    ) -> None:
        """Make a move at this channel's table, and answer with the board or with the refusal."""
        table = self.table(interaction, game_id)
        if await self.try_move(interaction, table, action):
            await self.boards.answer(table, interaction)

    async def try_move(self, interaction: Interaction, table: Table, action: Action) -> bool:
        """Make a move, and return whether it counted. Answer only if it did not, saying why."""
        result = await self.hall.play(table, action)
        if not isinstance(result, Refusal):
            return True
        theme = self.theme(interaction)
        notice = refused(result, user_of(interaction), action, table.game, theme)
        text = theme.words.lines(notice.text, await self.way_out(interaction, result))
        await reply(interaction, replace(notice, text=text))
        return False

    async def way_out(self, interaction: Interaction, refusal: Refusal) -> str | None:
        """Return a line to add to a refusal, if this cog knows of one."""
        return None
