from dataclasses import replace

import pytest

from schimmel.game.actions import Bid, Pass, Reckoning
from schimmel.game.refusal import Why, refuse
from schimmel.views import clicks
from schimmel.views.pages import guide
from schimmel.views.refusals import refused, way_in
from tests.rigs.games import bidding, in_lobby, with_player
from tests.rigs.reading import ENGLISH, labels_of, seen

TOO_LOW = refuse(Why.TOO_LOW, least=5)
LATE = refuse(Why.LATE)


def led_with(price):
    """An auction that player 1 leads. Everyone has 50 coins."""
    return bidding().do(Bid("1", price))


def offered(refusal, game, move=None, user="2"):
    return labels_of(refused(refusal, user, move, game, ENGLISH))


@pytest.mark.parametrize(
    ("refusal", "label"),
    [
        (TOO_LOW, "Bid 5"),
        (refuse(Why.NOT_WHOLE), "Bid 5"),
        (refuse(Why.TOO_HIGH, most=50), "Bid 50"),
        (refuse(Why.JUMPED, price=4, amount=9), "Bid 9"),
        (refuse(Why.UNSURE, amount=2), "Bid 5"),
        (refuse(Why.UNSURE, amount=70), "Bid 50"),
    ],
)
def test_the_nearest_bid_that_would_count_is_offered(refusal, label):
    assert offered(refusal, led_with(4).game) == [label]


def test_a_late_bid_is_offered_on_the_next_lot():
    game = led_with(20).expire().game
    (button,) = refused(LATE, "2", Bid("2", 7), game, ENGLISH).buttons
    assert button.label == "Bid 7 on lot 2"
    assert button.click == clicks.Bid(game.id, lot=1, amount=7)


def test_a_late_raise_is_offered_as_the_least_bid():
    game = led_with(20).expire().game
    assert offered(LATE, game, Bid("2", 5, Reckoning.MORE)) == ["Bid 1 on lot 2"]


def test_a_late_pass_is_offered_no_bid():
    assert offered(LATE, led_with(4).expire().game, Pass("2")) == []


def test_no_bid_is_offered_to_someone_who_cannot_make_one():
    game = led_with(4).game
    assert offered(TOO_LOW, game, user="onlooker") == []
    assert offered(TOO_LOW, game, user="1") == []
    assert offered(TOO_LOW, with_player(game, 1, purse=4)) == []


def test_no_bid_is_offered_before_the_first_lot_or_after_the_last():
    assert offered(TOO_LOW, in_lobby().game) == []
    play = bidding()
    for _ in range(4):
        play.sell(seat=0, price=1)
    assert offered(LATE, play.expire().game, Bid("2", 7)) == []


def test_a_refusal_names_the_player_whom_it_is_about():
    notice = refused(refuse(Why.NOT_YOUR_TURN, seat=2), "2", None, bidding().game, ENGLISH)
    assert seen(notice.text) == "It is not your turn: player 3 throws next."


def test_only_a_guest_who_is_short_of_the_stake_can_ask_for_a_friendly_game():
    def offered(refusal, user="9"):
        return [one.label for one in refused(refusal, user, None, in_lobby().game, ENGLISH).buttons]

    short = refuse(Why.SHORT, stake=50, balance=3)
    assert offered(short) == ["Ask for a friendly game"]
    assert offered(short, user="1") == offered(refuse(Why.FULL, most=10)) == []


def test_an_onlooker_is_offered_the_next_game_only_at_a_casual_table_that_runs():
    game = bidding().game
    assert [button.label for button in way_in(game, "9", ENGLISH)] == ["Deal me in"]
    assert way_in(replace(game, refereed=True), "9", ENGLISH) == ()
    assert way_in(game.called_off(None), "9", ENGLISH) == ()


def test_nobody_is_offered_a_place_in_a_next_game_that_is_full():
    game = replace(bidding().game, dealt_in=tuple("abcdefg"))
    assert way_in(game, "z", ENGLISH) == ()
    assert "All 10 seats are taken" in guide.help_now(game, None, "z", ENGLISH, "en").text
