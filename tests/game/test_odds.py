from dataclasses import replace
from statistics import fmean

import pytest

from schimmel.game import appraisal, odds, sampling
from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.throwing import opening_position
from schimmel.game.variants import Auction, Rules
from tests.rigs.bidders import at_the_shown_worth, paid_by_card, play_auction
from tests.rigs.games import bidding, in_lobby, throwing

WAYS = [15625, 3125, 3125, 3750, 3750, 4375, 4500, 2000, 1500, 1625, 1025]
WAYS += [1025, 425, 300, 200, 180, 55, 30, 30, 5, 5, 1]


def test_the_ways_to_throw_each_sum():
    assert [round(chance * 46656) for chance in odds.SUM_CHANCES] == WAYS
    assert Throw(0).chance == pytest.approx(0.23257, abs=1e-5)
    assert odds.chance_exactly(3) == pytest.approx(3750 / 46656)
    assert odds.chance_above(19) == pytest.approx(6 / 46656)
    assert odds.chance_exactly(22) == odds.chance_above(21) == 0


@pytest.mark.parametrize(
    ("rules", "pot", "throws", "gains"),
    [
        ("classic", 20, 18.3286, [1.6544, 35.2721, -5.7732, -6.3086, -4.8447]),
        ("classic", 60, 29.7621, [12.6679, 39.6816, 3.6765, 3.2374, 0.7365]),
        ("victorian", 60, 29.7621, [16.6156, 39.8582, 2.3483, 1.8626, -0.6847]),
    ],
)
def test_five_players_who_never_run_short_get_the_exact_figures(rules, pot, throws, gains):
    position = Position(Rules(rules), {c: seat for seat, c in enumerate(Card)}, (999,) * 5, pot)
    assert odds.expected_throws(pot) == pytest.approx(throws, abs=1e-4)
    sampled = sampling.expected_gains(position, 0, games=8000, seed="any")
    assert sampled == pytest.approx(gains, abs=1)


@pytest.mark.parametrize("rules", Rules)
def test_a_sampled_game_makes_the_engines_own_payments(rules):
    for seed in range(60):
        users = "123456"[: 2 + seed % 5]
        game = throwing(users, str(seed), price=2, stake=10, rules=rules).finish().game
        throws = [sampling.quick(Throw(bits)) for bits in game.throws]
        outcome = sampling.play_out(opening_position(game), game.thrower_of(0), throws)
        assert tuple(outcome.purses) == game.purses
        assert all(outcome.takings[card] == paid_by_card(game)[card] for card in Card)


@pytest.mark.parametrize(("stake", "auction"), [(10, Auction.BLIND), (50, Auction.OPEN)])
def test_for_two_the_inn_is_worth_what_it_really_brings(stake, auction):
    brought = []
    for seed in range(400):
        play = bidding("12", str(seed), stake=stake, auction=auction)
        play_auction(play, [at_the_shown_worth] * 2, seed)
        brought.append(paid_by_card(play.finish().game)[Card.INN])
    shown = appraisal.card_worth(bidding("12", stake=stake, auction=auction).game)[Card.INN]
    assert shown == pytest.approx(fmean(brought), abs=2, rel=0.15)


def test_during_the_throws_a_card_is_worth_nothing_that_the_purses_cannot_pay():
    game = throwing("12").game
    inn = game.holders[Card.INN]
    game = replace(game, pot=1, inn_open=True).with_purses((0, 0))
    assert appraisal.card_worth(game)[Card.INN] == 0
    assert 0 < appraisal.expected_gain(game, inn) < 1


def test_a_blind_lot_is_worth_the_average_card_whatever_the_shuffle():
    games = [bidding(secret=f"secret {n}").game for n in range(5)]
    assert {appraisal.lot_worth(g) for g in games} == {
        fmean(appraisal.card_worth(games[0]).values())
    }


def test_an_open_lot_is_worth_its_own_card():
    game = bidding(auction=Auction.OPEN).game
    worth = appraisal.card_worth(game)
    assert appraisal.lot_worth(game) == worth[game.cards[0]]
    assert max(worth, key=worth.get) is Card.INN


def test_a_lobby_reckons_with_the_antes_that_are_still_to_be_paid():
    after_the_antes = appraisal.likely_pot(bidding(ante=10).game)
    assert appraisal.likely_pot(in_lobby(ante=10).game) == after_the_antes


def test_once_all_cards_are_sold_the_likely_pot_is_the_pot():
    assert appraisal.likely_pot(throwing().game) == 50


def test_face_down_every_card_is_reckoned_to_fetch_the_same_price():
    kind = appraisal._kind_of(bidding().game)
    assert appraisal._prices(kind, total=50) == dict.fromkeys(Card, 10)


def test_a_blind_pot_is_five_average_cards_although_the_inn_is_beyond_any_purse():
    game = bidding("123456", stake=10).game
    assert appraisal.card_worth(game)[Card.INN] > 10
    five_lots = 5 * min(appraisal.lot_worth(game), 10 - game.options.ante)
    assert appraisal.likely_pot(game) == pytest.approx(game.pot + five_lots, abs=1)
