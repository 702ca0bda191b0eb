"""The one owner of what a channel is told about its table."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from schimmel.clock import Alarm, Clock
from schimmel.delivery.answers import acknowledge
from schimmel.delivery.board import Board
from schimmel.delivery.channel import Channels
from schimmel.delivery.faults import DISCORD_FAULTS, is_temporary
from schimmel.delivery.pacer import Priority
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.game import engine
from schimmel.game.actions import Receipt, Remind, ShownLate
from schimmel.game.state import Game, Phase
from schimmel.settings import ServerSettings
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change, Table
from schimmel.views.calls import Call, calls
from schimmel.views.panel import Notice

log = logging.getLogger(__name__)

_CALL_AGAIN_AFTER = (1, 2, 4, 8, 15)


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

    def catch_up(self, among: Callable[[int], bool]) -> None:
        """On a new connection: whatever was being sent when the last one ended may be half done."""
        for table, board in self._boards.items():
            if among(table.guild):
                if board.message is None and table.game.gathering and not board.calls_due:
                    self._make_calls(board, None, table.game)
                self.clock.spawn(board.find_copies)
                board.refresh()

    async def answer(self, table: Table, interaction: discord.Interaction) -> None:
        """Answer a move that has counted: with the board, if that helps."""
        board = self._boards.get(table)
        if not (board and await board.answer(interaction)):
            await acknowledge(interaction)

    def _add(self, table: Table) -> Board:
        channel = self.channels.to(table.guild, table.channel)
        board = self._boards[table] = Board(
            table, channel, self.hall, self.database, self.settings, self.clock, self._done
        )
        return board

    def _done(self, table: Table) -> None:
        self._boards.pop(table, None)

    def _changed(self, change: Change) -> None:
        table, game = change.table, change.after
        if board := self._add(table) if change.before is None else self._boards.get(table):
            board.set_warnings()
            self._make_calls(board, change.before, game)
            if not (isinstance(change.action, Receipt) and game.phase is not Phase.SOLD):
                board.refresh(_priority(change))

    def _make_calls(self, board: Board, before: Game | None, game: Game) -> None:
        for call in calls(before, game, self.settings.theme(board.table.guild)):
            board.calls_due += 1
            self.clock.spawn(partial(self._call, board, game, call))

    async def _call(self, board: Board, game: Game, call: Call, tries: int = 0) -> None:
        """The board waits for this, so that a picture lands above it and a table's call first."""
        wait = None
        try:
            if notice := await self._notice(board, game, call):
                sent = await board.channel.send(notice, nonce=f"{game.id}-{call.scene or 'call'}")
                if call.scene or board.takes_replies:
                    board.move_below(sent)
        except DISCORD_FAULTS as error:
            log.warning("A call was not sent (%s): %s", error, board)
            if is_temporary(error) and not call.scene and tries < len(_CALL_AGAIN_AFTER):
                wait = _CALL_AGAIN_AFTER[tries]
        finally:
            if wait:
                self.clock.call_later(wait, partial(self._call, board, game, call, tries + 1))
            else:
                board.calls_due -= 1
                board.refresh()

    async def _notice(self, board: Board, game: Game, call: Call) -> Notice | None:
        channel, theme = board.channel, self.settings.theme(board.table.guild)
        if call.scene and channel.may("attach_files") and channel.has_room:
            picture = await self.pictures.scene(call.scene, game, theme)
            if picture and not board.superseded:
                return Notice(f"{call.caption}\n{picture.legend}".strip(), attachments=(picture,))
        return call.notice


def _priority(change: Change) -> Priority:
    game = change.after
    if isinstance(change.action, Remind):
        return Priority.CALL
    if isinstance(change.action, ShownLate):
        return Priority.IDLE_BOARD  # only its countdown has changed
    waited_for = (
        game.over or engine.awaited(game) or getattr(change.action, "by", "") in game.people
    )
    return Priority.BOARD if waited_for else Priority.IDLE_BOARD
