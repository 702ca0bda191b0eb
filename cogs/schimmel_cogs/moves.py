"""Makes a move for a command or a click, and answers it."""

from collections.abc import Callable

from schimmel.app import Interaction
from schimmel.game.actions import Action, Roll
from schimmel.game.state import Game
from schimmel.tables.table import Table
from schimmel.ui.look import Look
from schimmel.ui.markup import plain
from schimmel_cogs.base import Declined, channel_of, granted, look_of, reply

Caption = Callable[[Game, Look], str]


def table_of(interaction: Interaction, game: str | None = None) -> Table:
    """The table in this channel. A button also names its `game`."""
    table = interaction.client.hall.at(channel_of(interaction))
    if game is not None and (table is None or table.game.id != game):
        raise Declined("refusal-over")
    if table is None:
        raise Declined("refusal-no_table")
    return table


async def click(interaction: Interaction, game: str, action: Action) -> None:
    """The answer to a click is the board itself."""
    bot, table = interaction.client, table_of(interaction, game)
    change = granted(await bot.hall.play(table, action, answered=True))
    board = bot.boards.of(table)
    if board and interaction.message and interaction.message.id == board.message:
        await board.answer(interaction, anew=False)
        bot.boards.announce(change, interaction)
        return
    # The board moved as they clicked.
    bot.boards.announce(change)
    if board:
        board.refresh()
    await interaction.response.defer()


async def command(interaction: Interaction, action: Action, caption: Caption) -> None:
    """The answer to a command says what happened, and the board follows."""
    bot, table = interaction.client, table_of(interaction)
    change = granted(await bot.hall.play(table, action, answered=True))
    board = bot.boards.of(table)
    if board and board.due_to_move and isinstance(action, Roll):
        # The board also shows the throw and who is next, and this way it moves for free.
        await board.answer(interaction, anew=True)
        bot.boards.announce(change, interaction)
        return
    answered = None
    try:
        await reply(interaction, caption(change.after, look_of(interaction)), public=True)
        answered = interaction
    finally:
        bot.boards.announce(change, answered)
        if board:
            board.refresh(in_place=isinstance(action, Roll))


def says(interaction: Interaction, key: str, **values: int) -> Caption:
    """A caption about the caller."""
    name = f"**{plain(interaction.user.display_name)}**"
    return lambda game, look: look.words.say(key, name=name, **values)
