"""Finds the time of day in a text.

People mean the evening, unless they write `am`, "morning", a leading zero or an ISO date.
"""

import re
from dataclasses import dataclass
from datetime import time
from functools import cache

from schimmel.text.times.misread import BadTime, Misread
from schimmel.text.times.vocabulary import vocabulary

_NIGHT_ENDS_HOUR = 5  # until then it is still the night before
_HALF_DAY_HOURS = 12
_ISO_YEAR = re.compile(r"\d{4}-")


@dataclass(frozen=True, slots=True)
class HourReading:
    time_of_day: time | None  # None if the text names none
    day_words: list[str]  # what else it says, without filler
    past_midnight: bool = False  # the time is in the night that follows the day named


def split_off_hour(text: str) -> HourReading:
    """Part the time of day from the words that name the day.

    Raises `BadTime` for a time like 13pm, and `ValueError` for one like 25:00.
    """
    known = vocabulary()
    # In German, "am Abend" is no morning.
    text = re.sub(rf"\bam (?=(?:{_any_of(known.parts_of_day)})\b)", "", text)
    clock = _find_clock(text)
    if clock is None:
        return HourReading(None, _day_words(_meaningful_words(text)))

    words = _meaningful_words(f"{text[: clock.start()]} {text[clock.end() :]}")
    at_night = not known.night.isdisjoint(words)
    in_morning = not known.morning.isdisjoint(words)
    parts = clock.groupdict()
    hour = int(parts["hour"])
    minute = int(parts.get("minute") or parts.get("minute_after_h") or 0)
    as_written = in_morning or parts["hour"].startswith("0") or _ISO_YEAR.match(text) is not None

    if parts.get("a_or_p"):
        hour = _from_twelve_hour_clock(hour, pm=parts["a_or_p"] == "p")
    elif at_night and _is_small_hour(hour):
        hour %= _HALF_DAY_HOURS
    elif hour < _HALF_DAY_HOURS and not as_written:
        hour += _HALF_DAY_HOURS
    past_midnight = at_night and hour < _NIGHT_ENDS_HOUR
    return HourReading(time(hour, minute), _day_words(words), past_midnight)


def _is_small_hour(hour: int) -> bool:
    """Say whether this hour "at night" is midnight or later: 12 and 1 are, and 11 is not."""
    return hour == _HALF_DAY_HOURS or hour < _NIGHT_ENDS_HOUR


def _from_twelve_hour_clock(hour: int, *, pm: bool) -> int:
    if not 1 <= hour <= _HALF_DAY_HOURS:
        raise BadTime(Misread.TIME_UNREADABLE)
    hour %= _HALF_DAY_HOURS  # 12 comes before 1
    if pm:
        return hour + _HALF_DAY_HOURS
    return hour


def _find_clock(text: str) -> re.Match[str] | None:
    for pattern in _clock_patterns():
        if clock := pattern.search(text):
            return clock
    return None


@cache
def _clock_patterns() -> list[re.Pattern[str]]:
    """Return the ways to write a time of day, the surest first."""
    known = vocabulary()
    start = r"(?<![\d.:/])"  # not in the middle of a number or a date
    hour = r"(?P<hour>\d{1,2})"
    patterns = (
        # 8pm, 7:30 p.m., 20 Uhr
        rf"{start}{hour}(?:[:.](?P<minute>\d\d))? ?(?:(?P<a_or_p>[ap])\.?m\b\.?|uhr\b)",
        # 20:00, 20:00:00, 20h, 20h15
        rf"{start}{hour}(?::(?P<minute>\d\d)(?::00)?|h(?P<minute_after_h>\d\d)?\b)(?![\d:])",
        # 19.30, but not 19.12, which may be a date
        rf"{start}{hour}\.(?P<minute>00|1[3-9]|[2-5]\d)(?![\d.])",
        # at 8
        rf"(?:^| )(?:{_any_of(known.at)})[ -]?{hour}(?![\d.:/])",
        # 8 tonight
        rf"{start}{hour} (?=(?:{_any_of(known.parts_of_day)})\b)",
    )
    return [re.compile(pattern) for pattern in patterns]


def _any_of(words: set[str]) -> str:
    return "|".join(words)


def _meaningful_words(text: str) -> list[str]:
    """Split the text into words, without punctuation and filler."""
    filler = vocabulary().filler
    words = [word.strip(".,-") for word in text.replace(",", " ").split()]
    return [word for word in words if word and word not in filler]


def _day_words(words: list[str]) -> list[str]:
    """Drop words like "evening". "Tonight" stays, since it also names a day."""
    known = vocabulary()
    return [word for word in words if word in known.today or word not in known.parts_of_day]
