"""What a time will mean, shown while it is being typed."""

from datetime import datetime
from typing import NamedTuple

from babel.dates import format_datetime

from schimmel.text import times
from schimmel.text.catalogue import Words
from schimmel.zone_names import clock_of

_PATTERN = "EEEE, d MMMM y, HH:mm"
_ABOUT_NOW_SECONDS = 120


class Suggestion(NamedTuple):
    label: str
    text: str  # what is sent if it is picked


def suggestions(typed: str, asker: times.Asker, zone: str | None, words: Words) -> list[Suggestion]:
    """Return each reading of the text, the likeliest first. With none, return a few examples."""
    found = []
    for moment in times.readings(typed, asker):
        text = datetime.fromtimestamp(moment, asker.zone).isoformat(timespec="minutes")
        if moment < asker.now + _ABOUT_NOW_SECONDS:
            text = words.options("typed-now")[0]  # or it would be past by the time that it is sent
        if times.is_weekly(typed, asker):
            text = f"{text} {words.options('typed-every')[0]}"
        found.append(Suggestion(in_words(moment, zone, words), text))
    if found:
        return found
    for example in words.options("time-examples"):
        for moment in times.readings(example, asker)[:1]:
            found.append(Suggestion(f"{example} → {in_words(moment, zone, words)}", example))
    return found


def in_words(moment: float, zone: str | None, words: Words) -> str:
    """Write a weekday, date, hour and zone, for where Discord shows no timestamp."""
    local = datetime.fromtimestamp(moment, clock_of(zone)).replace(tzinfo=None)
    return f"{format_datetime(local, _PATTERN, locale=words.locale)} {zone or 'UTC'}"
