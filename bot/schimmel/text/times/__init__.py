"""Reads a time as people type it. Where two readings are likely, it asks and does not guess."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from schimmel.events.timetable import evening_of, on_evening
from schimmel.runtime.zone_names import zone_named
from schimmel.text import zones
from schimmel.text.catalogue import READ_EVERYWHERE, Languages
from schimmel.text.times.days import DayReading, read_day
from schimmel.text.times.delays import read_delay
from schimmel.text.times.hours import HourReading, day_words_in, hour_readings
from schimmel.text.times.misread import BadTime, Misread
from schimmel.text.times.spelling import normalise, says_every, says_it_repeats
from schimmel.text.times.vocabulary import Vocabulary, vocabulary

__all__ = [
    "Asker",
    "BadTime",
    "Misread",
    "is_weekly",
    "read_date",
    "read_hour",
    "read_hour_and_zone",
    "read_time",
    "readings",
    "second_hour",
    "second_reading",
    "zone_in",
]

_LAST_YEAR = 2200  # anything later is a slip of the finger
_USUAL_HOURS = (time(19), time(20))  # offered for a day that is typed without one
_MOST_ZONE_WORDS = 3

# What 31 February raises, or a billion days.
_IMPOSSIBLE = (ValueError, OverflowError, OSError)

# These match text that is already in lower case.
_DISCORD_TIMESTAMP = re.compile(r"<t:(?P<seconds>\d{1,12})(?::\w)?>")
_ISO_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[t ][\d:]+(z|[+-][\d:]+)")
_ISO_SEPARATOR = re.compile(r"(?<=\d)t(?=\d)")  # the T of 2027-12-24T20:00


@dataclass(frozen=True, slots=True)
class Asker:
    """What the reading of a time depends on."""

    zone: tzinfo
    now: float
    languages: Languages = READ_EVERYWHERE
    language: str = "en"  # their own, which counts where the words do not tell
    planned: float | None = None  # a start that is being moved: an hour alone keeps its evening

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, self.zone).date()

    @property
    def known(self) -> Vocabulary:
        return vocabulary(self.languages)


@dataclass(frozen=True, slots=True)
class _Meaning:
    moments: list[float]  # the likeliest first
    doubt: Misread | None = None  # why not even the first can be taken without asking
    zone: str | None = None  # if the text names one


def read_time(text: str, asker: Asker) -> float:
    """Return the Unix time that `text` means. Raises `BadTime` unless it is clear, and to come."""
    meaning = _meaning(normalise(text, asker.known), asker)
    if meaning.doubt is Misread.TIME_UNREADABLE and says_it_repeats(text, asker.known):
        raise BadTime(Misread.TIME_ONLY_WEEKLY)
    if meaning.doubt is not None:
        raise BadTime(meaning.doubt)
    if meaning.moments[0] < asker.now:
        raise BadTime(Misread.TIME_PAST)
    return meaning.moments[0]


def readings(text: str, asker: Asker) -> list[float]:
    """Return each coming moment that `text` could mean, the likeliest first."""
    moments = _meaning(normalise(text, asker.known), asker).moments
    return [moment for moment in dict.fromkeys(moments) if moment >= asker.now]


def second_reading(text: str, asker: Asker) -> float | None:
    """Return what else a text that `read_time` accepts is likely to mean, if anything."""
    return next(iter(readings(text, asker)[1:]), None)


def zone_in(text: str, asker: Asker) -> str | None:
    """Return the name of the zone in which a time is typed, if it names one."""
    return _meaning(normalise(text, asker.known), asker).zone


def read_hour(text: str, asker: Asker) -> time:
    """Return the time of day that `text` means. Raises `BadTime` if it says more, or less."""
    return _hour_and_no_more(normalise(text, asker.known), asker).time_of_day


def second_hour(text: str, asker: Asker) -> time | None:
    reading, _ = _hour_and_zone(text, asker)
    return reading.other_half_of_day


def read_hour_and_zone(text: str, asker: Asker) -> tuple[time, str | None]:
    """Read a time of day, and the name of any zone behind it, as in "20:00 New York"."""
    reading, zone = _hour_and_zone(text, asker)
    return reading.time_of_day, zone


def read_date(text: str, asker: Asker) -> date:
    """Return the day that `text` means. Raises `BadTime` unless that is one clear day."""
    words = day_words_in(normalise(text, asker.known), asker.known)
    day = _day(words, asker) if words else None
    if day is None:
        raise BadTime(Misread.DATE_UNREADABLE)
    if day.is_ambiguous:
        raise BadTime(Misread.TIME_AMBIGUOUS)
    return day.days[0]


def is_weekly(text: str, asker: Asker) -> bool:
    return says_every(text, asker.known)


def _hour_and_zone(text: str, asker: Asker) -> tuple[HourReading, str | None]:
    for rest, zone in _with_and_without_a_zone(normalise(text, asker.known), asker):
        with suppress(BadTime):
            return _hour_and_no_more(rest, asker), zone
    raise BadTime(Misread.HOUR_UNREADABLE)


def _hour_and_no_more(text: str, asker: Asker) -> HourReading:
    for reading in hour_readings(text, asker.known, asker.language):
        if not reading.day_words:
            return reading
    raise BadTime(Misread.TIME_UNREADABLE)


def _meaning(text: str, asker: Asker) -> _Meaning:
    for rest, zone in _with_and_without_a_zone(text, asker):
        with suppress(*_IMPOSSIBLE):
            meaning = _in_any_form(rest, replace(asker, zone=zone_named(zone)) if zone else asker)
            if meaning is not None and all(map(_is_within_reason, meaning.moments)):
                return replace(meaning, zone=zone)
    return _Meaning([], Misread.TIME_UNREADABLE)


def _with_and_without_a_zone(text: str, asker: Asker) -> Iterator[tuple[str, str | None]]:
    """Yield the text as it is, and then less any zone at its end, such as "Israel time"."""
    yield text, None
    words = [word for word in text.split() if word not in asker.known.zone_time]
    for count in range(min(_MOST_ZONE_WORDS, len(words) - 1), 0, -1):
        if zone := zones.find(" ".join(words[-count:]).strip("()"), asker.languages):
            yield " ".join(words[:-count]), zone


def _is_within_reason(moment: float) -> bool:
    return datetime.fromtimestamp(moment, UTC).year <= _LAST_YEAR


def _in_any_form(text: str, asker: Asker) -> _Meaning | None:
    if stamp := _DISCORD_TIMESTAMP.fullmatch(text):
        return _Meaning([int(stamp["seconds"])])
    if _ISO_WITH_OFFSET.fullmatch(text):
        return _Meaning([datetime.fromisoformat(text.upper()).timestamp()])
    if text in asker.known.now:
        return _Meaning([asker.now])
    by_the_clock = _as_day_and_hour(_ISO_SEPARATOR.sub(" ", text), asker)
    delay_seconds = read_delay(text, asker.known)
    if delay_seconds is None:
        return by_the_clock
    others = [] if by_the_clock is None else by_the_clock.moments  # "2h" may be an hour too
    return _Meaning([asker.now + delay_seconds, *others])


def _as_day_and_hour(text: str, asker: Asker) -> _Meaning | None:
    """Take the surest way to find an hour in the text that leaves a day, or nothing, over."""
    for hour in hour_readings(text, asker.known, asker.language):
        if day := _day(hour.day_words, asker):
            return _combined(day, hour, asker)
    words = day_words_in(text, asker.known)
    day = _day(words, asker) if words else None
    if day is None:
        return None
    hours = _USUAL_HOURS
    if asker.planned is not None:
        hours = (datetime.fromtimestamp(asker.planned, asker.zone).time(), hours[1])
    choices = [day.days, *([other] for other in day.others)]
    moments = [_first_to_come(days, hour, asker) for days in choices for hour in hours]
    return _Meaning(moments, Misread.TIME_AMBIGUOUS if day.is_ambiguous else Misread.TIME_NO_HOUR)


def _day(words: list[str], asker: Asker) -> DayReading | None:
    with suppress(*_IMPOSSIBLE):
        return read_day(words, asker.today, asker.known)
    return None


def _combined(day: DayReading, hour: HourReading, asker: Asker) -> _Meaning:
    def moment(days: list[date], time_of_day: time) -> float:
        if not hour.day_words:
            return _hour_alone(days, time_of_day, asker)
        if hour.past_midnight:
            days = _days_past_midnight(days, asker.today)
        return _first_to_come(days, time_of_day, asker)

    moments = [moment(day.days, hour.time_of_day)]
    moments += [moment([other], hour.time_of_day) for other in day.others]
    if hour.other_half_of_day is not None:
        moments.append(moment(day.days, hour.other_half_of_day))
    if hour.may_begin_the_day:
        moments.append(_first_to_come(day.days, hour.time_of_day, asker))

    # A time that the clocks skip in spring comes back as another.
    if datetime.fromtimestamp(moments[0], asker.zone).time() != hour.time_of_day:
        return _Meaning(moments, Misread.TIME_SKIPPED)
    if day.is_ambiguous:
        return _Meaning(moments, Misread.TIME_AMBIGUOUS)
    if hour.is_a_bare_number and not hour.day_words:
        return _Meaning(moments, Misread.TIME_UNREADABLE)
    return _Meaning(moments)


def _hour_alone(days: list[date], time_of_day: time, asker: Asker) -> float:
    if asker.planned is not None:
        evening = evening_of(datetime.fromtimestamp(asker.planned, asker.zone))
        moment = on_evening(evening, time_of_day, asker.zone)
        if moment >= asker.now:
            return moment
    return _first_to_come(days, time_of_day, asker)


def _days_past_midnight(days: list[date], today: date) -> list[date]:
    """Return the dates on which those days' nights end: "Friday night at 1" is on Saturday."""
    following = [day + timedelta(days=1) for day in days]
    if days == [today]:
        # Typed after midnight, "tonight" may be the night that is under way.
        return [today, *following]
    return following


def _first_to_come(days: list[date], time_of_day: time, asker: Asker) -> float:
    """Return that time on the first of `days` on which it has not passed, or else on the last."""
    moments = [datetime.combine(day, time_of_day, asker.zone).timestamp() for day in days]
    for moment in moments:
        if moment >= asker.now:
            return moment
    return moments[-1]
