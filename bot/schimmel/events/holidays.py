"""Holiday presets, which are files in schimmel_data/holidays, and their dates."""

from dataclasses import dataclass
from datetime import date, time, timedelta
from functools import cache, lru_cache
from typing import Literal

import msgspec
from pyluach.dates import HebrewDate

from schimmel.events import timetable
from schimmel.events.state.schedule import Schedule
from schimmel_data import shipped

_HEBREW_YEARS_AHEAD = 3760  # until the Hebrew year turns, in autumn
_FIRST_MONTH_OF_A_HEBREW_YEAR = 7  # its months are counted from spring


@dataclass(frozen=True)
class Holiday:
    id: str  # its file's name. Its own is `holiday-ID` in the catalogues.
    emoji: str
    calendar: Literal["gregorian", "hebrew"]
    month: int
    day: int
    nights: int
    candles: bool = False
    gelt: int = 0  # coins added to `/daily`

    def first_night(self, year: int) -> date:
        if self.calendar == "gregorian":
            return date(year, self.month, self.day)
        hebrew_year = year + _HEBREW_YEARS_AHEAD
        if self.month >= _FIRST_MONTH_OF_A_HEBREW_YEAR:
            hebrew_year += 1
        first_day: date = HebrewDate(hebrew_year, self.month, self.day).to_pydate()
        return first_day - timedelta(days=1)  # a Hebrew day begins the evening before


@dataclass(frozen=True, slots=True)
class Festival:
    """A holiday that is going on."""

    holiday: Holiday
    night: int


@cache
def presets() -> dict[str, Holiday]:
    return {
        name: msgspec.convert(msgspec.toml.decode(file.read_bytes()) | {"id": name}, Holiday)
        for name, file in shipped("holidays", ".toml").items()
    }


def schedule_of(
    holiday: Holiday, year: int | None, rule: Schedule, hour: time, now: float
) -> Schedule | None:
    """Return what is left of the holiday that begins in `year`, or else of the nearest one."""
    this_year = timetable.local(rule, now).year
    years = [this_year - 1, this_year, this_year + 1] if year is None else [year]
    for candidate in years:
        that_year = timetable.with_usual(rule, 1, holiday.first_night(candidate), hour)
        schedule = timetable.laid_out(that_year, range(1, holiday.nights + 1), since=now)
        if schedule.planned:
            return schedule
    return None


@lru_cache(maxsize=8)
def festival_on(day: date) -> Festival | None:
    """Return any holiday with gelt, from the date of its first night to the day after its last."""
    for holiday in presets().values():
        for year in (day.year - 1, day.year):
            days_in = (day - holiday.first_night(year)).days
            if holiday.gelt and 0 <= days_in <= holiday.nights:
                return Festival(holiday, night=min(days_in + 1, holiday.nights))
    return None
