"""Holiday presets, which are files in schimmel_data/holidays, and their dates."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache
from typing import Literal

import msgspec
from pyluach.dates import HebrewDate

from schimmel.events.event import Night
from schimmel_data import shipped

_FRIDAY, _SATURDAY = 4, 5
_AFTER_SABBATH = time(21)


@dataclass(frozen=True)
class Holiday:
    name: dict[str, str]
    emoji: str
    calendar: Literal["gregorian", "hebrew"]
    month: int
    day: int
    nights: int
    candles: bool = False
    gelt: int = 0

    def first_night(self, year: int) -> date:
        if self.calendar == "gregorian":
            return date(year, self.month, self.day)
        # The Hebrew year turns in autumn, with month 7. Its days begin the evening before.
        day: date = HebrewDate(year + 3760 + (self.month >= 7), self.month, self.day).to_pydate()
        return day - timedelta(1)


@dataclass(frozen=True, slots=True)
class Evenings:
    """When a series plays."""

    start: time
    zone: tzinfo
    skip_friday: bool = False
    saturday: time | None = None

    def nights(self, first: date, count: int) -> list[Night]:
        saturday = self.saturday or max(self.start, _AFTER_SABBATH if self.skip_friday else time())
        nights = []
        for index in range(count):
            day = first + timedelta(index)
            if not (self.skip_friday and day.weekday() == _FRIDAY):
                hour = saturday if day.weekday() == _SATURDAY else self.start
                nights.append(Night(index + 1, datetime.combine(day, hour, self.zone).timestamp()))
        return nights


@dataclass(frozen=True, slots=True)
class Festival:
    holiday: Holiday
    night: int


@cache
def presets() -> dict[str, Holiday]:
    return {
        name: msgspec.toml.decode(file.read_bytes(), type=Holiday)
        for name, file in shipped("holidays", ".toml").items()
    }


def nights_to_come(
    holiday: Holiday, year: int | None, evenings: Evenings, now: float
) -> list[Night]:
    """What is left of the holiday that begins in `year`, or else of the nearest one."""
    this_year = datetime.fromtimestamp(now, evenings.zone).year
    for candidate in [year] if year else range(this_year - 1, this_year + 2):
        nights = evenings.nights(holiday.first_night(candidate), holiday.nights)
        if ahead := [night for night in nights if night.start > now]:
            return ahead
    return []


@lru_cache(maxsize=8)
def festival_on(day: date) -> Festival | None:
    """A holiday with gelt, from the date of its first night to the day after its last."""
    for holiday in presets().values():
        for year in (day.year - 1, day.year):
            elapsed = (day - holiday.first_night(year)).days
            if holiday.gelt and 0 <= elapsed <= holiday.nights:
                return Festival(holiday, min(elapsed + 1, holiday.nights))
    return None
