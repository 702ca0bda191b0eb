from itertools import product

import pytest

from schimmel.events.rules.standings import points_at, standings
from schimmel.events.state.progress import EventTable
from tests.rigs.events import TWO_TABLES, after_round, event_of, event_with, planned


def order(event):
    return [(row.id, row.points) for row in standings(event)]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_seat_is_worth_twelve_points_at_any_table_whatever_the_ties(seats):
    for purses in product(range(seats), repeat=seats):
        assert sum(points_at(EventTable("", 0, tuple("abcde"[:seats]), purses))) == 12 * seats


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


def places(story, night=None):
    return "".join(row.id for row in standings(story.event, night))


def test_whoever_makes_no_move_gets_nothing_and_is_beaten_by_all_who_moved():
    table = EventTable("", 0, tuple("abcd"), purses=(90, 80, 20, 10), idle=("a", "b"))
    assert points_at(table) == (0, 0, 24, 16)


def test_a_finalist_who_makes_no_move_is_placed_below_the_other_finalists():
    story = planned().started(TWO_TABLES).played().next_round()
    finalists = sorted(story.progress.current_round.finalists)
    fullest_purse = finalists[0]
    story = story.played(idle=fullest_purse)
    assert places(story)[:4] == "".join([*finalists[1:], fullest_purse])


def test_in_a_small_party_the_final_scores_like_a_round():
    story = planned(rounds=2).through_the_night("abc")
    assert order(story.event) == [("a", 72), ("b", 36), ("c", 0)]


def test_in_a_small_party_too_whoever_sleeps_through_the_final_comes_below_those_who_play():
    story = planned(rounds=2).started("abc").played().next_round().played()
    story = story.next_round().played(idle="a")
    assert order(story.event) == [("b", 48), ("c", 12), ("a", 48)]


def test_the_other_tables_of_the_last_round_play_for_the_places_from_fifth_down():
    story = planned().started(TWO_TABLES).played().next_round()
    before = dict(order(story.event))
    finalists = story.progress.current_round.finalists
    story = story.played()
    assert set(places(story)[:4]) == set(finalists)
    gained = [points - before[user] for user, points in order(story.event)]
    assert gained[:4] == [0] * 4
    assert sorted(gained[4:]) == [0, 8, 16, 24]


def test_a_series_goes_by_points_alone_and_each_of_its_nights_puts_its_finalists_first():
    event = after_round(event_of(4, nights=2, rounds=1), [{"1": 60, "2": 40}, {"3": 55, "4": 45}])
    event = after_round(event, [{"1": 60, "2": 40}, {"3": 55, "4": 45}])
    assert [row.id for row in standings(event)] == ["1", "3", "4", "2"]
    assert [row.id for row in standings(event, night=0)] == ["1", "2", "3", "4"]
