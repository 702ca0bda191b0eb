from itertools import product

import pytest

from schimmel.events.rules.standings import points, standings
from tests.rigs.events import after_round, event_of, event_with


def order(event):
    return [(row.id, row.points) for row in standings(event)]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_seat_is_worth_twelve_points_at_any_table_whatever_the_ties(seats):
    for purses in product(range(seats), repeat=seats):
        assert sum(points(purse, purses) for purse in purses) == 12 * seats


def test_a_tie_goes_to_more_chips_and_then_to_the_earlier_sign_up():
    event = event_with([{"1": 60, "2": 40}, {"3": 70, "4": 30}, {"5": 60, "6": 40}])
    assert order(event) == [("3", 24), ("1", 24), ("5", 24), ("2", 0), ("6", 0), ("4", 0)]


def test_the_final_decides_the_first_places():
    event = event_with([{"1": 90, "2": 40, "3": 20}], [{"1": 10, "2": 90}], rounds=1)
    assert order(event) == [("2", 12), ("1", 24), ("3", 0)]


def test_missing_two_of_eight_nights_is_no_ruin():
    event = event_of(3, nights=8)
    for night in range(8):
        table = {"2": 60, "3": 40} if night < 2 else {"1": 70, "2": 50, "3": 30}
        event = after_round(event, [table], night)
    assert order(event) == [("1", 6 * 24), ("2", 2 * 24 + 4 * 12), ("3", 0)]
