"""Reads a length of time, like "in 1h 30m", "in half an hour" or "2h"."""

import re

from schimmel.text.times.vocabulary import Vocabulary

_NUMBER_OR_WORD = re.compile(r"\d+(?:[.,]\d+)?|[^\d\s]+")
_HOURS_AND_MINUTES = re.compile(r"(?<=\dh)(\d\d)$")  # 2h30
_TIME_OF_DAY = re.compile(r"(0\d|1[3-9]|2\d)h(\d\d)?")  # 20h15, which is no delay
_HALF = 0.5


def read_delay(text: str, known: Vocabulary) -> float | None:
    """Return the seconds that `text` asks to wait, or None if it is no length of time."""
    if _TIME_OF_DAY.fullmatch(text):
        return None
    words = _NUMBER_OR_WORD.findall(_HOURS_AND_MINUTES.sub(r"\1m", text))
    if words and words[0] in known.delay_openers:
        return _add_up(words[1:], known)
    if words and words[-1] in known.oclock:
        return None  # in Dutch that is the word for an hour too
    begins_with_a_number = bool(words) and (words[0][0].isdigit() or words[0] in known.one)
    return _add_up(words, known) if begins_with_a_number else None


def _add_up(words: list[str], known: Vocabulary) -> float | None:
    seconds = 0.0
    count: float | None = None  # a number that still waits for its unit
    unit_seconds: int | None = None  # of the latest unit
    for word in words:
        if word in known.half:
            count = _HALF
        elif count == _HALF and word in known.one:
            continue  # the "an" of "half an hour"
        elif count is None and word in known.one:
            count = 1
        elif count is None and word[0].isdigit():
            count = float(word.replace(",", "."))
        elif word in known.unit_seconds:
            unit_seconds = known.unit_seconds[word]
            if count is None:  # Hebrew says "in hour"
                count = 1
            seconds += count * unit_seconds
            count = None
        elif word not in known.filler:
            return None

    if count == _HALF and unit_seconds is not None:  # "an hour and a half"
        return seconds + _HALF * unit_seconds
    if count is not None or seconds == 0:
        return None
    return seconds
