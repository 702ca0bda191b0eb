"""Reads the words that name a day, like "tomorrow", "next friday" or "24.12"."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from schimmel.text.times.misread import BadTime, Misread
from schimmel.text.times.vocabulary import vocabulary

_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_MONTHS_A_YEAR = 12
_CENTURY_YEARS = 100
_THIS_CENTURY = 2000  # a year of two digits counts from here
_SLIP_WITHIN = _WEEK  # yesterday's date is a slip, but January's, typed in December, is next year's

_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
_YEAR_LAST = re.compile(
    r"(?P<first>\d\d?)(?P<separator>[-/.])(?P<second>\d\d?)(?:(?P=separator)(?P<year>\d{4}|\d\d))?"
)
_DAY_AND_YEAR = re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?: (?P<year>\d{4}))?")


@dataclass(frozen=True, slots=True, kw_only=True)
class _TypedDate:
    year: int | None
    month: int
    day: int


def possible_days(words: list[str], today: date) -> list[date]:
    """Return the days that the words could mean, earliest first.

    Raises `BadTime` if they name no day or are ambiguous, and `ValueError` if there is no such day.
    """
    known = vocabulary()
    if not words:
        return [today, today + _DAY]
    if known.today.issuperset(words):
        return [today]
    if known.tomorrow.issuperset(words):
        return [today + _DAY]

    match words:
        case [first, name] if first in known.next and name in known.weekdays:
            return [_first_such_weekday(known.weekdays[name], since=today + _DAY)]
        case [name] if name in known.weekdays:
            day = _first_such_weekday(known.weekdays[name], since=today)
            return [day, day + _WEEK]
        case [name, *date_words] if name in known.weekdays:
            day = _with_year(_read_date(date_words), today)
            if day.weekday() != known.weekdays[name]:
                raise BadTime(Misread.TIME_AMBIGUOUS)
            return [day]
        case _:
            return [_with_year(_read_date(words), today)]


def _first_such_weekday(weekday: int, *, since: date) -> date:
    days_ahead = (weekday - since.weekday()) % _WEEK.days
    return since + timedelta(days=days_ahead)


def _with_year(typed: _TypedDate, today: date) -> date:
    """Complete a date whose year is short or missing."""
    if typed.year is None:
        this_year = date(today.year, typed.month, typed.day)
        if today - this_year < _SLIP_WITHIN:
            return this_year
        return date(today.year + 1, typed.month, typed.day)
    if typed.year < _CENTURY_YEARS:
        return date(_THIS_CENTURY + typed.year, typed.month, typed.day)
    return date(typed.year, typed.month, typed.day)


def _read_date(words: list[str]) -> _TypedDate:
    text = " ".join(words)
    if found := _YEAR_FIRST.fullmatch(text):
        return _TypedDate(year=_year(found), month=int(found["month"]), day=int(found["day"]))
    if found := _YEAR_LAST.fullmatch(text):
        return _order_day_and_month(found)
    return _read_date_with_named_month(words)


def _order_day_and_month(found: re.Match[str]) -> _TypedDate:
    """Tell the day from the month. With dots the day is first, but 3/4 may be either."""
    first = int(found["first"])
    second = int(found["second"])
    if found["separator"] == ".":
        return _TypedDate(year=_year(found), month=second, day=first)
    smaller, larger = sorted((first, second))
    if smaller != larger and larger <= _MONTHS_A_YEAR:
        raise BadTime(Misread.TIME_AMBIGUOUS)
    return _TypedDate(year=_year(found), month=smaller, day=larger)


def _read_date_with_named_month(words: list[str]) -> _TypedDate:
    months = vocabulary().months
    named_months = [months[word] for word in words if word in months]
    other_words = [word for word in words if word not in months]
    found = _DAY_AND_YEAR.fullmatch(" ".join(other_words))
    if len(named_months) != 1 or found is None:
        raise BadTime(Misread.TIME_UNREADABLE)
    return _TypedDate(year=_year(found), month=named_months[0], day=int(found["day"]))


def _year(found: re.Match[str]) -> int | None:
    if found["year"] is None:
        return None
    return int(found["year"])
