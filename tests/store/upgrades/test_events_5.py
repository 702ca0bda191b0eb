"""Events as format 4 stored them. podiums-4.jsonl has each with the standings that 1.0.0 showed."""

import json
from datetime import time

import msgspec
import pytest

from schimmel.events.orders import BringBack, Move
from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.store.upgrades.events_5 import event_of_format_5
from schimmel.store.upgrades.events_6 import event_of_format_6
from tests.rigs.events import DAY, HOUR, START, Story
from tests.rigs.sample import SAMPLES

PODIUMS = [json.loads(line) for line in (SAMPLES / "podiums-4.jsonl").read_text().splitlines()]
WEEK = 7 * DAY


def upgraded(old, zone=None, **changes):
    """Each change is a part of the event, with the fields that it is to have."""
    old = old | {part: old[part] | fields for part, fields in changes.items()}
    new = event_of_format_5(json.dumps(old).encode(), zone, 0)
    new = event_of_format_6(new.encode(), 0, "")
    return Story(msgspec.json.decode(new, type=Event), START - DAY)


def coming(days, zone=None, progress=None, news=(), **plan):
    """One that waits for its first night. `days` has each night's number and its start."""
    nights = [{"number": number, "start": START + later} for number, later in days.items()]
    waiting = {"stage": "sign_up", "night": 0, "rounds": [], "deadline": START - 900}
    return upgraded(
        PODIUMS[0]["event"],
        zone,
        plan={"nights": nights} | plan,
        progress=waiting | (progress or {}),
        posted={"news": list(news), "results_to_tell": []},
    )


@pytest.mark.parametrize("old", PODIUMS)
def test_a_past_result_keeps_its_places_and_its_points(old):
    assert [[row.id, row.points] for row in standings(upgraded(old["event"]).event)] == old[
        "standings"
    ]


def test_an_event_that_is_in_play_goes_on_under_the_new_rule():
    story = upgraded(PODIUMS[0]["event"], progress={"stage": "judging"})
    assert all(sum(table.points) for table in story.progress.tables)
    points = [row.points for row in standings(story.judged().event) if row.can_win]
    assert points == sorted(points, reverse=True)


def test_a_series_gets_back_the_nights_that_were_left_out_and_keeps_saturdays_hour():
    days = {1: 0, 3: 2 * DAY, 5: 4 * DAY + HOUR, 6: 5 * DAY}
    story = coming(days, skip_friday=True, holiday="hanukkah")
    left_out = {one.night: one.status for one in story.schedule.sittings if one.left_out}
    assert (left_out, story.schedule.saturday) == ({2: "skipped", 4: "shabbat"}, time(20))
    assert story.after(BringBack(2)).coming[1].start == START + DAY
    shifted = story.agreeing_to(Move(START + WEEK))
    assert [one.start - START - WEEK for one in shifted.coming] == list(days.values())


def test_a_weekly_night_keeps_its_usual_hour_its_skipped_weeks_and_its_last_date():
    story = coming({1: HOUR}, usual_start=START, skipped=["2027-01-12"], until="2027-01-26")
    assert [one.start - START for one in story.coming] == [HOUR, 2 * WEEK, 3 * WEEK]


def test_news_of_a_week_that_fell_out_names_the_next():
    over = {"stage": "cancelled"}
    story = coming({1: 0}, progress=over, news=["night_skipped"], usual_start=START)
    assert [(one.news, one.start) for one in story.posted.outbox] == [(News.UNPLAYED, START + WEEK)]


def test_news_of_a_move_still_calls_the_guests():
    (entry,) = coming({1: 0}, news=["moved"]).posted.outbox
    assert (entry.news, entry.about.slots) == (News.SCHEDULE, (1,))


def test_an_event_without_a_zone_gets_its_servers_and_a_pause_gets_an_end():
    paused = {"stage": "break", "deadline": None, "alive_at": START}
    story = coming({1: 0}, "Asia/Tokyo", paused)
    assert story.progress.deadline == START + HOUR
    assert (
        upgraded(PODIUMS[0]["event"], "Asia/Tokyo", plan={"zone": None}).schedule.zone
        == "Asia/Tokyo"
    )


def test_a_series_in_mid_run_goes_on_with_the_night_that_was_next():
    story = coming({1: -DAY, 2: 0}, progress={"night": 1})
    assert [one.start for one in story.coming] == [START]


@pytest.mark.parametrize(("role", "champions"), [(7, ("1",)), (None, ())])
def test_only_an_event_that_still_has_a_role_remembers_who_holds_it(role, champions):
    old = PODIUMS[0]["event"]
    story = upgraded(old, plan={"role": role}, posted={"role_holder": "1", "news": []})
    assert story.posted.champions == champions
