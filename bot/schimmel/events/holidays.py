"""Holiday presets, which are files in schimmel_data/holidays, and the dates of a series."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache
from typing import Literal

import msgspec
from pyluach.dates import HebrewDate

from schimmel.events.state.plan import Night
from schimmel_data import shipped

_FRIDAY = 4
_SATURDAY = 5
_AFTER_SHABBAT = time(21)

_HEBREW_YEARS_AHEAD = 3760  # until the Hebrew year turns, in autumn
_FIRST_MONTH_OF_A_HEBREW_YEAR = 7  # its months are counted from spring

_DAY_SECONDS = 86400


@dataclass(frozen=True)
class Holiday:
    name: dict[str, str]  # by language
    emoji: str
    calendar: Literal["gregorian", "hebrew"]
    month: int
    day: int
    nights: int
    candles: bool = False
    gelt: int = 0  # coins added to `/daily`

    def name_in(self, language: str) -> str:
        return self.name.get(language, self.name["en"])

    def first_night(self, year: int) -> date:
        if self.calendar == "gregorian":
            return date(year, self.month, self.day)
        hebrew_year = year + _HEBREW_YEARS_AHEAD
        if self.month >= _FIRST_MONTH_OF_A_HEBREW_YEAR:
            hebrew_year += 1
        first_day: date = HebrewDate(hebrew_year, self.month, self.day).to_pydate()
        return first_day - timedelta(days=1)  # a Hebrew day begins the evening before


@dataclass(frozen=True, slots=True)
class Timetable:
    """At which hour a series plays on each day."""

    start: time
    zone: tzinfo
    skip_friday: bool = False
    saturday: time | None = None

    def nights(self, first: date, count: int) -> list[Night]:
        """Return the nights that are played among `count` days in a row."""
        nights = []
        for index in range(count):
            day = first + timedelta(days=index)
            if self.skip_friday and day.weekday() == _FRIDAY:
                continue
            start = datetime.combine(day, self._hour_on(day), self.zone)
            nights.append(Night(index + 1, start.timestamp()))
        return nights

    def _hour_on(self, day: date) -> time:
        if day.weekday() != _SATURDAY:
            return self.start
        if self.saturday is not None:
            return self.saturday
        return max(self.start, _AFTER_SHABBAT) if self.skip_friday else self.start


@dataclass(frozen=True, slots=True)
class Festival:
    """A holiday that is going on."""

    holiday: Holiday
    night: int


@cache
def presets() -> dict[str, Holiday]:
    return {
        name: msgspec.toml.decode(file.read_bytes(), type=Holiday)
        for name, file in shipped("holidays", ".toml").items()
    }


def nights_in_a_row(first: float, count: int, zone: tzinfo) -> list[Night]:
    """Return a series that starts at `first`, and at the same local hour on the days after."""
    local = datetime.fromtimestamp(first, zone)
    nights = Timetable(time(local.hour, local.minute), zone).nights(local.date(), count)
    return [Night(1, first), *nights[1:]]


def nights_to_come(
    holiday: Holiday, year: int | None, timetable: Timetable, now: float
) -> list[Night]:
    """Return what is left of the holiday that begins in `year`, or else of the nearest one."""
    this_year = datetime.fromtimestamp(now, timetable.zone).year
    years = [this_year - 1, this_year, this_year + 1] if year is None else [year]
    for candidate in years:
        nights = timetable.nights(holiday.first_night(candidate), holiday.nights)
        ahead = [night for night in nights if night.start > now]
        if ahead:
            return ahead
    return []


def nights_left_out(
    holiday: Holiday, year: int | None, timetable: Timetable, now: float
) -> list[Night]:
    """Return the Fridays that `nights_to_come` leaves out."""
    played = nights_to_come(holiday, year, timetable, now)
    # From before the first night that is played, which may follow a Friday.
    since = max(now, played[0].start - 2 * _DAY_SECONDS)
    every_night = nights_to_come(holiday, year, replace(timetable, skip_friday=False), since)
    played_numbers = {night.number for night in played}
    return [night for night in every_night if night.number not in played_numbers]


@lru_cache(maxsize=8)
def festival_on(day: date) -> Festival | None:
    """Return any holiday with gelt, from the date of its first night to the day after its last."""
    for holiday in presets().values():
        for year in (day.year - 1, day.year):
            days_in = (day - holiday.first_night(year)).days
            if holiday.gelt and 0 <= days_in <= holiday.nights:
                return Festival(holiday, night=min(days_in + 1, holiday.nights))
    return None
