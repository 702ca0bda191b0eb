"""A board's receipts and urgency, with a hall and a channel that only note what they are given."""

from unittest.mock import AsyncMock, Mock

import pytest

from schimmel.clock import ManualClock
from schimmel.delivery import board as boards
from schimmel.delivery.board import Board
from schimmel.delivery.pacer import Priority
from schimmel.game.actions import Bid, Remind, Shown, ShownLate, Tick
from schimmel.game.refusal import Why, refuse
from schimmel.store.database import StorageError
from schimmel.tables.table import Change
from tests.rigs.games import among_computers, bidding, throwing


def board_of(game, *, seconds_later=0, crowded=False):
    """Return it, and its parts."""
    parts = Mock(clock=ManualClock(game.moved_at + seconds_later))
    parts.hall.play = AsyncMock()
    parts.bookmarks.store = AsyncMock()
    channel = Mock(pacer=Mock(crowded=crowded))
    return Board(Mock(game=game), channel, parts, on_done=Mock()), parts


async def receipts(game, seconds_later):
    board, parts = board_of(game, seconds_later=seconds_later)
    await board.has_shown(game, at=0)
    return [call.args[1] for call in parts.hall.play.await_args_list]


def change(game, action):
    return Change(Mock(), before=game, after=game, action=action)


async def test_a_turn_is_late_after_one_second_and_a_bid_after_three():
    turn = throwing().game
    bid = bidding().do(Bid("1", 3)).game
    assert await receipts(turn, seconds_later=0.5) == []
    assert await receipts(turn, seconds_later=2) == [ShownLate(0)]
    assert await receipts(bid, seconds_later=2) == []
    assert await receipts(bid, seconds_later=4) == [ShownLate(0)]


async def test_a_lots_receipt_is_repeated_only_if_it_could_not_be_stored():
    unshown = bidding().do(Bid("1", 3)).expire().expire().game
    board, parts = board_of(unshown)
    parts.hall.play.return_value = refuse(Why.OVER)
    await board.has_shown(unshown, at=0)
    parts.hall.play.return_value = refuse(Why.STORAGE)
    with pytest.raises(StorageError):
        await board.has_shown(unshown, at=0)


@pytest.mark.parametrize("action", [Shown(0, 0), Remind()])
def test_a_receipt_or_a_reminder_does_not_redraw_the_board(action):
    assert not boards._changes_the_board(change(bidding().game, action))


def test_the_clocks_own_move_is_urgent_if_a_person_is_next_or_it_ends_the_game():
    assert boards._priority(change(throwing().game, Tick())) is Priority.BOARD
    assert boards._priority(change(throwing().finish().game, Tick())) is Priority.BOARD
    led_by_the_person = among_computers().do(Bid("1", 1)).game
    assert boards._priority(change(led_by_the_person, Tick())) is Priority.IDLE_BOARD
