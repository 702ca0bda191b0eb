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
    found = _readings(meant_by(typed, asker, zone, words), asker, zone, words)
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
    texts_by_label = {one.label: one.text for one in _readings(typed, asker, zone, words)}
    return texts_by_label.get(typed, typed)


def _readings(typed: str, asker: times.Asker, zone: str | None, words: Words) -> list[Suggestion]:
    found = []
    for moment in times.readings(typed, asker):
        label = in_words(moment, zone, words)
        text = datetime.fromtimestamp(moment, asker.zone).isoformat(timespec="minutes")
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
    local = datetime.fromtimestamp(moment, zone_named(zone)).replace(tzinfo=None)
    return f"{format_datetime(local, _PATTERN, locale=words.locale)} {zone or 'UTC'}"
