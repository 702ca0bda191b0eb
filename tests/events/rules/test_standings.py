from dataclasses import replace

import pytest

from schimmel.events.orders import Erase, Skip, Wishes
from schimmel.events.rules import lifecycle
from schimmel.events.rules.planning import new_event
from schimmel.events.rules.standings import points_at, prizes, standings
from schimmel.events.state.progress import EventTable
from schimmel.events.state.schedule import Status
from schimmel.events.state.stages import Stage
from schimmel.game.state import Ending
from tests.rigs.events import (
    DAY,
    START,
    TWO_TABLES,
    Story,
    after_round,
    event_of,
    event_with,
    plan_of,
    planned,
    with_plan,
    with_progress,
)


def order(event):
    return [(row.id, row.points) for row in standings(event)]


def test_a_tie_goes_to_more_chips_and_is_then_shared_with_its_prizes():
    event = event_with([{"1": 60, "2": 40}, {"3": 70, "4": 30}, {"5": 60, "6": 40}])
    assert [(row.id, row.place) for row in standings(event)] == [
        *(("3", 1), ("1", 2), ("5", 2), ("2", 4), ("6", 4), ("4", 6))
    ]
    paid = prizes(with_plan(event, prizes=(500, 100, 51)))
    assert [(row.id, coins) for row, coins in paid] == [("3", 500), ("1", 75), ("5", 75)]


def test_four_who_share_the_win_split_all_prizes_and_each_gets_the_role():
    event = with_plan(event_with([dict.fromkeys("1234", 50)]), prizes=(500, 100, 0), role=7)
    assert [coins for _, coins in prizes(event)] == [150] * 4
    judging = with_progress(lifecycle.with_sitting_ended(event, Status.PLAYED), stage=Stage.JUDGING)
    assert Story(judging, 0).judged().posted.champions == tuple("1234")


@pytest.mark.parametrize("guests", ["abcde", TWO_TABLES])
def test_the_last_round_scores_like_any_other_so_the_points_fall_from_the_top(guests):
    story = planned(rounds=2).started(guests).played().next_round().played()
    before = dict(order(story.event))
    story = story.next_round().played(idle="a").judged()
    points = [points for _, points in order(story.event)]
    assert points == sorted(points, reverse=True)
    assert dict(order(story.event))["a"] == before["a"]
    assert sum(points) == 3 * sum(200 - ord(guest) for guest in guests) - (200 - ord("a"))


def test_the_places_of_a_finished_event_stay_as_they_were_stored():
    story = planned().through_the_night("abc").judged()
    assert [(row.id, row.place) for row in standings(story.after(Erase("a", "x")).event)] == [
        *(("b", 2), ("c", 3))
    ]


@pytest.mark.parametrize(("nights", "counted"), [(1, 1), (2, 1), (3, 2), (7, 6), (8, 6), (12, 9)])
def test_planning_fixes_how_many_nights_count(nights, counted):
    draft = replace(plan_of(nights), counted_nights=0)
    assert new_event("cup", 1, draft, Wishes(), START - DAY).plan.counted_nights == counted


def test_a_night_that_is_left_out_or_lost_changes_no_standing():
    story = planned(nights=4).through_the_night().through_the_night("bc").through_the_night("bc")
    assert order(story.in_check_in().at_the_deadline().event) == order(story.event)
    assert planned(nights=8).after(Skip(3)).plan.counted_nights == 6


def test_a_table_that_is_lost_before_anyone_could_move_is_a_draw():
    story = planned().started(TWO_TABLES)
    lost = story.played(idle=TWO_TABLES, tables=1, ending=Ending.CHANNEL_LOST)
    assert [points for _, points in order(lost.event)] == [50] * 4
    assert [points for _, points in order(story.played(TWO_TABLES, tables=1).event)] == [0] * 4


def test_missing_two_of_eight_nights_is_no_ruin():
    event = event_of(3, nights=8)
    for night in range(8):
        table = {"2": 60, "3": 40} if night < 2 else {"1": 70, "2": 50, "3": 30}
        event = after_round(event, [table], night + 1)
    assert order(event) == [("1", 6 * 70), ("2", 2 * 60 + 4 * 50), ("3", 2 * 40 + 4 * 30)]


def test_the_points_are_the_purse_but_whoever_makes_no_move_gets_none():
    table = EventTable("", 0, tuple("abcd"), purses=(90, 80, 20, 10), idle=("a", "b"))
    assert points_at(table) == (0, 0, 20, 10)
