"""Which changes redraw a board, and how urgently."""

from unittest.mock import Mock

import pytest

from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.table import board as boards
from schimmel.game.actions import Bid, Remind, Shown, Tick
from schimmel.tables.table import Change
from tests.rigs.games import among_computers, bidding, throwing


def change(game, action):
    return Change(Mock(), before=game, after=game, action=action)


@pytest.mark.parametrize("action", [Shown(0, 0), Remind()])
def test_a_receipt_or_a_reminder_does_not_redraw_the_board(action):
    assert not boards._changes_the_board(change(bidding().game, action))


def test_the_clocks_own_move_is_urgent_if_a_person_is_next_or_it_ends_the_game():
    assert boards._priority(change(throwing().game, Tick())) is Priority.BOARD
    assert boards._priority(change(throwing().finish().game, Tick())) is Priority.BOARD
    led_by_the_person = among_computers().do(Bid("1", 1)).game
    assert boards._priority(change(led_by_the_person, Tick())) is Priority.IDLE_BOARD
