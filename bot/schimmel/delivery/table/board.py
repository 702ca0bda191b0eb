"""One table's board in its channel: the subject of a live panel."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from schimmel.delivery.client.channel import Channel
from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.panel.live_panel import LivePanel
from schimmel.delivery.panel.subject import Needs
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.delivery.table.bid_feedback import BidFeedback
from schimmel.delivery.table.countdown import Countdown
from schimmel.delivery.table.mentions import Mentions
from schimmel.delivery.table.receipts import Receipts
from schimmel.game import engine, lobby
from schimmel.game.actions import DealIn, Remind, Reminded, Shown, ShownLate, Tried
from schimmel.game.state import Game, Phase
from schimmel.runtime.clock import Clock
from schimmel.settings import ServerSettings
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change, Table
from schimmel.views import board
from schimmel.views.calls import Call, calls, may_have_a_call
from schimmel.views.panel import Panel

_RESULT_OWED_FOR_SECONDS = 30 * 86400  # to a channel that has shut the bot out


@dataclass(frozen=True, slots=True)
class BoardParts:
    """The parts of the bot that every board works with."""

    hall: Hall
    database: Database
    settings: ServerSettings
    pictures: PictureQueue
    clock: Clock


class Board:
    def __init__(
        self, table: Table, channel: Channel, parts: BoardParts, on_done: Callable[[Table], object]
    ) -> None:
        """`on_done` is called when the board has shown all that it ever will."""
        self.table = table
        self.feedback = BidFeedback(channel, parts.clock)
        self._channel = channel
        self._parts = parts
        self._on_done = on_done
        self.panel = LivePanel(self, channel, parts.clock, table.stored.board)
        self._mentions = Mentions(self, channel, parts.pictures, parts.clock)
        self._ever_posted = table.stored.board is not None
        self._superseded = False
        self._receipts = Receipts(table, parts.hall, parts.clock)
        self._countdown = Countdown(parts.clock, self._redraw_if_there_is_room)

    def __str__(self) -> str:
        return str(self.table)

    def table_changed(self, change: Change) -> None:
        self._countdown.follow(change.after)
        self._mentions.clear_away()
        if may_have_a_call(change.before, change.after):
            self._make_calls(change.before, change.after)
        if _changes_the_board(change):
            self.panel.subject_changed(_priority(change))

    def catch_up(self) -> None:
        """Finish whatever was half done when the last connection, or process, ended."""
        game = self.table.game
        is_new = game.gathering or game.phase is Phase.LOBBY
        if is_new and not self._ever_posted and not self._mentions.board_must_wait:
            self._make_calls(None, game)
        self.panel.find_copies()
        self.panel.try_again()

    def can_be_seen(self) -> bool:
        """Return whether the channel shows the lot, the bid or the turn that the table is at."""
        if self.panel.state.message is None:
            self._receipts.board_is_gone()
        return self._receipts.are_up_to_date

    async def wait_for_new_lot(self) -> None:
        """Hold a bid back, briefly, if its lot's board is on its way."""
        await self._receipts.wait_for_new_lot(lambda: bool(self.panel.state.writes_under_way))

    # From here to `wait_is_over` it is the panel's `Subject`, and its mentions' `ItsBoard`.

    @property
    def id(self) -> str:
        return self.table.game.id

    def needs(self) -> Needs:
        game = self.table.game
        return Needs(
            awaited=bool(engine.awaited(game)),
            ended=game.over,
            superseded=self.is_superseded(),
            takes_replies=self._takes_replies(),
            waits_for_a_message=self._mentions.board_must_wait,
            # Within an evening, the call to play again tells those whom it concerns.
            aloud=lobby.is_a_new_table(game) and not self._ever_posted,
        )

    def snapshot(self) -> Game:
        return self.table.game

    def draw(self, snapshot: Game) -> Panel:
        theme = self._parts.settings.theme(self.table.guild)
        return board.board(snapshot, theme, self._parts.clock.now())

    async def posted_as(self, message: int) -> None:
        self._ever_posted = True
        await self._store_message(message)

    async def has_shown(self, snapshot: Game, at: float) -> None:
        await self._receipts.has_shown(snapshot, at)

    async def nothing_to_send(self) -> None:
        game = self.table.game
        is_forgotten = self._parts.clock.now() > game.moved_at + _RESULT_OWED_FOR_SECONDS
        if game.over and (is_forgotten or not self.panel.still_owed):
            await self._retire()

    async def channel_is_gone(self) -> None:
        await self._retire()
        await self._parts.hall.abandon(self.table)

    def is_superseded(self) -> bool:
        if self._parts.hall.at(self.table.channel) not in (None, self.table):
            self._superseded = True  # for good: the next game may be over before this has shown
        return self._superseded

    async def call_landed(self, call: Call, message: int) -> None:
        """Start a reminder's half turn. Go below a picture, and below a call if it takes bids."""
        if call.reminds_of is not None:
            await self._parts.hall.play(self.table, Reminded(call.reminds_of))
        elif call.scene is not None or self._takes_replies():
            self.panel.move_below(message)

    def wait_is_over(self) -> None:
        self.panel.wake(Priority.BOARD)

    async def _retire(self) -> None:
        self._on_done(self.table)
        self.panel.close()
        self.feedback.close()
        await self._store_message(None)

    async def _store_message(self, message: int | None) -> None:
        """If this write is lost, a restart finds the board in the chat."""
        with suppress(StorageError):
            await self._parts.database.write_unsynced(
                games.set_board, self.table.guild, self.id, message
            )

    def _takes_replies(self) -> bool:
        return self.table.game.in_auction and not self._parts.settings.reads_chat

    def _make_calls(self, before: Game | None, game: Game) -> None:
        theme = self._parts.settings.theme(self.table.guild)
        for call in calls(before, game, theme):
            self._mentions.send(call, game, theme)

    def _redraw_if_there_is_room(self) -> None:
        if self._channel.has_room and self._channel.gate.free:
            self.panel.subject_changed(Priority.DECORATION)


def _changes_the_board(change: Change) -> bool:
    """Return False for what no board shows, and for a receipt that starts a clock which shows."""
    if isinstance(change.action, Shown | Remind | Reminded):
        return change.after.phase is Phase.SOLD
    return not isinstance(change.action, Tried | DealIn)


def _priority(change: Change) -> Priority:
    game = change.after
    if isinstance(change.action, ShownLate):
        return Priority.IDLE_BOARD  # only its countdown has changed
    if game.over or engine.awaited(game):
        return Priority.BOARD
    by_a_person = getattr(change.action, "by", None) in game.people
    return Priority.BOARD if by_a_person else Priority.IDLE_BOARD
