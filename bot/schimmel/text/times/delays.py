"""Reads a time that counts from now, like "in 1h 30m" or "in half an hour"."""

import re

from schimmel.text.times.misread import BadTime, Misread
from schimmel.text.times.vocabulary import vocabulary

_NUMBER_OR_WORD = re.compile(r"\d+(?:[.,]\d+)?|[^\d\s]+")
_HALF = 0.5


def read_delay(text: str) -> float | None:
    """Return the seconds that `text` asks to wait, or None if it does not begin with "in".

    Raises `BadTime` if what follows is no length of time.
    """
    words = _NUMBER_OR_WORD.findall(text)
    if not words or words[0] not in vocabulary().delay_openers:
        return None
    return _add_up(words[1:])


def _add_up(words: list[str]) -> float:
    known = vocabulary()
    seconds = 0.0
    count: float | None = None  # a number that still waits for its unit
    unit_seconds: int | None = None  # of the latest unit
    for word in words:
        if word in known.half:
            count = _HALF
        elif count == _HALF and word in known.one:
            continue  # the "an" of "half an hour"
        elif count is None and _is_number(word):
            count = _number(word)
        elif word in known.unit_seconds:
            unit_seconds = known.unit_seconds[word]
            if count is None:  # Hebrew says "in hour"
                count = 1
            seconds += count * unit_seconds
            count = None
        elif word not in known.filler:
            raise BadTime(Misread.TIME_UNREADABLE)

    if count == _HALF and unit_seconds is not None:  # "an hour and a half"
        return seconds + _HALF * unit_seconds
    if count is not None or seconds == 0:
        raise BadTime(Misread.TIME_UNREADABLE)
    return seconds


def _is_number(word: str) -> bool:
    return word[0].isdigit() or word in vocabulary().numbers


def _number(word: str) -> float:
    numbers = vocabulary().numbers
    if word in numbers:
        return numbers[word]
    return float(word.replace(",", "."))
