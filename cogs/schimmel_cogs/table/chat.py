"""Moves typed in chat."""

import logging
from dataclasses import dataclass, replace

import discord

from schimmel.delivery.table.board import Board
from schimmel.game.actions import Bid, Pass, Roll
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.runtime.repeats import Repeats
from schimmel.runtime.telemetry import Telemetry
from schimmel.store.wallets import Owner
from schimmel.text.bids import read_move
from schimmel.views.panel import Notice
from schimmel.views.refusals import refused
from schimmel.views.theme import Theme
from schimmel_cogs.shared.cog import Cog, written_at
from schimmel_cogs.shared.nicknames import Nicknames
from schimmel_cogs.table.moves import TableCog

log = logging.getLogger(__name__)

_TypedMove = Bid | Pass | Roll | Refusal  # a refusal for what is nearly a bid, such as 12.5


@dataclass(eq=False)
class Chat(TableCog):
    telemetry: Telemetry
    repeats: Repeats
    nicknames: Nicknames

    @Cog.listener()
    async def on_chat_at_a_table(self, message: discord.Message) -> None:
        """Play a player's message if it is a move. Any message counts as a sign of life."""
        board = self.boards.at(message.channel.id)
        if board is None or message.guild is None or message.is_system():
            return
        game = board.table.game
        user = str(message.author.id)
        seat = game.seat_of(user)
        if game.phase is Phase.LOBBY or seat is None:
            return
        theme = self.settings.theme(message.guild.id)
        typed = read_move(
            message.content, user, written_at(message), ids_of_bot(message.guild), theme.words
        )
        if typed is not None and _suits_phase(typed, game) and self.repeats.is_new(message.id):
            notice = await self._play_or_apologise(board, message, typed, theme)
            if notice is not None:
                text = theme.words.lines(f"{theme.name(game, seat)}: {notice.text}")
                board.feedback.refuse(user, replace(notice, text=text))
        await self.hall.arrive(board.table, user)
        author = Owner(message.guild.id, user, message.author.display_name)
        await self.nicknames.note(author, board.table)

    async def _play_or_apologise(
        self, board: Board, message: discord.Message, typed: _TypedMove, theme: Theme
    ) -> Notice | None:
        """Do as `_play` does. After a bug, log it and return an apology."""
        try:
            return await self._play(board, message, typed, theme)
        except Exception:
            self.telemetry.failed()
            log.exception("A typed move failed: %s", board.table)
            return Notice(theme.words("unexpected"))

    async def _play(
        self, board: Board, message: discord.Message, typed: _TypedMove, theme: Theme
    ) -> Notice | None:
        """Make a typed move. Return what to tell its author, if anything."""
        user = str(message.author.id)
        await board.wait_for_new_lot()
        if isinstance(typed, Refusal):
            return _explain_unread(typed, user, board, theme)
        result = await self.hall.play(board.table, typed)
        if isinstance(result, Refusal):
            return refused(result, user, typed, board.table.game, theme)
        if not isinstance(typed, Roll):
            await board.feedback.tick(message)
        return None


def ids_of_bot(guild: discord.Guild) -> list[int]:
    """Return the ids that mention the bot. Typing @ offers its role too, under the same name."""
    return [mentioned.id for mentioned in (guild.me, guild.self_role) if mentioned]


def _suits_phase(typed: _TypedMove, game: Game) -> bool:
    """Return whether this can be meant as a move now. After the auction, a number is chat again."""
    return game.in_auction or isinstance(typed, Roll)


def _explain_unread(refusal: Refusal, user: str, board: Board, theme: Theme) -> Notice | None:
    """Say why a message was not read as a bid.

    A question such as "7?" may be mere chat. So it gets a hint only once, and only when there is
    a bid to offer. Otherwise, return None.
    """
    notice = refused(refusal, user, None, board.table.game, theme)
    if refusal.why is not Why.UNSURE:
        return notice
    if notice.buttons and board.feedback.claim_hint(user):
        return notice
    return None
