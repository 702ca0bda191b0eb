"""In each story the throws begin with twelve seconds on the first thrower's clock."""

import pytest

from schimmel.game import engine
from schimmel.game.actions import (
    Leave,
    Remind,
    Reminded,
    Resume,
    Roll,
    ShownLate,
    SwitchAutoRoll,
    Tick,
)
from schimmel.game.refusal import Why
from schimmel.game.state import Ending
from schimmel.game.throwing import reminder_due
from tests.rigs.games import bidding, throwing


def thrower(play):
    return play.game.players[play.game.turn].id


def next_thrower(play):
    return play.game.players[play.game.thrower_of(len(play.game.throws) + 1)].id


def later(play, seconds):
    play.now += seconds
    return play


def seconds_left(play):
    return play.game.deadline - play.now


def changes_nothing(play, action):
    before = play.game
    return play.attempt(action) is before


@pytest.mark.parametrize("action", [Roll("1"), SwitchAutoRoll("1")])
def test_there_are_no_dice_during_the_auction(action):
    assert bidding().attempt(action).why is Why.NO_THROWS


def test_the_table_waits_only_for_a_thrower_who_throws_by_hand():
    play = throwing()
    assert engine.awaited(play.game) == [play.game.turn]
    assert engine.awaited(play.do(SwitchAutoRoll(thrower(play))).game) == []


def test_a_tick_before_the_deadline_changes_nothing():
    assert changes_nothing(later(throwing(), 11), Tick())


def test_a_reminder_is_due_once_at_half_time():
    play = throwing()
    assert reminder_due(play.game) == play.now + 6
    assert reminder_due(later(play, 6).do(Remind()).game) is None
    assert changes_nothing(later(play, 1), Remind())


def test_nobody_is_reminded_during_the_auction():
    assert reminder_due(bidding().game) is None


def test_nobody_is_reminded_on_auto_roll():
    play = throwing()
    assert reminder_due(play.do(SwitchAutoRoll(thrower(play))).game) is None


def test_nobody_is_reminded_when_the_time_for_all_throws_ends_with_their_turn():
    assert reminder_due(later(throwing(), 595).roll().game) is None


def test_half_a_turn_is_left_from_when_the_reminder_arrives():
    play = later(throwing(), 6).do(Remind())
    assert seconds_left(later(play, 4).do(Reminded(throw=0))) == 6


def test_a_reminders_receipt_does_nothing_for_a_later_turn():
    play = later(throwing().roll(), 6).do(Remind())
    assert changes_nothing(later(play, 4), Reminded(throw=0))


def test_a_reminders_receipt_does_nothing_once_the_turn_has_restarted():
    play = later(throwing(), 6).do(Remind(), Resume())
    assert changes_nothing(later(play, 10), Reminded(throw=0))


def test_a_turn_whose_board_came_late_starts_again():
    assert seconds_left(later(throwing(), 3).do(ShownLate(throw=0))) == 12


def test_a_late_board_does_nothing_for_a_later_turn():
    assert changes_nothing(later(throwing().roll(), 3), ShownLate(throw=0))


def test_a_late_board_leaves_half_a_turn_after_the_reminder():
    play = later(later(throwing(), 6).do(Remind()), 30).do(ShownLate(throw=0))
    assert play.game.deadline == play.now + 6


@pytest.mark.parametrize("action", [SwitchAutoRoll, Leave])
def test_the_turn_is_cut_short_only_if_its_own_thrower_hands_over_to_the_bot(action):
    play = later(throwing(), 2)
    assert seconds_left(play.do(action(next_thrower(play)))) == 10
    assert seconds_left(play.do(action(thrower(play)))) == 1.5


def test_a_missed_turn_is_thrown_and_switches_auto_roll_on():
    play = throwing()
    sleeper = play.game.turn
    game = play.expire().game
    assert len(game.throws) == 1
    assert game.players[sleeper].auto_roll


def test_roll_ends_auto_roll_at_any_time_without_throwing():
    play = throwing()
    user = next_thrower(play)
    game = play.do(SwitchAutoRoll(user), Roll(user)).game
    assert game.players[game.seat_of(user)].throws_by_hand
    assert game.throws == ()


def test_the_last_throw_starts_no_further_turn():
    play = throwing()
    while not play.game.over:
        deadline = play.game.deadline
        later(play, 1).roll()
    assert play.game.deadline == deadline


def test_the_game_is_thrown_out_when_the_last_person_leaves():
    play = throwing("12").do(Leave("1"))
    assert not play.game.over
    assert play.do(Leave("2")).game.ending is Ending.DESERTED


def test_an_outage_during_the_throws_loses_no_bids():
    assert not throwing().do(Resume(missed_messages=True)).game.interrupted


def test_a_late_board_gives_no_more_time_to_a_turn_that_the_bot_throws():
    play = throwing()
    play.do(SwitchAutoRoll(thrower(play)))
    assert changes_nothing(later(play, 1), ShownLate(0))


def test_a_throw_by_hand_stays_to_be_read_only_if_the_bots_follows_it():
    assert len(throwing().roll().roll().game.recent) == 1
    play = throwing()
    play.do(SwitchAutoRoll(next_thrower(play)))
    assert len(play.roll().expire().game.recent) == 2
