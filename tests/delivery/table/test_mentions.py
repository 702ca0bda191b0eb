"""The calls beside a board, with a channel that only notes what it is given."""

from unittest.mock import AsyncMock, Mock

import pytest

from schimmel.delivery.table.mentions import Mentions
from schimmel.runtime.clock import ManualClock
from schimmel.views.calls import Call, Scene
from schimmel.views.panel import Notice
from tests.rigs.channel import RecordingChannel
from tests.rigs.errors import http_error
from tests.rigs.games import throwing
from tests.rigs.reading import ENGLISH

GAME = throwing().game
NOTICE = Notice("Your turn")


class Stage:
    def __init__(self):
        self.clock = ManualClock(0)
        self.wanted = True
        self.owner = Mock(call_landed=AsyncMock(), is_superseded=lambda: False)
        self.channel = RecordingChannel(self.clock)
        self.pictures = AsyncMock()
        self.pictures.scene.return_value = None
        self.caller = Mentions(self.owner, self.channel, self.pictures, self.clock)

    def send(self, **parts):
        call = Call(notice=NOTICE, is_wanted=lambda game: self.wanted, **parts)
        self.caller.send(call, GAME, ENGLISH)


@pytest.fixture
def stage():
    return Stage()


async def test_the_board_waits_for_a_call_that_stays_and_not_for_one_that_passes(stage):
    stage.send(passing=True)
    assert not stage.caller.board_must_wait
    stage.send()
    assert stage.caller.board_must_wait
    await stage.clock.advance()
    assert not stage.caller.board_must_wait


async def test_the_board_waits_longer_for_a_mention_than_for_a_picture(stage):
    stage.channel.while_sending.side_effect = http_error(500)
    stage.send()
    await stage.clock.advance(29)
    assert stage.caller.board_must_wait
    await stage.clock.advance(1)
    assert not stage.caller.board_must_wait


async def test_a_passing_call_is_deleted_when_its_moment_is_over(stage):
    stage.send(passing=True)
    await stage.clock.advance()
    stage.wanted = False
    stage.caller.clear_away()
    assert stage.channel.discarded == [1]


async def test_a_call_that_is_no_longer_wanted_does_not_queue(stage):
    stage.send()
    stage.wanted = False
    await stage.clock.advance()
    stage.channel.while_queueing.assert_not_called()


async def test_a_call_is_dropped_if_the_player_moves_while_it_queues(stage):
    def the_player_moves():
        stage.wanted = False

    stage.channel.while_queueing.side_effect = the_player_moves
    stage.send()
    await stage.clock.advance()
    assert stage.channel.sent == []


async def test_words_go_first_and_get_their_picture_once_they_have_landed(stage):
    stage.channel.while_sending.side_effect = [http_error(500), None]
    stage.send(scene=Scene.CARDS)
    await stage.clock.advance()
    stage.pictures.scene.assert_not_awaited()
    await stage.clock.advance(5)
    assert stage.channel.sent == [NOTICE]
    stage.pictures.scene.assert_awaited_once()
