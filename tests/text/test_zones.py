import pytest

from schimmel.runtime.zone_names import zone_named
from schimmel.text import zones


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        (" new york ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Deutschland", "Europe/Berlin"),
        ("ישראל", "Asia/Jerusalem"),
        ("EST", "America/New_York"),
    ],
)
def test_a_zone_is_found_by_its_name_city_country_or_abbreviation(typed, zone):
    assert zones.find(typed) == zone


@pytest.mark.parametrize("typed", ["Atlantis", "usa", "Etc/GMT+2", "EST5EDT"])
def test_an_unknown_unclear_or_misleading_name_finds_nothing(typed):
    assert zones.find(typed) is None


def test_a_country_with_several_clocks_suggests_its_likeliest_first():
    assert zones.suggest("usa")[:2] == ["America/New_York", "America/Chicago"]


def test_a_whole_name_is_suggested_before_a_name_that_only_begins_so():
    assert zones.suggest("india")[0] in ("Asia/Calcutta", "Asia/Kolkata")


def test_a_name_that_begins_so_is_suggested_before_one_that_has_it_inside():
    suggested = zones.suggest("lin")
    assert suggested.index("Australia/Lindeman") < suggested.index("Europe/Berlin")


def test_nothing_is_suggested_for_nonsense():
    assert zones.suggest("xyzzy") == []


def test_an_offset_is_a_zone():
    typed = ["UTC+2", "gmt +02:00", "+2", "UTC−3:30", "UTC+15", "utc+2:17"]
    assert [zones.find(one) for one in typed] == [*["UTC+2"] * 3, "UTC-3:30", None, None]
    assert zones.suggest("utc+2") == ["UTC+2"]
    assert zone_named("UTC-3:30").utcoffset(None).total_seconds() == -3.5 * 3600


def test_a_name_that_ignores_summer_time_is_never_suggested():
    assert "EST5EDT" not in zones.suggest("est5")
    assert not any(zone.startswith("Etc/") for zone in zones.suggest("etc"))


def test_usa_suggests_the_zones_of_that_country():
    assert {"America/Denver", "America/Los_Angeles"} <= set(zones.suggest("usa"))
