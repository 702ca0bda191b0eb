"""Reads a time as people type it. Where two readings are likely, it asks and does not guess."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from schimmel.text.markup import tidy
from schimmel.text.times.days import possible_days
from schimmel.text.times.delays import read_delay
from schimmel.text.times.hours import split_off_hour
from schimmel.text.times.misread import BadTime, Misread
from schimmel.text.times.vocabulary import vocabulary
from schimmel.text.zones import ABBREVIATIONS

__all__ = ["BadTime", "Misread", "read_hour", "read_time"]

_LAST_YEAR = 2200  # anything later is a slip of the finger

# These match text that is already in lower case.
_DISCORD_TIMESTAMP = re.compile(r"<t:(?P<seconds>\d{1,12})(?::\w)?>")
_ISO_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[t ][\d:]+(z|[+-][\d:]+)")
_ISO_SEPARATOR = re.compile(r"(?<=\d)t(?=\d)")  # the T of 2027-12-24T20:00


def read_time(text: str, zone: tzinfo, now: float) -> float:
    """Return the Unix time that `text` means to someone in `zone`.

    Raises `BadTime` unless that is one clear moment, now or later.
    """
    try:
        when = _read_any_form(_normalise(text), zone, now)
        year = datetime.fromtimestamp(when, UTC).year
    except (ValueError, OverflowError, OSError):  # such as 31 February, or a billion days
        raise BadTime(Misread.TIME_UNREADABLE) from None
    if year > _LAST_YEAR:
        raise BadTime(Misread.TIME_UNREADABLE)
    if when < now:
        raise BadTime(Misread.TIME_PAST)
    return when


def read_hour(text: str) -> time:
    """Return the time of day that `text` means. Raises `BadTime` if it says more, or less."""
    try:
        reading = split_off_hour(_normalise(text))
    except ValueError:  # such as 25:00
        raise BadTime(Misread.TIME_UNREADABLE) from None
    if reading.time_of_day is None or reading.day_words:
        raise BadTime(Misread.TIME_UNREADABLE)
    return reading.time_of_day


def _normalise(text: str) -> str:
    """Return the text in lower case, with single spaces, and noon and midnight as numbers."""
    known = vocabulary()
    words = []
    for word in tidy(text).casefold().strip("` ").split():
        if word in known.midnight:
            words.append("0:00 night")
        elif word in known.noon:
            words.append("12:00")
        else:
            words.append(word)
    return " ".join(words)


def _read_any_form(text: str, zone: tzinfo, now: float) -> float:
    if stamp := _DISCORD_TIMESTAMP.fullmatch(text):
        return int(stamp["seconds"])
    if _ISO_WITH_OFFSET.fullmatch(text):
        return datetime.fromisoformat(text.upper()).timestamp()
    if text in vocabulary().now:
        return now
    delay_seconds = read_delay(text)
    if delay_seconds is not None:
        return now + delay_seconds
    return _read_day_and_hour(text, zone, now)


def _read_day_and_hour(text: str, zone: tzinfo, now: float) -> float:
    """Read a text like "friday 8pm". A zone at its end, like "est", replaces `zone`."""
    before_last_word, _, last_word = text.rpartition(" ")
    if last_word in ABBREVIATIONS:
        text = before_last_word
        zone = ZoneInfo(ABBREVIATIONS[last_word])

    reading = split_off_hour(_ISO_SEPARATOR.sub(" ", text))
    today = datetime.fromtimestamp(now, zone).date()
    days = possible_days(reading.day_words, today)
    if reading.time_of_day is None:
        if reading.day_words:
            raise BadTime(Misread.TIME_NO_HOUR)
        raise BadTime(Misread.TIME_UNREADABLE)
    if reading.past_midnight and reading.day_words:
        days = _days_past_midnight(days, today)

    when = _first_to_come(days, reading.time_of_day, zone, now)
    # A time that the clocks skip in spring comes back as another.
    if datetime.fromtimestamp(when, zone).time() != reading.time_of_day:
        raise BadTime(Misread.TIME_SKIPPED)
    return when


def _days_past_midnight(days: list[date], today: date) -> list[date]:
    """Return the dates on which those days' nights end: "Friday night at 1" is on Saturday."""
    following = [day + timedelta(days=1) for day in days]
    if days == [today]:
        # Typed after midnight, "tonight" may be the night that is under way.
        return [today, *following]
    return following


def _first_to_come(days: list[date], time_of_day: time, zone: tzinfo, now: float) -> float:
    """Return that time on the first of `days` on which it has not passed, or else on the last."""
    moments = [datetime.combine(day, time_of_day, zone).timestamp() for day in days]
    for moment in moments:
        if moment >= now:
            return moment
    return moments[-1]
