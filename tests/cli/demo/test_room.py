from dataclasses import replace

import pytest

from schimmel.cli.demo.room import waits_for
from tests.rigs.games import bidding, in_lobby, throwing


def test_a_lobby_waits_for_no_move():
    assert not waits_for(in_lobby().game, "1")


def test_a_lot_waits_for_bids_once_it_has_been_shown():
    shown = bidding().game
    unseen = replace(shown, lot=replace(shown.lot, shown=None))
    assert waits_for(shown, "1")
    assert not waits_for(unseen, "1")


def test_the_throws_wait_for_the_thrower_alone():
    game = throwing().game
    awaited = [player for player in game.players if waits_for(game, player.id)]
    assert awaited == [game.players[game.turn]]


async def test_a_disabled_button_cannot_be_pressed(club):
    await club.say(club.owner, "hello")
    (message,) = club.messages(club.channel)
    message.components = [{"label": "Start", "custom_id": "start", "disabled": True}]
    with pytest.raises(LookupError, match="no button 'Start'"):
        await club.press(club.owner, "Start")


async def test_no_move_is_made_where_none_is_awaited(club):
    await club.play_for(club.owner, club.channel)
    assert club.messages(club.channel) == []
    await club.auction()
    before = club.messages(club.channel)
    await club.play_for(club.owner, club.channel)
    assert club.messages(club.channel) == before


async def test_a_bid_is_made_as_a_computer_would(club):
    await club.auction()
    for player in club.players:
        await club.play_for(player, club.channel)
    assert " bids " in club.board()


async def test_the_thrower_throws(club):
    await club.throws()
    await club.play_for(club.thrower(), club.channel)
    assert " throws " in club.board()
