import pytest

from schimmel.game import auction, computer, engine
from schimmel.game.actions import (
    AddComputer,
    Bid,
    DealIn,
    Leave,
    Pass,
    Reckoning,
    Resume,
    Shown,
    ShownLate,
    Start,
    Tried,
)
from schimmel.game.options import Pace
from schimmel.game.pieces import Card
from schimmel.game.refusal import Why, refuse
from schimmel.game.state import Ending, Phase, Sale
from schimmel.game.variants import Auction
from tests.rigs.games import bidding, in_lobby, throwing


def test_a_lot_is_sold_at_once_when_the_others_pass():
    game = bidding().do(Bid("1", 5), Bid("2", 8), Pass("1"), Pass("3")).game
    assert (game.sales, game.purses, game.pot) == ((Sale(1, 8),), (50, 42, 50), 8)


def test_a_lot_is_sold_at_once_when_nobody_can_outbid():
    assert bidding().do(Bid("2", 0, Reckoning.ALL_IN)).game.sales == (Sale(1, 50),)


def test_a_pass_ends_when_that_player_bids_again():
    game = bidding().do(Pass("1"), Bid("2", 3), Bid("1", 2, Reckoning.MORE), Bid("2", 6)).game
    assert (game.phase, game.lot.passed) == (Phase.BIDDING, ())


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (Bid("1", 9), refuse(Why.LEADING, amount=5)),
        (Pass("1"), refuse(Why.LEADING, amount=5)),
        (Bid("2", 5), refuse(Why.TOO_LOW, least=6)),
        (Bid("2", -5), refuse(Why.TOO_LOW, least=6)),
        (Bid("2", 41), refuse(Why.TOO_HIGH, most=40)),
        (Bid("9", 7), refuse(Why.NOT_SEATED)),
        (Bid("2", 7, lot=0), refuse(Why.LATE)),
        (Bid("2", 7, written=1.9), refuse(Why.LATE)),
    ],
)
def test_bids_that_do_not_count(action, refusal):
    assert bidding().sell(1, 10).do(Bid("1", 5)).attempt(action) == refusal


def test_a_bid_after_the_gavel_never_lands_on_the_next_lot():
    play = bidding().do(Bid("1", 5)).expire()
    assert play.attempt(Bid("2", 6)).why is Why.LATE
    assert play.expire().attempt(Bid("2", 6)).why is Why.LATE
    assert play.show().attempt(Bid("2", 6, written=play.now + 2.9)).why is Why.LATE
    assert play.attempt(Pass("2", written=play.now + 2.9)).why is Why.LATE
    assert play.do(Bid("3", 2, written=play.now)).game.lot.price == 2  # too low for the last
    assert play.do(Bid("2", 6, written=play.now + 3)).game.lot.price == 6


def test_a_lots_own_button_opens_it():
    game = in_lobby().do(Start("1"), Bid("2", 4, lot=0)).game
    assert (game.lot.price, game.deadline) == (4, 20)


@pytest.mark.parametrize(("pace", "scale"), [("quick", 0.5), ("normal", 1), ("relaxed", 3)])
def test_bids_extend_the_clock_up_to_a_limit(pace, scale):
    play = bidding(pace=Pace(pace))
    assert play.do(Bid("2", 1)).game.deadline == 20 * scale
    deadlines = []
    for amount in range(2, 9):
        play.now = play.game.deadline - scale
        deadlines.append(play.do(Bid(str(amount % 2 + 1), amount)).game.deadline / scale)
    assert deadlines == [29, 38, 47, 56, 65, 74, 83]
    play.now = 90 * scale - 4.5
    assert play.do(Bid("2", 9)).game.deadline == 90 * scale


def test_every_bid_can_be_answered_even_across_the_lots_limit():
    play = bidding()
    for amount in range(1, 30):
        play.now = play.game.deadline - 0.1
        assert play.do(Bid(str(amount % 2 + 1), amount)).game.deadline >= play.now + 4
    assert play.now > play.game.limit
    assert play.expire().game.sales[0].price == 29


