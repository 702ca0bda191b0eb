from schimmel.game import engine, gathering, lobby, throwing
from schimmel.game.actions import Arrive, Bid, Close, Pass, Resume, SwitchAutoRoll
from schimmel.game.options import Options
from schimmel.game.state import Ending, Phase
from tests.rigs import games

LONG = Resume(away_seconds=61)


def tournament_table():
    people = [(user, user) for user in "123"]
    game = lobby.open_refereed(Options(friendly=True), people, "secret", 0)
    return games.Play(game, "secret").show().do(*map(Arrive, "123"))


def at_the_throws():
    play = tournament_table()
    for lot in range(5):
        play.sell(lot % 3, 10)
    return play


def test_only_a_tournament_table_and_only_after_more_than_a_minute_waits_for_its_players():
    assert not games.bidding().do(LONG).game.gathering
    assert not tournament_table().do(Resume(away_seconds=60)).game.gathering
    game = tournament_table().do(LONG).game
    assert (gathering.awaited(game), game.deadline) == ([0, 1, 2], 180)


def test_a_throw_by_the_first_one_back_starts_no_clock_for_the_next():
    play = at_the_throws().do(LONG)
    waits_until = play.game.deadline
    play.roll()
    assert play.game.deadline == waits_until == play.now + 180
    assert throwing.reminder_due(play.game) is None


def test_the_turn_has_its_whole_clock_once_the_last_is_back():
    play = at_the_throws().do(LONG)
    play.now += 100
    play.do(*map(Arrive, "123"))
    assert (play.game.gathering, play.game.deadline) == (False, play.now + 12)


def test_when_the_wait_ends_the_turn_only_begins():
    play = at_the_throws().do(LONG).expire()
    assert (play.game.throws, play.game.deadline) == ((), play.now + 12)


def test_the_wait_does_not_use_up_the_time_for_the_throws():
    play = at_the_throws()
    play.now += 900
    play.do(LONG).expire()
    assert play.game.limit - play.now >= 600


def test_someone_on_auto_roll_is_not_waited_for():
    play = at_the_throws().do(SwitchAutoRoll("2"), LONG)
    assert gathering.awaited(play.game) == [0, 2]


def test_the_next_lot_waits_for_a_leader_who_is_not_back():
    play = tournament_table().do(Bid("1", 5), LONG, Pass("2"), Pass("3"))
    assert (play.game.phase, play.game.deadline) == (Phase.SOLD, 180)
    assert play.do(Arrive("1")).game.deadline == 2


def test_the_pause_between_two_lots_waits_too():
    play = tournament_table().do(Bid("1", 5), Pass("2"), Pass("3"), LONG)
    assert play.game.deadline == 180


def test_while_it_gathers_the_table_waits_for_all_who_are_not_back_and_not_for_the_thrower():
    play = at_the_throws().do(LONG)
    thrower = play.game.turn
    play.do(Arrive(play.game.players[thrower].id))
    assert engine.awaited(play.game) == [seat for seat in range(3) if seat != thrower]


def test_a_table_that_is_closed_sells_the_open_lot_to_its_leader_and_is_played_out():
    game = tournament_table().do(Bid("2", 7), Close(Ending.OUT_OF_TIME)).game
    assert (game.sales[0].buyer, game.sales[0].price) == (1, 7)
    assert game.phase is Phase.FINISHED
