"""Moves typed in chat."""

import logging
from dataclasses import dataclass, replace

import discord

from schimmel.delivery.board import Board
from schimmel.game.actions import Bid, Pass, Roll
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Phase
from schimmel.repeats import Repeats
from schimmel.telemetry import Telemetry
from schimmel.text.bids import read_move
from schimmel.views.panel import Notice
from schimmel.views.refusals import refused
from schimmel_cogs.cog import Cog, written
from schimmel_cogs.moves import TableCog

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Chat(TableCog):
    telemetry: Telemetry
    repeats: Repeats

    @Cog.listener()
    async def on_chat_at_a_table(self, message: discord.Message) -> None:
        board, user = self.boards.at(message.channel.id), str(message.author.id)
        if board is None or message.guild is None or message.is_system():
            return
        game, theme = board.table.game, self.settings.theme(message.guild.id)
        if game.phase is Phase.LOBBY or (seat := game.seat_of(user)) is None:
            return
        # Typing @ offers the bot's role beside the bot, under the same name.
        names = [one.id for one in (message.guild.me, message.guild.self_role) if one]
        typed = read_move(message.content, user, written(message), names, theme.words)
        # Once the cards are up, a number is chat again.
        if (
            typed
            and (game.in_auction or isinstance(typed, Roll))
            and self.repeats.is_new(message.id)
        ):
            try:
                notice = await self._play(board, message, typed)
            except Exception:
                self.telemetry.failed()
                log.exception("A typed move failed: %s", board.table)
                notice = Notice(theme.words("unexpected"))
            if notice:
                text = theme.words.lines(f"{theme.name(game, seat)}: {notice.text}")
                board.feedback.refuse(user, replace(notice, text=text))
        await self.hall.arrive(board.table, user)

    async def _play(
        self, board: Board, message: discord.Message, typed: Bid | Pass | Roll | Refusal
    ) -> Notice | None:
        user, theme = str(message.author.id), self.settings.theme(board.table.guild)
        await board.wait_for_new_lot()
        move = None if isinstance(typed, Refusal) else typed
        result = await self.hall.play(board.table, move) if move else typed
        if not isinstance(result, Refusal):
            if not isinstance(move, Roll):
                await board.feedback.tick(message)
            return None
        notice = refused(result, user, move, board.table.game, theme)
        if result.why is Why.UNSURE:
            if user in board.feedback.hinted or not notice.buttons:
                return None
            board.feedback.hinted.add(user)
        return notice