@pytest.mark.parametrize("secret", "abcdef")
def test_an_unwanted_lot_goes_free_to_someone_with_fewest_cards(secret):
    game = bidding(secret=secret).sell(0, 1).sell(2, 1).expire().game
    assert game.sales[-1] == Sale(1, 0)


def test_an_empty_pot_calls_the_game_off():
    play = bidding()
    for _ in range(4):
        play.expire().expire().show()
    game = play.expire().expire().game
    assert (game.ending, game.purses) == (Ending.EMPTY_POT, (50, 50, 50))


def test_the_cards_stay_hidden_until_all_five_are_sold():
    play = bidding()
    for lot in range(5):
        assert (play.game.cards, play.game.secret) == ((), None)
        play.sell(lot % 3, 2)
    assert sorted(play.game.cards) == sorted(Card)
    assert play.game.turn == play.game.holders[Card.HORSE]


def test_an_open_auction_shows_one_card_at_a_time_and_the_ante_starts_the_pot():
    play = bidding(auction=Auction.OPEN, ante=12)
    assert (len(play.game.cards), play.game.pot, play.game.purses) == (1, 36, (38, 38, 38))
    assert len(play.sell(0, 1).game.cards) == 2


def test_the_auctioneer_does_not_wait_for_someone_who_left():
    assert bidding().do(Bid("1", 5), Pass("2"), Leave("3")).game.sales == (Sale(0, 5),)


def test_after_a_gap_the_lot_keeps_its_bid_and_gets_a_fresh_clock():
    play = bidding().do(Bid("1", 5))
    play.now = 1000
    game = play.do(Resume()).game
    assert (game.lot.price, game.deadline, game.interrupted) == (5, 1020, True)


def test_a_lot_that_nobody_could_see_is_never_sold():
    game = in_lobby().do(Start("1")).expire().game
    assert (game.phase, game.ending) == (Phase.CANCELLED, Ending.CHANNEL_LOST)


def test_there_is_no_bidding_before_or_after_the_auction():
    assert in_lobby().attempt(Bid("1", 5)).why is Why.NO_AUCTION
    assert throwing().attempt(Bid("1", 5)).why is Why.NO_AUCTION


def test_a_second_pass_is_refused():
    assert bidding().do(Pass("1")).attempt(Pass("1")).why is Why.PASSED


def test_the_table_waits_for_those_who_could_still_bid():
    assert engine.awaited(bidding().do(Bid("1", 5), Pass("2")).game) == [2]


def test_a_raise_is_refused_if_the_price_has_jumped_since_its_board():
    raise_by_one = Bid("2", 1, Reckoning.MORE, lot=0, seen=0)
    assert bidding().do(Bid("1", 7), raise_by_one).game.lot.price == 8
    assert bidding().do(Bid("1", 8)).attempt(raise_by_one) == refuse(Why.JUMPED, price=8, amount=9)


def test_a_second_receipt_does_not_restart_the_lots_clock():
    play = bidding()
    play.now = 15
    assert play.show().game.deadline == 20


def test_the_last_lots_receipt_does_not_start_the_next():
    play = bidding().expire().expire()
    assert play.do(Shown(lot=0, at=play.now)).game.lot.shown is None


def test_a_lot_is_not_sold_unseen_even_if_everyone_has_left():
    play = in_lobby("12").do(Start("1"), Leave("1"), Leave("2"))
    assert play.game.sales == ()
    assert len(play.show().game.sales) == 1


def test_a_typed_bid_counts_at_once_on_the_first_lot():
    assert bidding().do(Bid("2", 6, written=0)).game.lot.price == 6


def second_lot_after_a_sale_by_the_clock():
    """Player 1 got the first lot for 5. Player 2 was still in the bidding, and 3 had passed."""
    return bidding().do(Bid("1", 5), Pass("3")).expire().expire().show()


