"""Bids and passes: typed in chat, by command, or by button."""

import logging
from dataclasses import dataclass

import discord
from discord import Interaction, app_commands

from schimmel.delivery.board import Board
from schimmel.game.actions import Bid, Pass
from schimmel.game.refusal import Refusal
from schimmel.repeats import Repeats
from schimmel.telemetry import Telemetry
from schimmel.text.bids import read_bid
from schimmel.text.catalogue import Value
from schimmel.text.markup import plain
from schimmel.views import clicks
from schimmel_cogs.cog import Cog, button, channel_of, written
from schimmel_cogs.moves import TableCog, says

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Bids(TableCog):
    telemetry: Telemetry
    repeats: Repeats

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        board, user = self.boards.at(message.channel.id), str(message.author.id)
        if board is None or message.guild is None:
            return
        hall, game = self.hall, board.table.game
        if not game.in_auction or game.seat_of(user) is None or message.is_system():
            return
        words = self.settings.words(board.table.guild)
        # Typing @ offers the bot's role beside the bot, under the same name.
        role = message.guild.self_role
        names = [one.id for one in (message.guild.me, role) if one]
        typed = read_bid(message.content, user, written(message), names, words)
        if typed is None or not self.repeats.is_new(message.id):
            return
        try:
            await board.landing()
            result = typed if isinstance(typed, Refusal) else await hall.play(board.table, typed)
        except Exception:
            self.telemetry.failed()
            log.exception("A bid failed: %s", board.table)
            self._refuse(board, message, "unexpected")
            return
        if isinstance(result, Refusal):
            self._refuse(board, message, f"refusal-{result.why}", **result.details)
        else:
            await board.feedback.tick(message)

    @app_commands.command()
    async def bid(self, interaction: Interaction, amount: int) -> None:
        await self._landing(interaction)
        action = Bid(str(interaction.user.id), amount, written=written(interaction))
        await self.move(interaction, action, caption=says(interaction, "said-bid", amount=amount))

    @app_commands.command(name="pass")
    async def pass_(self, interaction: Interaction) -> None:
        await self._landing(interaction)
        action = Pass(str(interaction.user.id), written=written(interaction))
        await self.move(interaction, action, caption=says(interaction, "said-pass"))

    @button
    async def bid_clicked(self, interaction: Interaction, click: clicks.Bid) -> None:
        action = Bid(
            str(interaction.user.id), click.amount, lot=click.lot, written=written(interaction)
        )
        await self.move(interaction, action, click.game)

    @button
    async def pass_clicked(self, interaction: Interaction, click: clicks.Pass) -> None:
        action = Pass(str(interaction.user.id), click.lot, written(interaction))
        await self.move(interaction, action, click.game)

    async def _landing(self, interaction: Interaction) -> None:
        if board := self.boards.at(channel_of(interaction)):
            await board.landing()

    def _refuse(self, board: Board, message: discord.Message, key: str, /, **values: Value) -> None:
        words = self.settings.words(board.table.guild)
        text = words.lines(f"**{plain(message.author.display_name)}**: {words(key, **values)}")
        board.feedback.refuse(message.author.id, text)
