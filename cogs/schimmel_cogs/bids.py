"""Bids and passes: typed in chat, by command, or by button."""

import logging

import discord
from discord import app_commands

from schimmel.app import Interaction, SchimmelBot
from schimmel.game.actions import Bid, Pass
from schimmel.game.refusal import Refusal
from schimmel.ui.board import Board
from schimmel.ui.markup import plain
from schimmel.ui.typed_bids import read_bid
from schimmel.ui.words import Value
from schimmel_cogs import moves
from schimmel_cogs.base import Cog, button, channel_of, written
from schimmel_cogs.repeats import Repeats

log = logging.getLogger(__name__)


class Bids(Cog):
    def __init__(self, bot: SchimmelBot) -> None:
        super().__init__(bot)
        self._repeats = Repeats()

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        board, user = self.bot.boards.at(message.channel.id), str(message.author.id)
        if board is None or self.bot.user is None:
            return
        hall, game = self.bot.hall, board.table.game
        if not game.in_auction or game.seat_of(user) is None or message.is_system():
            return
        words = self.bot.servers.words(board.table.guild)
        # Typing @ offers the bot's role beside the bot, under the same name.
        role = message.guild.self_role if message.guild else None
        names = [one.id for one in (self.bot.user, role) if one]
        typed = read_bid(message.content, user, written(message), names, words)
        if typed is None or not self._repeats.is_new(message.id):
            return
        try:
            await board.landing()
            result = typed if isinstance(typed, Refusal) else await hall.play(board.table, typed)
        except Exception:
            self.bot.setup.pulse.failed()
            log.exception("A bid failed: %s", board.table)
            self._refuse(board, message, "unexpected")
            return
        if isinstance(result, Refusal):
            self._refuse(board, message, f"refusal-{result.why}", **result.details)
        else:
            await board.chatter.tick(message)

    @app_commands.command()
    async def bid(self, interaction: Interaction, amount: int) -> None:
        await self._landing(interaction)
        action = Bid(str(interaction.user.id), amount, written=written(interaction))
        await moves.command(interaction, action, moves.says(interaction, "said-bid", amount=amount))

    @app_commands.command(name="pass")
    async def pass_(self, interaction: Interaction) -> None:
        await self._landing(interaction)
        action = Pass(str(interaction.user.id), written=written(interaction))
        await moves.command(interaction, action, moves.says(interaction, "said-pass"))

    @button("bid")
    async def bid_clicked(self, interaction: Interaction, game: str, lot: str, amount: str) -> None:
        action = Bid(
            str(interaction.user.id), int(amount), lot=int(lot), written=written(interaction)
        )
        await moves.click(interaction, game, action)

    @button("pass")
    async def pass_clicked(self, interaction: Interaction, game: str, lot: str) -> None:
        action = Pass(str(interaction.user.id), int(lot), written(interaction))
        await moves.click(interaction, game, action)

    async def _landing(self, interaction: Interaction) -> None:
        if board := self.bot.boards.at(channel_of(interaction)):
            await board.landing()

    def _refuse(self, board: Board, message: discord.Message, key: str, /, **values: Value) -> None:
        words = self.bot.servers.words(board.table.guild)
        text = words.lines(f"**{plain(message.author.display_name)}**: {words(key, **values)}")
        board.chatter.refuse(message.author.id, text)
