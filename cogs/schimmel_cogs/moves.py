"""What the cogs that make moves share."""

from collections.abc import Callable
from dataclasses import dataclass

from discord import Interaction

from schimmel.delivery.boards import Boards
from schimmel.game.actions import Action, Roll
from schimmel.game.state import Game
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.text.markup import plain
from schimmel.views.theme import Theme
from schimmel_cogs.cog import Cog, Declined, channel_of, granted

Caption = Callable[[Game, Theme], str]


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

    async def move(
        self,
        interaction: Interaction,
        action: Action,
        game: str | None = None,
        caption: Caption | None = None,
    ) -> None:
        table = self.table(interaction, game)
        after = granted(await self.hall.play(table, action)).after
        said = caption(after, self.theme(interaction)) if caption else ""
        below = bool(caption) and isinstance(action, Roll)
        await self.boards.answer(table, interaction, said, below)


def says(interaction: Interaction, key: str, **values: int) -> Caption:
    """A caption about the caller."""
    name = f"**{plain(interaction.user.display_name)}**"
    return lambda game, theme: theme.words.say(key, name=name, **values)
