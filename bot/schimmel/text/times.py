"""Reads a time as people type it. Where two readings are likely, it asks and does not guess."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum, auto
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from schimmel.text.catalogue import LANGUAGES, words_for
from schimmel.text.markup import tidy
from schimmel.text.zones import ABBREVIATIONS


class Misread(StrEnum):
    TIME_UNREADABLE = auto()
    TIME_AMBIGUOUS = auto()
    TIME_NO_HOUR = auto()
    TIME_PAST = auto()
    TIME_SKIPPED = auto()


class BadTime(Exception):
    def __init__(self, reason: Misread) -> None:
        self.reason = reason


_LAST_YEAR = 2200
_SMALL_HOURS = 5  # until then it is still the night before
_CLOCKS = (
    r"(?<![\d.:/])(?P<h>\d{1,2})(?:[:.](?P<m>\d\d))? ?(?:(?P<half>[ap])\.?m\b\.?|uhr\b)",
    r"(?<![\d.:/])(?P<h>\d{1,2})(?::(?P<m>\d\d)(?::00)?|h(?P<m2>\d\d)?\b)(?![\d:])",
    r"(?<![\d.:/])(?P<h>\d{1,2})\.(?P<m>00|1[3-9]|[2-5]\d)(?![\d.])",  # 19.30 can be no date
    r"(?:^| )(?:AT)[ -]?(?P<h>\d{1,2})(?P<m>)(?![\d.:/])",
    r"(?<![\d.:/])(?P<h>\d{1,2})(?P<m>) (?=(?:PARTS)\b)",
)


@dataclass(frozen=True)
class _Vocabulary:
    lists: dict[str, set[str]]
    numbers: dict[str, int]
    months: dict[str, int]
    weekdays: dict[str, int]


def read_time(text: str, zone: tzinfo, now: float) -> float:
    text = _normalise(text)
    try:
        when = _absolute(text)
        when = _relative(text, now) if when is None else when
        when = _local(text, zone, now) if when is None else when
        if datetime.fromtimestamp(when, UTC).year > _LAST_YEAR:
            raise BadTime(Misread.TIME_UNREADABLE)
    except (ValueError, OverflowError, OSError):
        raise BadTime(Misread.TIME_UNREADABLE) from None
    if when < now:
        raise BadTime(Misread.TIME_PAST)
    return when


def read_hour(text: str) -> time:
    """A time of day alone."""
    try:
        hour, _, rest = _read_hour(_normalise(text))
    except ValueError:
        raise BadTime(Misread.TIME_UNREADABLE) from None
    if hour is None or rest:
        raise BadTime(Misread.TIME_UNREADABLE)
    return hour


def _normalise(text: str) -> str:
    known, words = _vocabulary().lists, tidy(text).casefold().strip("` ").split()
    hours = dict.fromkeys(known["noon"], "12:00")
    hours |= dict.fromkeys(known["midnight"], "0:00 night")
    return " ".join(hours.get(word, word) for word in words)


def _absolute(text: str) -> float | None:
    if stamp := re.fullmatch(r"<t:(\d{1,12})(?::\w)?>", text):
        return int(stamp[1])
    if re.fullmatch(r"\d{4}-\d\d-\d\d[t ][\d:]+(z|[+-][\d:]+)", text):
        return datetime.fromisoformat(text.upper()).timestamp()
    return None


def _relative(text: str, now: float) -> float | None:
    known, numbers = _vocabulary().lists, _vocabulary().numbers
    if text in known["now"]:
        return now
    first, *rest = re.findall(r"\d+(?:[.,]\d+)?|[^\d\s]+", text) or [""]
    if first not in known["in"]:
        return None
    units = {"minutes": 60, "hours": 3600, "days": 86400, "two-hours": 7200}
    seconds, count, unit = 0.0, None, None
    for word in rest:
        if word in known["half"]:
            count = 0.5
        elif count == 0.5 and word in known["one"]:
            continue
        elif count is None and (word[0].isdigit() or word in numbers):
            count = numbers[word] if word in numbers else float(word.replace(",", "."))
        elif size := next((size for name, size in units.items() if word in known[name]), None):
            seconds, count, unit = seconds + size * (1 if count is None else count), None, size
        elif word not in known["filler"]:
            raise BadTime(Misread.TIME_UNREADABLE)
    if count == 0.5 and unit:  # an hour and a half
        return now + seconds + unit / 2
    if count is not None or not seconds:
        raise BadTime(Misread.TIME_UNREADABLE)
    return now + seconds


def _local(text: str, zone: tzinfo, now: float) -> float:
    rest, _, last = text.rpartition(" ")
    if last in ABBREVIATIONS:
        text, zone = rest, ZoneInfo(ABBREVIATIONS[last])
    hour, past_midnight, words = _read_hour(re.sub(r"(?<=\d)t(?=\d)", " ", text))
    here = datetime.fromtimestamp(now, zone)
    days = _days(words, here.date())
    if hour is None:
        raise BadTime(Misread.TIME_NO_HOUR if words else Misread.TIME_UNREADABLE)
    if past_midnight and words:
        still_tonight = days == [here.date()] and here.hour < _SMALL_HOURS
        days = days * still_tonight + [day + timedelta(1) for day in days]
    moments = [datetime.combine(day, hour, zone) for day in days]
    moment = next((one for one in moments if one.timestamp() >= now), moments[-1])
    if datetime.fromtimestamp(moment.timestamp(), zone).time() != hour:
        raise BadTime(Misread.TIME_SKIPPED)
    return moment.timestamp()


def _read_hour(text: str) -> tuple[time | None, bool, list[str]]:
    """The time of day, whether it is in the night after the day named, and the other words.

    People mean the evening, unless they write `am`, "morning" or a leading zero.
    """
    known = _vocabulary().lists
    parts = known["night"] | known["evening"] | known["morning"]
    # In German, "am Abend" is no morning.
    text = re.sub(rf"\bam (?=(?:{'|'.join(parts)})\b)", "", text)
    at, part = "|".join(known["at"]), "|".join(parts)
    patterns = (one.replace("AT", at).replace("PARTS", part) for one in _CLOCKS)
    found = next(filter(None, (re.search(pattern, text) for pattern in patterns)), None)
    words = _meaningful(f"{text[: found.start()]} {text[found.end() :]}" if found else text)
    night, morning = (bool(known[kind] & set(words)) for kind in ("night", "morning"))
    words = [word for word in words if word not in parts or word in known["today"]]
    if found is None:
        return None, False, words
    given = found.groupdict()
    hour, minute = int(given["h"]), int(given["m"] or given.get("m2") or 0)
    if half := given.get("half"):
        if not 1 <= hour <= 12:
            raise BadTime(Misread.TIME_UNREADABLE)
        hour = hour % 12 + 12 * (half == "p")
    elif night and (hour == 12 or hour < _SMALL_HOURS):
        hour %= 12
    elif hour < 12 and not (morning or given["h"][0] == "0" or re.match(r"\d{4}-", text)):
        hour += 12
    return time(hour, minute), night and hour < _SMALL_HOURS, words


def _meaningful(text: str) -> list[str]:
    words = (word.strip(".,-") for word in text.replace(",", " ").split())
    return [word for word in words if word and word not in _vocabulary().lists["filler"]]


def _days(words: list[str], today: date) -> list[date]:
    """The days that the words could mean, earliest first."""
    known = _vocabulary()
    if not words:
        return [today, today + timedelta(1)]
    if set(words) <= known.lists["today"]:
        return [today]
    if set(words) <= known.lists["tomorrow"]:
        return [today + timedelta(1)]
    if words[0] in known.lists["next"] and len(words) == 2 and words[1] in known.weekdays:
        return [today + timedelta((known.weekdays[words[1]] - today.weekday() - 1) % 7 + 1)]
    weekday = known.weekdays.get(words[0])
    if weekday is not None and len(words) == 1:
        first = today + timedelta((weekday - today.weekday()) % 7)
        return [first, first + timedelta(7)]
    year, month, day = _date(words if weekday is None else words[1:])
    if year is not None:
        days = [date(year + 2000 * (year < 100), month, day)]
    else:
        # Yesterday's date is a slip, but January's, typed in December, means next year.
        this_year = date(today.year, month, day)
        days = [this_year if (today - this_year).days < 7 else date(today.year + 1, month, day)]
    if weekday not in (None, days[0].weekday()):
        raise BadTime(Misread.TIME_AMBIGUOUS)
    return days


def _date(words: list[str]) -> tuple[int | None, int, int]:
    text, months = " ".join(words), _vocabulary().months
    if iso := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text):
        return int(iso[1]), int(iso[2]), int(iso[3])
    if numeric := re.fullmatch(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?", text):
        day, month = int(numeric[1]), int(numeric[3])
        if numeric[2] != ".":
            if day != month and max(day, month) <= 12:
                raise BadTime(Misread.TIME_AMBIGUOUS)
            day, month = max(day, month), min(day, month)
        return int(numeric[4]) if numeric[4] else None, month, day
    named = [months[word] for word in words if word in months]
    rest = " ".join(word for word in words if word not in months)
    if len(named) == 1 and (found := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)?(?: (\d{4}))?", rest)):
        return int(found[2]) if found[2] else None, named[0], int(found[1])
    raise BadTime(Misread.TIME_UNREADABLE)


@cache
def _vocabulary() -> _Vocabulary:
    keys: tuple[str, ...] = ("now", "in", "one", "minutes", "hours", "two-hours", "days", "filler")
    keys += ("half", "at", "next", "night", "evening", "morning")
    lists = {
        key: {w.casefold() for name in LANGUAGES for w in words_for(name).options(f"typed-{key}")}
        for key in (*keys, "today", "tomorrow", "noon", "midnight")
    }
    numbers, months, weekdays = dict.fromkeys(lists["one"], 1), {}, {}
    for language in LANGUAGES:
        numbers |= words_for(language).numbers()
        for width in ("wide", "abbreviated"):
            for number, name in get_month_names(width, locale=language).items():
                name = name.casefold().rstrip(".")
                months[name] = months[words_for(language)("typed-of-month", month=name)] = number
            for number, name in get_day_names(width, locale=language).items():
                weekdays[name.casefold().rstrip(".").split()[-1]] = number
    return _Vocabulary(lists, numbers, months, weekdays)
