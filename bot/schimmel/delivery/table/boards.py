"""The one owner of what a channel is told about its table."""

from collections.abc import Callable

import discord

from schimmel.delivery.answers import acknowledge
from schimmel.delivery.client.channel import Channels
from schimmel.delivery.table.board import Board, BoardParts
from schimmel.runtime.clock import Alarm
from schimmel.store import games
from schimmel.tables.table import Change, Table


class Boards:
    """Every change reaches it from the hall. A cog only offers an interaction to show it with."""

    def __init__(self, channels: Channels, parts: BoardParts) -> None:
        self._channels = channels
        self._parts = parts
        self._boards: dict[Table, Board] = {}  # with those of ended games that have yet to show
        parts.hall.listeners.append(self._table_changed)
        parts.hall.ask_before_deadlines(self._can_be_seen)

    def at(self, channel: int) -> Board | None:
        """Return the board of the live table in this channel."""
        table = self._parts.hall.at(channel)
        return None if table is None else self._boards.get(table)

    async def load(self, among: Callable[[int], bool]) -> None:
        """Take up the boards of the hall's tables, and of games whose end was never shown."""
        for table in self._parts.hall.tables():
            self._add(table)
        for stored in await self._parts.database.read(games.ended_unseen):
            if among(stored.guild):
                self._add(Table(stored, Alarm(self._parts.clock)))

    def forget(self, guild: int) -> None:
        self._boards = {table: one for table, one in self._boards.items() if table.guild != guild}

    def redraw(self, guild: int) -> None:
        """Show the same games anew, in case the server's settings make them look different."""
        for table, board in self._boards.items():
            if table.guild == guild:
                board.panel.subject_changed()

    def catch_up(self, among: Callable[[int], bool]) -> None:
        """Have these servers' boards recover from a lost connection, or from a restart."""
        for table, board in self._boards.items():
            if among(table.guild):
                board.catch_up()

    async def answer(self, table: Table, interaction: discord.Interaction) -> None:
        """Answer a move that has counted: with the board, if that helps."""
        board = self._boards.get(table)
        if board is None or not await board.panel.answer(interaction):
            await acknowledge(interaction)

    def _can_be_seen(self, table: Table) -> bool:
        board = self._boards.get(table)
        return board is not None and board.can_be_seen()

    def _add(self, table: Table) -> None:
        channel = self._channels.to(table.guild, table.channel)
        self._boards[table] = Board(table, channel, self._parts, on_done=self._remove)

    def _remove(self, table: Table) -> None:
        self._boards.pop(table, None)

    def _table_changed(self, change: Change) -> None:
        if change.before is None:
            self._add(change.table)
        if board := self._boards.get(change.table):
            board.table_changed(change)
