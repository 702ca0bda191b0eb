"""What a time will mean, shown while it is being typed."""

from dataclasses import dataclass
from datetime import datetime

from babel.dates import format_datetime

from schimmel.runtime.zone_names import zone_named
from schimmel.text import times
from schimmel.text.catalogue import Words

_PATTERN = "EEEE, d MMMM y, HH:mm"
_ABOUT_NOW_SECONDS = 120
_ARROW = " → "


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    text: str  # what is sent if it is picked


def suggestions(typed: str, asker: times.Asker, zone: str | None, words: Words) -> list[Suggestion]:
    """Return each reading of the text, the likeliest first. With none, return a few examples."""
    typed = meant_by(typed, asker, zone, words)
    found = _readings(typed, asker, zone, words, times.zone_in(typed, asker))
    if found:
        return found
    for example in words.options("time-examples"):
        for moment in times.readings(example, asker)[:1]:
            found.append(_explained(example, moment, zone, words))
    return found


def meant_by(typed: str, asker: times.Asker, zone: str | None, words: Words) -> str:
    """Return a suggestion's text for its label, which Discord's client may send in its place.

    Anything else is returned as it is.
    """
    text, arrow, _ = typed.partition(_ARROW)
    if arrow:
        return text
    # Every label ends in a zone. Only one in brackets was typed.
    for typed_zone in (None, times.zone_in(typed, asker)):
        for one in _readings(typed, asker, zone, words, typed_zone):
            if one.label == typed:
                return one.text
    return typed


def _readings(
    typed: str, asker: times.Asker, zone: str | None, words: Words, typed_zone: str | None
) -> list[Suggestion]:
    found = []
    for moment in times.readings(typed, asker):
        if typed_zone is None:
            label = in_words(moment, zone, words)
            text = datetime.fromtimestamp(moment, asker.zone).isoformat(timespec="minutes")
        else:
            label = f"{_on_the_clocks_of(moment, typed_zone, words)} ({typed_zone})"
            there = datetime.fromtimestamp(moment, zone_named(typed_zone))
            text = f"{there:%Y-%m-%d %H:%M} {typed_zone}"
        if times.is_weekly(typed, asker):
            every = words.options("typed-every")[0]
            found.append(Suggestion(words("time-weekly", first=label), f"{text} {every}"))
        elif moment < asker.now + _ABOUT_NOW_SECONDS:  # it would be past by the time it is sent
            found.append(_explained(words.options("typed-now")[0], moment, zone, words))
        else:
            found.append(Suggestion(label, text))
    return found


def _explained(text: str, moment: float, zone: str | None, words: Words) -> Suggestion:
    return Suggestion(f"{text}{_ARROW}{in_words(moment, zone, words)}", text)


def in_words(moment: float, zone: str | None, words: Words) -> str:
    """Write a weekday, date, hour and zone, for where Discord shows no timestamp."""
    return f"{_on_the_clocks_of(moment, zone, words)} {zone or 'UTC'}"


def _on_the_clocks_of(moment: float, zone: str | None, words: Words) -> str:
    local = datetime.fromtimestamp(moment, zone_named(zone)).replace(tzinfo=None)
    return format_datetime(local, _PATTERN, locale=words.locale)