def test_someone_who_had_passed_can_type_a_bid_for_the_next_lot_at_once():
    play = second_lot_after_a_sale_by_the_clock()
    assert play.do(Bid("3", 6, written=play.now)).game.lot.price == 6


def test_a_stragglers_button_counts_since_it_names_its_lot():
    play = second_lot_after_a_sale_by_the_clock()
    assert play.do(Bid("2", 6, lot=1, written=play.now)).game.lot.price == 6


def test_a_stragglers_typed_raise_is_taken_to_be_for_the_last_lot():
    play = second_lot_after_a_sale_by_the_clock()
    assert play.attempt(Bid("2", 1, Reckoning.MORE, written=play.now)).why is Why.LATE


def test_a_gap_does_not_shorten_the_wait_for_a_lots_board():
    assert in_lobby().do(Start("1"), Resume()).game.deadline == 300


def test_a_gap_interrupts_a_lot_only_if_messages_were_missed():
    assert not bidding().do(Resume(missed_messages=False)).game.interrupted


def test_computers_do_not_bid_before_people_can_see_the_lot():
    play = in_lobby("1").do(AddComputer("1"), Start("1"))
    assert computer.next_move(play.game) is None


def test_computers_do_not_bid_after_the_gavel():
    play = in_lobby("1").do(AddComputer("1"), Start("1")).show().expire()
    assert computer.next_move(play.game) is None


def test_a_computer_bids_after_two_seconds_and_passes_after_one():
    play = in_lobby("1").do(AddComputer("1"), Start("1")).show()
    when, move = computer.next_move(play.game)
    assert when == 2
    assert isinstance(move, Bid)
    assert computer.next_move(play.do(Bid("1", 45)).game) == (1, Pass("cpu:1", lot=0))


def test_a_refused_bid_is_noted_only_while_its_lot_is_open():
    assert bidding().do(Tried("2")).game.lot.tried == (1,)
    sold = bidding().expire()
    before = sold.game
    assert sold.do(Tried("2")).game == before


def test_only_the_first_lot_has_a_reminder():
    play = bidding()
    assert engine.reminder_due(play.game) == 10
    assert engine.reminder_due(play.sell(0, 5).game) is None


def test_a_lot_that_nobody_can_see_yet_has_no_reminder():
    assert engine.reminder_due(in_lobby().do(Start("1")).game) is None


def test_there_is_no_reminder_once_everyone_has_spoken():
    play = bidding().do(Bid("1", 1), Bid("2", 2), Bid("3", 3))
    assert engine.reminder_due(play.game) is None


def test_a_refused_bid_is_noted_once_however_often_it_is_repeated():
    play = bidding().do(Tried("2"))
    assert auction.silent(play.game) == [0, 2]
    before = play.game
    assert play.attempt(Tried("2")) is before


@pytest.mark.parametrize("no_move", [Tried("1"), DealIn("9")])
def test_what_is_no_move_does_not_put_off_a_computers_bid(no_move):
    play = in_lobby("12").do(AddComputer("1"), Start("1")).show()
    due_at, _ = computer.next_move(play.game)
    play.now += 1
    assert computer.next_move(play.do(no_move).game)[0] == due_at


def test_a_late_board_leaves_time_to_answer_but_never_shortens_the_clock():
    play = bidding()
    assert play.do(ShownLate(0)).game.deadline == 20
    play.now = 15
    assert play.do(ShownLate(0)).game.deadline == 25


def test_a_late_board_does_not_stretch_the_pause_after_a_sale():
    play = bidding().do(Bid("1", 5), Pass("2"), Pass("3"))
    assert play.do(ShownLate(0)).game.deadline == 2


def test_a_button_for_the_next_lot_works_in_the_pause_before_it():
    play = bidding().do(Bid("1", 5)).expire()
    assert play.attempt(Bid("2", 7, lot=0)).why == "late"
    assert (play.do(Bid("2", 7, lot=1)).game.lot.price, len(play.game.sales)) == (7, 1)
