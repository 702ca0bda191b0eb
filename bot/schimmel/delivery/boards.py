"""The one owner of what a channel is told about its table."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from schimmel.clock import Alarm, Clock
from schimmel.delivery.board import Board
from schimmel.delivery.channel import Channels
from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.delivery.placement import SCREEN, Offer
from schimmel.game.state import Game
from schimmel.settings import ServerSettings
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change, Table
from schimmel.views.calls import Call, calls

log = logging.getLogger(__name__)


@dataclass
class Boards:
    """Every change reaches it from the hall. A cog only offers an interaction to show it with."""

    hall: Hall
    database: Database
    settings: ServerSettings
    channels: Channels
    pictures: PictureQueue
    clock: Clock
    _boards: dict[Table, Board] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.hall.listeners.append(self._changed)

    def at(self, channel: int) -> Board | None:
        table = self.hall.at(channel)
        return self._boards.get(table) if table else None

    async def load(self, among: Callable[[int], bool]) -> None:
        for table in self.hall.tables():
            self._add(table)
        for stored in await self.database.read(games.ended_unseen):
            if among(stored.guild):
                self._add(Table(stored, Alarm(self.clock)))

    def refresh(self, among: Callable[[int], bool]) -> None:
        for table, board in self._boards.items():
            if among(table.guild):
                board.refresh()

    async def answer(
        self, table: Table, interaction: discord.Interaction, caption: str = "", below: bool = False
    ) -> None:
        """Answer a move: with the board if that helps, or else with its caption."""
        board, clicked = self._boards.get(table), interaction.message
        on_board = board and clicked and clicked.id == board.message
        offer = Offer.ON_PANEL if on_board else Offer.BELOW if below else None
        if board and offer and await board.answer(interaction, offer):
            return
        await (
            interaction.response.send_message(caption) if caption else interaction.response.defer()
        )

    def _add(self, table: Table) -> Board:
        channel = self.channels.to(table.guild, table.channel)
        board = self._boards[table] = Board(
            table, channel, self.hall, self.database, self.settings, self.clock, self._done
        )
        return board

    def _done(self, table: Table) -> None:
        self._boards.pop(table, None)

    def _changed(self, change: Change) -> None:
        table = change.table
        if board := self._add(table) if change.before is None else self._boards.get(table):
            board.set_warnings()
            if due := calls(change.before, change.after, self.settings.theme(table.guild)):
                self.clock.spawn(partial(self._call, board, change.after, due))
            board.refresh()

    async def _call(self, board: Board, game: Game, due: list[Call]) -> None:
        channel, theme = board.channel, self.settings.theme(board.table.guild)
        for call in due:
            picture = None
            if call.scene and channel.may("attach_files") and channel.pacer.spare:
                picture = await self.pictures.scene(call.scene, game, theme)
            try:
                if call.mention or picture:
                    await channel.say(call.text, call.mention, [picture] if picture else [])
            except DISCORD_FAULTS as error:
                log.warning("A call was not sent (%s): %s", error, board)
            if call.above_board:
                board.depth += SCREEN
                board.refresh()
