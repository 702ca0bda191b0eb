"""Reads the words that name a day, like "tomorrow", "next friday" or "24.12"."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from schimmel.text.times.delays import read_delay
from schimmel.text.times.vocabulary import Vocabulary

_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_MONTHS_A_YEAR = 12
_LONGEST_WAIT_DAYS = 62  # for a 31st
_CENTURY_YEARS = 100
_THIS_CENTURY = 2000  # a year of two digits counts from here
_SLIP_WITHIN = _WEEK  # yesterday's date is a slip, but January's, typed in December, is next year's

_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
_YEAR_LAST = re.compile(
    r"(?P<first>\d\d?)(?P<separator>[-/.])(?P<second>\d\d?)(?:(?P=separator)(?P<year>\d{4}|\d\d))?"
)
_ORDINAL = re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th)")
_DAY_AND_YEAR = re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?: (?P<year>\d{4}))?")


@dataclass(frozen=True, slots=True, kw_only=True)
class _TypedDate:
    year: int | None
    month: int
    day: int


@dataclass(frozen=True, slots=True)
class DayReading:
    days: list[date]  # it is the first of these on which the hour is still to come
    others: tuple[date, ...] = ()  # less likely readings
    is_ambiguous: bool = False  # one of them is about as likely


def read_day(words: list[str], today: date, known: Vocabulary) -> DayReading:
    """Return what the words could mean. Raises `ValueError` if they name no day that exists."""
    if not words:
        return DayReading([today, today + _DAY])
    for names, days_ahead in known.near_days:
        if names.issuperset(words):
            return DayReading([today + days_ahead * _DAY])
    delay = timedelta(seconds=read_delay(" ".join(words), known) or 0)
    if delay and not delay % _DAY:
        return DayReading([today + delay])

    match words:
        case [first, name] if first in known.next and name in known.weekdays:
            day = _first_such_weekday(known.weekdays[name], since=today + _DAY)
            return DayReading([day], others=(day + _WEEK,))
        case [name] if name in known.weekdays:
            day = _first_such_weekday(known.weekdays[name], since=today)
            return DayReading([day, day + _WEEK], others=(day + _WEEK,) if day == today else ())
        case [name, *date_words] if name in known.weekdays:
            days = _read_dates(date_words, today, known)
            fitting = [day for day in days if day.weekday() == known.weekdays[name]]
            if len(fitting) == 1:
                return DayReading(fitting)
            return DayReading(days[:1], tuple(days[1:]), is_ambiguous=True)
        case _:
            days = _read_dates(words, today, known)
            return DayReading(days[:1], tuple(days[1:]), is_ambiguous=len(days) > 1)


def _first_such_weekday(weekday: int, *, since: date) -> date:
    days_ahead = (weekday - since.weekday()) % _WEEK.days
    return since + timedelta(days=days_ahead)


def _next_such_day(day_of_month: int, today: date) -> date:
    for days_ahead in range(_LONGEST_WAIT_DAYS):
        if (day := today + days_ahead * _DAY).day == day_of_month:
            return day
    raise ValueError("no month has such a day")


def _with_year(typed: _TypedDate, today: date) -> date:
    """Complete a date whose year is short or missing."""
    if typed.year is None:
        with suppress(ValueError):  # 29 February may be a day of next year alone
            this_year = date(today.year, typed.month, typed.day)
            if today - this_year < _SLIP_WITHIN:
                return this_year
        return date(today.year + 1, typed.month, typed.day)
    if typed.year < _CENTURY_YEARS:
        return date(_THIS_CENTURY + typed.year, typed.month, typed.day)
    return date(typed.year, typed.month, typed.day)


def _read_dates(words: list[str], today: date, known: Vocabulary) -> list[date]:
    """Return the date that the words spell out, or both if it could be two, the sooner first."""
    text = " ".join(words)
    if found := _ORDINAL.fullmatch(text):
        return [_next_such_day(int(found["day"]), today)]
    if found := _YEAR_FIRST.fullmatch(text):
        typed = [_TypedDate(year=_year(found), month=int(found["month"]), day=int(found["day"]))]
    elif found := _YEAR_LAST.fullmatch(text):
        typed = _order_day_and_month(found)
    else:
        typed = [_read_date_with_named_month(words, known)]
    return sorted({_with_year(one, today) for one in typed})


def _order_day_and_month(found: re.Match[str]) -> list[_TypedDate]:
    """Tell the day from the month. With dots the day is first, but 3/4 may be either."""
    first = int(found["first"])
    second = int(found["second"])
    day_first = _TypedDate(year=_year(found), month=second, day=first)
    month_first = _TypedDate(year=_year(found), month=first, day=second)
    if found["separator"] == "." or first > _MONTHS_A_YEAR:
        return [day_first]
    if second > _MONTHS_A_YEAR:
        return [month_first]
    return [day_first, month_first]


def _read_date_with_named_month(words: list[str], known: Vocabulary) -> _TypedDate:
    months = known.months
    named_months = [months[word] for word in words if word in months]
    other_words = [word for word in words if word not in months]
    found = _DAY_AND_YEAR.fullmatch(" ".join(other_words))
    if len(named_months) != 1 or found is None:
        raise ValueError("no date")
    return _TypedDate(year=_year(found), month=named_months[0], day=int(found["day"]))


def _year(found: re.Match[str]) -> int | None:
    if found["year"] is None:
        return None
    return int(found["year"])
