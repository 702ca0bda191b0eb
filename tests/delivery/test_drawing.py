"""When a board is drawn, and how often."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from schimmel.views import board


@pytest.fixture
async def drawings(club):
    """For each drawing from the throws on, whether it was of a move that is not stored yet."""
    await club.throws()
    table, draw, ahead = club.bot.hall.at(club.channel.id), board.board, []

    def noting(game, theme, now):
        ahead.append(game is not table.game)
        return draw(game, theme, now)

    with patch.object(board, "board", noting):
        yield ahead


async def test_each_throw_is_drawn_once_and_all_but_the_last_while_it_is_stored(club, drawings):
    table = club.bot.hall.at(club.channel.id)
    while club.game():
        await club.press(club.thrower(), "Roll")
    assert drawings == [True] * (len(table.game.throws) - 1) + [False]


async def test_another_move_is_drawn_only_when_it_is_shown(club, drawings):
    await club.press(club.players[0], "Auto-roll")
    assert drawings == [False]


async def test_a_throw_that_was_drawn_but_never_stored_does_not_show(club):
    await club.throws()
    club.bot.boards.at(club.channel.id).draw_ahead(replace(club.game(), pot=777))
    await club.press(club.players[0], "Auto-roll")
    assert f"{club.game().pot} in the pot" in club.board()


async def test_a_throws_board_is_drawn_anew_when_the_language_changes(club):
    await club.throws()
    await club.press(club.thrower(), "Roll")
    await club.slash(club.owner, "settings", language="de")
    await club.wait(2)
    assert "in the pot" not in club.board()
