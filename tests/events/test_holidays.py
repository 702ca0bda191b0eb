from datetime import UTC, date, datetime, time
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from schimmel.events.holidays import festival_on, presets, schedule_of
from schimmel.events.state.schedule import Schedule
from schimmel.events.timetable import first_nights

JERUSALEM = ZoneInfo("Asia/Jerusalem")


def starts(preset, year=None, now=0, **options):
    rule = Schedule(usual_start=0, zone="Asia/Jerusalem", **options)
    schedule = schedule_of(presets()[preset], year, rule, time(19), now)
    return {
        one.night: f"{datetime.fromtimestamp(one.start, JERUSALEM):%Y-%m-%d %H:%M}"
        for one in (schedule.planned if schedule else [])
    }


@pytest.mark.parametrize(
    ("year", "first", "eighth"),
    [
        (2021, "2021-11-28", "2021-12-05"),
        (2024, "2024-12-25", "2025-01-01"),
        (2027, "2027-12-24", "2027-12-31"),
    ],
)
def test_the_eight_nights(year, first, eighth):
    nights = starts("hanukkah", year)
    assert (len(nights), nights[1], nights[8]) == (8, f"{first} 19:00", f"{eighth} 19:00")


def test_fridays_can_be_left_out_and_saturday_starts_late():
    nights = starts("hanukkah", 2027, skip_friday=True)
    assert (list(nights), nights[2]) == ([2, 3, 4, 5, 6, 7], "2027-12-25 21:00")
    assert starts("hanukkah", 2027, saturday=time(20, 30))[2] == "2027-12-25 20:30"


def test_without_a_year_it_is_what_is_left_of_the_nearest_holiday():
    new_year = datetime(2025, 1, 1, tzinfo=UTC).timestamp()
    assert starts("hanukkah", now=new_year) == {8: "2025-01-01 19:00"}
    assert starts("hanukkah", now=new_year + 86400)[1] == "2025-12-14 19:00"
    assert starts("new_year", now=new_year) == {2: "2025-01-01 19:00"}
    assert starts("christmas", now=new_year)[1] == "2025-12-24 19:00"
    assert starts("hanukkah", 2021, now=new_year) == {}


@pytest.mark.parametrize(("first", "hours"), [(date(2027, 3, 27), 23), (date(2027, 10, 30), 25)])
def test_a_series_keeps_its_hour_across_a_clock_change(first, hours):
    start = datetime.combine(first, time(19), ZoneInfo("Europe/Berlin")).timestamp()
    nights = first_nights(Schedule(usual_start=start, zone="Europe/Berlin"), 3).sittings
    assert [(b.start - a.start) / 3600 for a, b in pairwise(nights)] == [hours, 24]


def test_the_festive_days_run_from_the_first_night_to_the_eighth_day():
    days = [date(2024, 12, 24), date(2024, 12, 25), *(date(2025, 1, day) for day in (1, 2, 3))]
    assert [found and found.night for found in map(festival_on, days)] == [None, 1, 8, 8, None]


def test_a_series_that_would_begin_on_a_friday_begins_on_saturday_night():
    friday = datetime(2027, 1, 8, 19, tzinfo=UTC).timestamp()
    rule = Schedule(usual_start=friday, skip_friday=True)
    assert [sitting.night for sitting in first_nights(rule, 3).planned] == [2, 3]
    assert first_nights(rule, 1).planned == []
