"""Coming and going once a game has begun: arriving, leaving, being barred and cancelling."""

from schimmel.game import engine, lobby
from schimmel.game.actions import Arrive, Bar, Bid, Cancel, Close, Leave
from schimmel.game.options import Options
from schimmel.game.refusal import Why
from schimmel.game.state import Ending, Phase
from tests.rigs.games import Play, bidding, in_lobby, throwing


def tournament_table():
    people = [("1", "Ada"), ("2", "Ben"), ("3", "Cem")]
    return Play(lobby.open_refereed(Options(ante=1), people, "secret", 0), "secret").show()


def test_a_tournament_table_waits_a_minute_unless_everyone_has_come_or_left():
    play = tournament_table().do(Arrive("1"), Leave("2"))
    assert play.game.deadline == 60
    assert play.do(Arrive("3")).game.deadline == 20


def test_after_that_minute_the_first_lot_gets_its_usual_clock():
    game = tournament_table().expire().game
    assert game.sales == ()
    assert game.deadline == 80


def test_arriving_twice_changes_nothing():
    play = tournament_table().do(Arrive("1"))
    before = play.game
    assert play.attempt(Arrive("1")) is before


def test_a_tournament_table_that_is_called_off_gives_the_stakes_back():
    game = tournament_table().do(Close(Ending.CALLED_OFF)).game
    assert game.phase is Phase.CANCELLED
    assert game.purses == (50, 50, 50)


def test_a_game_that_is_over_takes_no_move():
    assert throwing().finish().attempt(Leave("1")).why is Why.OVER


def test_nobody_leaves_twice():
    assert bidding().do(Leave("1")).attempt(Leave("1")).why is Why.LEFT


def test_a_barred_player_is_not_waited_for_and_cannot_move_until_that_is_taken_back():
    play = tournament_table().do(Bar("2", barred=True))
    assert engine.awaited(play.game) == [0, 2]
    assert play.attempt(Bid("2", 5)).why is Why.BARRED
    assert play.do(Bar("2", barred=False), Bid("2", 5)).game.lot.price == 5


def test_only_someone_with_a_seat_can_be_barred():
    assert tournament_table().attempt(Bar("9", barred=True)).why is Why.NOT_SEATED


def test_the_host_cancels_a_lobby_alone():
    assert in_lobby().do(Cancel("1")).game.ending is Ending.CALLED_OFF


def test_asking_twice_to_cancel_is_refused():
    assert bidding().do(Cancel("1")).attempt(Cancel("1")).why is Why.ASKED


def test_a_request_to_cancel_lapses_after_a_minute():
    play = bidding("12").do(Cancel("1"))
    play.now += 60
    assert not play.do(Cancel("2")).game.over
    assert play.do(Cancel("1")).game.over


def test_those_who_left_a_staked_game_can_vote_one_after_the_other():
    play = bidding().do(Leave("1"), Leave("2"), Cancel("1"), Cancel("2"), Cancel("3"))
    assert play.game.ending is Ending.CALLED_OFF
