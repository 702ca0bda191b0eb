import pytest

from schimmel.game.actions import Bid, Leave, Pass, Reckoning, Resume, Start
from schimmel.game.options import Pace
from schimmel.game.pieces import Card
from schimmel.game.refusal import Why, refuse
from schimmel.game.state import Ending, Phase, Sale
from schimmel.game.variants import Auction
from tests.rigs.games import bidding, in_lobby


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
    for amount in range(2, 12):
        play.now = play.game.deadline - scale
        deadlines.append(play.do(Bid(str(amount % 2 + 1), amount)).game.deadline / scale)
    assert deadlines == [29, 38, 47, 56, 65, 74, 83, 90, 90, 90]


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
