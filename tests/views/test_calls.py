from dataclasses import replace

from schimmel.game.actions import Bid
from schimmel.game.state import Evening, Phase
from schimmel.views.calls import Scene, calls
from tests.rigs.games import bidding, in_lobby, throwing, with_player
from tests.rigs.reading import ENGLISH, seen


def scenes(before, game):
    return [call.scene for call in calls(before, game, ENGLISH)]


def test_the_auction_calls_its_players_and_shows_the_seal():
    game = bidding().game
    (call,) = calls(in_lobby().game, game, ENGLISH)
    assert call.notice.mention == ("1", "2", "3")
    assert call.notice.text.endswith(game.commitment[:32])


def test_a_table_that_opens_in_the_auction_calls_only_those_who_are_there():
    game = with_player(with_player(bidding().game, 0, left=True), 1, id="erased:1")
    (call,) = calls(None, game, ENGLISH)
    assert call.notice.mention == ("3",)


def test_those_who_have_all_pressed_play_again_are_not_mentioned():
    game = replace(bidding().game, evening=Evening("first", scores=(), invited=("1", "2", "3")))
    (call,) = calls(in_lobby().game, game, ENGLISH)
    assert call.notice.mention == ()
    assert call.notice.text.startswith("The auction begins!")


def test_ordinary_moves_bring_no_call():
    assert scenes(None, in_lobby().game) == []
    assert scenes(bidding().game, bidding().do(Bid("1", 4)).game) == []
    assert scenes(throwing().game, throwing().roll().game) == []
    assert scenes(None, throwing().game) == []


def test_the_cards_come_up_with_a_picture_or_else_a_list():
    game = throwing().game
    (call,) = calls(replace(game, phase=Phase.SOLD), game, ENGLISH)
    assert call.scene is Scene.CARDS
    assert seen(call.notice.text).splitlines()[1].endswith(": player 1, for 10")


def test_the_inn_gets_its_picture_once():
    closed = throwing().game
    opened = replace(closed, inn_open=True)
    assert scenes(closed, opened) == [Scene.INN]
    assert scenes(opened, opened) == []


def test_the_end_gets_the_chart():
    assert scenes(throwing().game, throwing().finish().game) == [Scene.END]


def test_a_reminder_mentions_the_thrower_and_is_wanted_until_they_throw():
    play = throwing()
    reminded = replace(play.game, reminded=True)
    (call,) = calls(play.game, reminded, ENGLISH)
    assert call.notice.mention == (reminded.players[reminded.turn].id,)
    assert calls(reminded, reminded, ENGLISH) == []
    assert call.is_wanted(reminded)
    assert not call.is_wanted(replace(play.roll().game, reminded=True))
    assert not call.is_wanted(replace(reminded, phase=Phase.CANCELLED))


def test_a_lobby_calls_those_who_are_missing_once_and_until_it_starts():
    evening = Evening("first", scores=(), invited=("1", "2"))
    game = replace(in_lobby("1").game, evening=evening)
    (call,) = calls(None, game, ENGLISH)
    assert call.notice.mention == ("2",)
    assert calls(game, game, ENGLISH) == []
    assert not call.is_wanted(replace(game, phase=Phase.BIDDING))


def test_a_later_game_of_an_evening_has_only_the_cards_picture_and_explains_none():
    first = throwing().game
    later = replace(first, evening=Evening("first", scores=(), invited=()))
    assert scenes(later, replace(later, inn_open=True)) == []
    assert scenes(later, replace(later, phase=Phase.FINISHED)) == []
    for game, explained in ((first, 5), (later, 0)):
        (call,) = calls(replace(game, phase=Phase.SOLD), game, ENGLISH)
        assert (call.scene, call.caption.count("holder ")) == (Scene.CARDS, explained)


def test_a_table_that_is_past_its_lobby_asks_nobody_for_another_game():
    evening = Evening("first", scores=(), invited=("1", "9"))
    (call,) = calls(None, replace(bidding().game, evening=evening), ENGLISH)
    assert "The auction begins!" in call.notice.text


def test_players_are_called_back_once_and_only_if_the_table_waits_for_them():
    before = bidding().game
    recalled = replace(before, recalls=1, gathering=True)
    (call,) = calls(before, recalled, ENGLISH)
    assert "I am back" in call.notice.text
    assert calls(recalled, recalled, ENGLISH) == []
    assert calls(before, replace(recalled, gathering=False), ENGLISH) == []


def test_the_silent_are_reminded_of_the_first_lot_once():
    before = bidding().game
    reminded = replace(before, reminded=True)
    assert len(calls(before, reminded, ENGLISH)) == 1
    assert calls(reminded, reminded, ENGLISH) == []
