"""Keeps a board for each table, and tells the channel what each move calls for."""

from collections.abc import Callable

import discord

from schimmel.clock import Alarm, Clock
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change, Table
from schimmel.ui import herald
from schimmel.ui.board import Board
from schimmel.ui.live_message import BURIED
from schimmel.ui.look import Servers
from schimmel.ui.outlet import Outlets
from schimmel.ui.studio import Studio


class Boards:
    def __init__(
        self,
        hall: Hall,
        database: Database,
        servers: Servers,
        outlets: Outlets,
        studio: Studio,
        clock: Clock,
    ) -> None:
        self._hall = hall
        self._database = database
        self._servers = servers
        self._outlets = outlets
        self._studio = studio
        self._clock = clock
        self._boards: dict[Table, Board] = {}
        hall.listeners.append(self._changed)

    def of(self, table: Table) -> Board | None:
        """None once the board has shown the end, or lost its channel."""
        return self._boards.get(table)

    def at(self, channel: int) -> Board | None:
        table = self._hall.at(channel)
        return self.of(table) if table else None

    async def load(self, servers: Callable[[int], bool]) -> None:
        for table in self._hall.tables():
            self._add(table)
        for stored in await self._database.read(games.ended_unseen):
            if servers(stored.guild):
                self._add(Table(stored, Alarm(self._clock)))

    def refresh(self, servers: Callable[[int], bool]) -> None:
        for table, board in self._boards.items():
            if servers(table.guild):
                board.refresh()

    def show_endings(self, servers: Callable[[int], bool]) -> None:
        """Catch up on games that ended just before the bot stopped."""
        for table, board in self._boards.items():
            if table.game.over and servers(table.guild):
                board.refresh()

    def announce(self, change: Change, interaction: discord.Interaction | None = None) -> None:
        table = change.table
        look, outlet = self._servers.look(table.guild), self._outlets.to(table.guild, table.channel)
        calls = herald.calls(change, look)

        async def make_calls() -> None:
            for call in calls:
                await herald.announce(call, change.after, look, outlet, self._studio, interaction)
                if call.above_board and (board := self.of(table)):
                    board.bury(BURIED)
                    board.refresh()

        if calls:
            self._clock.spawn(make_calls)

    def _add(self, table: Table) -> Board:
        outlet = self._outlets.to(table.guild, table.channel)
        board = self._boards[table] = Board(
            table, outlet, self._hall, self._database, self._servers, self._clock, self._done
        )
        return board

    def _done(self, board: Board) -> None:
        self._boards.pop(board.table, None)

    def _changed(self, change: Change) -> None:
        board = self._add(change.table) if change.before is None else self.of(change.table)
        if board is None:
            return
        board.set_calls()
        if not change.answered:
            self.announce(change)
            board.refresh()
