from dataclasses import replace
from statistics import fmean

import pytest

from schimmel.game import appraisal, odds
from schimmel.game.payments import settle
from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.state import Phase, Sale
from schimmel.game.variants import Auction, Rules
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
def test_five_players_with_a_card_each(rules, pot, throws, gains):
    position = Position(Rules(rules), {c: seat for seat, c in enumerate(Card)}, (0,) * 5, pot)
    assert odds.expected_throws(pot) == pytest.approx(throws, abs=1e-4)
    assert odds.expected_gains(position, 0) == pytest.approx(gains, abs=1e-4)


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("inn_open", [False, True])
def test_an_expectation_is_the_average_over_the_next_throw(rules, inn_open):
    position = Position(
        rules, dict(zip(Card, [2, 0, 0, 1, 2], strict=True)), (99,) * 3, 7, inn_open
    )
    average = [0, 0, 0]
    for throw in map(Throw, range(256)):
        after, _ = settle(position, 1, throw)
        for seat, later in enumerate(odds.expected_gains(after, 2)):
            average[seat] += throw.chance * (after.purses[seat] - 99 + later)
    assert odds.expected_gains(position, 1) == pytest.approx(average)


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


def after_throws(*throws, rules=Rules.CLASSIC, prices=(1, 1, 1, 1, 1)):
    """Seat 0 holds the Horse, seat 1 the Inn and seat 2 the rest. Each throw is a list of faces."""
    buyers = (0, 1, 2, 2, 2)
    return replace(
        in_lobby(rules=rules).game,
        cards=tuple(Card),
        sales=tuple(map(Sale, buyers, prices)),
        throws=tuple(Throw.of(faces).bits for faces in throws),
    )


@pytest.mark.parametrize(
    ("throws", "takings"),
    [
        ([["3"]], {}),
        ([["3", "bell"]], {Card.BELL: 3}),
        ([["bell"]], {Card.BELL: -1, Card.HORSE: 1}),
        ([[]], {Card.HORSE: 2}),
        ([["6", "2", "bell"]], {Card.BELL: -3, Card.INN: 3}),
        ([["6"], ["bell"]], {Card.BELL: -1, Card.INN: 2}),
    ],
)
def test_coins_count_for_the_card_that_moved_them(throws, takings):
    assert dict(appraisal.takings(after_throws(*throws))) == takings


def test_the_victorian_horse_collects_from_everyone_and_pays_the_inn():
    game = after_throws([], rules=Rules.VICTORIAN)
    assert dict(appraisal.takings(game)) == {Card.HORSE: 1, Card.INN: 1}


@pytest.mark.parametrize(
    ("prices", "deciding"),
    [
        pytest.param((3, 5, 1, 1, 1), (3, 11), id="the winner's Bell"),
        pytest.param((20, 5, 1, 1, 1), (0, 0), id="a rival's dear Horse"),
    ],
)
def test_the_deciding_lot_is_the_winners_best_buy_or_a_rivals_worst(prices, deciding):
    game = after_throws(["5", "6", "bell"], prices=prices)
    game = replace(game.with_purses((0, 0, 150)), phase=Phase.FINISHED)
    assert appraisal.deciding_lot(game) == deciding
