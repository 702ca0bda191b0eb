"""Finds the time of day in a text.

People mean the evening, unless they write `am`, "morning", `Uhr`, a leading zero or an ISO date.
In a language with a 24-hour clock, 10 and 11 are as written too.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import time
from functools import cache

from schimmel.events.timetable import NIGHT_ENDS_HOUR
from schimmel.text.times.spelling import any_of, with_fractions_as_minutes
from schimmel.text.times.vocabulary import Vocabulary, language_typed

_HALF_DAY_HOURS = 12
_LATE_MORNING_HOURS = (10, 11)
_COMING_YEAR = re.compile(r"20[2-5]\d")
_ISO_YEAR = re.compile(r"\d{4}-")


@dataclass(frozen=True, slots=True, kw_only=True)
class HourReading:
    time_of_day: time
    other_half_of_day: time | None  # a less likely reading, if the text leaves room for one
    day_words: list[str]  # what else it says, without filler
    past_midnight: bool  # the time is in the night that follows the day named
    may_begin_the_day: bool  # or else, like 12am, it is at that day's start
    is_a_bare_number: bool  # only a day beside it shows that it is an hour


def hour_readings(text: str, known: Vocabulary, own_language: str) -> Iterator[HourReading]:
    """Yield each way to part a time of day from the words that name the day, the surest first."""
    typed = language_typed(text, known, own_language)
    # In German, "am Abend" and "am Freitag" are no morning.
    text = re.sub(rf"\bam (?=(?:{any_of(known.parts_of_day)})\b)", "", text)
    if "am" in typed.filler:
        text = re.sub(rf"\bam (?=\d|(?:{any_of(typed.weekdays.keys() | typed.next)})\b)", "", text)
    text = with_fractions_as_minutes(text, known)
    for pattern in _clock_patterns(known):
        for clock in pattern.finditer(text):
            with suppress(ValueError):  # such as 25:00, or 13pm
                yield _read(clock, text, known, counts_to_24=typed.counts_to_24)


def day_words_in(text: str, known: Vocabulary) -> list[str]:
    """Drop filler, and words like "evening". "Tonight" stays, since it also names a day."""
    words = _meaningful_words(text, known)
    return [word for word in words if word in known.today or word not in known.parts_of_day]


def _read(clock: re.Match[str], text: str, known: Vocabulary, *, counts_to_24: bool) -> HourReading:
    rest = f"{text[: clock.start()]} {text[clock.end() :]}"
    words = _meaningful_words(rest, known)
    at_night = not known.night.isdisjoint(words)
    names_a_part_of_day = not known.parts_of_day.isdisjoint(words)
    parts = clock.groupdict()
    if _COMING_YEAR.fullmatch(parts.get("four_digits", "")) and re.search(r"\d", rest):
        raise ValueError("beside a date, that is its year")
    if "like_a_date" in parts and not rest.strip():
        raise ValueError("alone, that is a date")
    hour = int(parts["hour"])
    minute = int(parts.get("minute") or parts.get("minute_after_h") or 0)
    as_written = (
        not known.morning.isdisjoint(words)
        or parts["hour"].startswith("0")
        or _ISO_YEAR.match(text) is not None
    )

    other_hour = None
    if parts.get("a_or_p"):
        hour = _from_twelve_hour_clock(hour, pm=parts["a_or_p"] == "p")
    elif at_night and _is_small_hour(hour):
        hour %= _HALF_DAY_HOURS
    elif hour < _HALF_DAY_HOURS and not as_written:
        if names_a_part_of_day:
            hour += _HALF_DAY_HOURS
        elif parts.get("uhr") or (counts_to_24 and hour in _LATE_MORNING_HOURS):
            other_hour = hour + _HALF_DAY_HOURS
        else:
            other_hour = hour
            hour += _HALF_DAY_HOURS
    is_12am = bool(parts.get("a_or_p")) and hour == 0 and not at_night
    return HourReading(
        time_of_day=time(hour, minute),
        other_half_of_day=None if other_hour is None else time(other_hour, minute),
        day_words=day_words_in(rest, known),
        past_midnight=is_12am or (at_night and hour < NIGHT_ENDS_HOUR),
        may_begin_the_day=is_12am,
        is_a_bare_number="bare" in parts,
    )


def _is_small_hour(hour: int) -> bool:
    """Say whether this hour "at night" is midnight or later: 12 and 1 are, and 11 is not."""
    return hour == _HALF_DAY_HOURS or hour < NIGHT_ENDS_HOUR


def _from_twelve_hour_clock(hour: int, *, pm: bool) -> int:
    if not 1 <= hour <= _HALF_DAY_HOURS:
        raise ValueError("no hour of a twelve-hour clock")
    hour %= _HALF_DAY_HOURS  # 12 comes before 1
    if pm:
        return hour + _HALF_DAY_HOURS
    return hour


@cache
def _clock_patterns(known: Vocabulary) -> list[re.Pattern[str]]:
    """Return the ways to write a time of day, the surest first."""
    start = r"(?<![\d.:/])"  # not in the middle of a number or a date
    hour = r"(?P<hour>\d{1,2})"
    half_of_day = r"(?P<a_or_p>[ap])\.?m\b\.?"
    alone = r"(?<!\S)"
    patterns = (
        # 8pm, 7:30 p.m., 20 Uhr
        rf"{start}{hour}(?:[:.](?P<minute>\d\d))? ?(?:{half_of_day}|(?P<uhr>uhr)\b)",
        # 830pm, 8 30 pm
        rf"{start}{hour} ?(?P<minute>\d\d) ?{half_of_day}",
        # 20:00, 20:00:00, 20h, 20h15
        rf"{start}{hour}(?::(?P<minute>\d\d)(?::00)?|h(?P<minute_after_h>\d\d)?\b)(?![\d:])",
        # 19.30, but not 19.12, which may be a date
        rf"{start}{hour}\.(?P<minute>00|1[3-9]|[2-5]\d)(?![\d.])",
        # at 8
        rf"(?:^| )(?:{any_of(known.at)})[ -]?{hour}(?: (?P<minute>\d\d))?(?![\d.:/])",
        # 8 tonight, 8 o'clock
        rf"{start}{hour} (?:{any_of(known.oclock)}|(?=(?:{any_of(known.parts_of_day)})\b))",
        # tomorrow 2030
        rf"{alone}(?P<four_digits>{hour}(?P<minute>\d\d))(?!\S)",
        # friday 8
        rf"{alone}(?P<bare>{hour})(?!\S)",
        # sunday 20.10
        rf"{start}(?P<like_a_date>{hour}\.(?P<minute>05|10))(?![\d.])",
    )
    return [re.compile(pattern) for pattern in patterns]


def _meaningful_words(text: str, known: Vocabulary) -> list[str]:
    """Split the text into words, without punctuation and filler."""
    filler = known.filler
    words = [word.strip(".,-") for word in text.replace(",", " ").split()]
    return [word for word in words if word and word not in filler]
