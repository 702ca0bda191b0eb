"""Storing which message is the board, when the bot has time and when it has none."""

from unittest.mock import patch

import pytest

from schimmel.delivery.pacer import Pacer
from schimmel.store import games


@pytest.fixture
def crowded():
    with patch.object(Pacer, "crowded", new=True):
        yield


async def stored_board(club, channel=None):
    stored = await club.bot.database.read(games.last_in, (channel or club.channel).id)
    return stored.board


def shown_board(club, channel=None):
    (board,) = club.boards(channel)
    return board.id


async def test_a_board_that_moves_is_stored_at_once(club):
    await club.throws()
    await club.slash(club.thrower(), "roll")
    assert await stored_board(club) == shown_board(club)


async def test_a_busy_bot_stores_a_new_board_at_once(club, crowded):
    await club.slash(club.owner, "schimmel")
    assert await stored_board(club) == shown_board(club)


async def test_a_busy_bot_stores_moved_boards_together_half_a_second_after_the_first(club, crowded):
    other = club.guild.create_text_channel("other")
    await club.wait()
    await club.throws()
    await club.throws(channel=other)
    await club.wait(1)
    database = club.bot.database
    with patch.object(database, "write_unsynced", wraps=database.write_unsynced) as write:
        await club.slash(club.thrower(), "roll")
        await club.wait(0.3)
        await club.slash(club.thrower(channel=other), "roll", other)
        await club.wait(0.3)
    assert write.call_count == 1
    assert await stored_board(club) == shown_board(club)
    assert await stored_board(club, other) == shown_board(club, other)


async def test_a_move_that_waits_to_be_stored_does_not_outlast_the_game(club, crowded):
    await club.throws()
    await club.finish()
    await club.wait(5)
    assert await stored_board(club) is None


async def test_a_restart_finds_a_board_whose_move_was_not_stored(club, crowded):
    await club.throws()
    await club.slash(club.thrower(), "roll")
    assert await stored_board(club) != shown_board(club)
    await club.restart()
    await club.wait(5)
    assert await stored_board(club) == shown_board(club)
