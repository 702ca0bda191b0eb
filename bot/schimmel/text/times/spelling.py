"""Brings the many ways to spell a time down to a few, before it is read."""

import re
from collections.abc import Iterable
from functools import cache, partial

from schimmel.text.markup import tidy
from schimmel.text.times.vocabulary import Vocabulary

_HALF_DAY_HOURS = 12
_ISO_DATE = re.compile(r"\d{4}-")


def normalise(text: str, known: Vocabulary) -> str:
    """Return it in lower case, with single spaces, with numbers as digits, and without "every"."""
    words = []
    for word in _words_of(_with_usual_marks(text, known)):
        if word in known.midnight:
            words.append("0:00 night")
        elif word in known.noon:
            words.append("12:00")
        elif word not in known.every or not says_every(text, known):
            words.append(word)
    text = _spelt_number(known).sub(partial(_in_digits, known=known), " ".join(words))
    for phrase, short in known.phrases.items():
        text = text.replace(phrase, short)
    return text


def says_every(text: str, known: Vocabulary) -> bool:
    """Return whether it is meant for each week, like "every friday 8pm"."""
    words = _words_of(_with_usual_marks(text, known).replace(",", " "))
    if not known.each_weekday.isdisjoint(words):
        return True
    names_a_day = any(word in known.weekdays or _ISO_DATE.match(word) for word in words)
    return names_a_day and not known.every.isdisjoint(words)


def says_it_repeats(text: str, known: Vocabulary) -> bool:
    """Return whether it is meant to come round again, weekly or not."""
    phrases = any_of(known.every | known.repeats)
    return re.search(rf"\b(?:{phrases})\b", text.casefold()) is not None


def with_fractions_as_minutes(text: str, known: Vocabulary) -> str:
    """Turn "quarter to 8" into "7:45", and the German "halb 8" into "7:30"."""

    def as_minutes(found: re.Match[str]) -> str:
        hour, minute = divmod(int(found["hour"]) * 60 + known.fractions[found["phrase"]], 60)
        return f"{hour or _HALF_DAY_HOURS}:{minute:02}"

    before_the_hour = rf"\b(?P<phrase>{any_of(known.fractions)}) (?P<hour>\d\d?)\b(?: uhr)?"
    text = re.sub(before_the_hour, as_minutes, text)
    return re.sub(rf"(?<=\d) (?:{any_of(known.and_a_half)})\b", ":30", text)


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for any of these, the longest first."""
    return "|".join(re.escape(phrase) for phrase in sorted(phrases, key=len, reverse=True))


def _with_usual_marks(text: str, known: Vocabulary) -> str:
    """Part "Sonntagabend", and spell out "7p", "20u30" and the apostrophe of a Hebrew day."""
    text = text.casefold()
    text = _weekday_and_its_part(known).sub(r"\1 \2", text)
    text = re.sub(r"(?<=\d)([ap])(?![\w.])", r"\1m", text)
    text = re.sub(rf"(?<=\d)(?:{any_of(known.hour_marks)})(?=\d|\b)", "h", text)
    return re.sub(r"(?<=[א-ת])['’]", "׳", text)


@cache
def _weekday_and_its_part(known: Vocabulary) -> re.Pattern[str]:
    days = any_of(known.weekdays)  # "Sonnabend" is one as a whole
    return re.compile(rf"\b(?!(?:{days})\b)({days})({any_of(known.parts_of_day)})\b")


def _words_of(text: str) -> list[str]:
    return tidy(text).casefold().strip("`.! ").split()


@cache
def _spelt_number(known: Vocabulary) -> re.Pattern[str]:
    """Hebrew's "at" is joined to the number."""
    return re.compile(rf"\b(?P<at>{any_of(known.at)})??(?P<number>{any_of(known.numbers)})\b")


def _in_digits(found: re.Match[str], known: Vocabulary) -> str:
    return f"{found['at'] or ''}{known.numbers[found['number']]}"
