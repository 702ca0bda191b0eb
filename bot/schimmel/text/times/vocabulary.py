"""The words that times are made of, in lower case and in several languages at once."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Final

from babel.dates import get_day_names, get_month_names, get_time_format

from schimmel.text.catalogue import Languages, words_for

_NAME_WIDTHS: Final = ("wide", "abbreviated")  # "December" and "Dec"
_SHORTEST_FORM_LETTERS = 4
_SATURDAY = 5


@dataclass(frozen=True, eq=False)
class Vocabulary:
    languages: Languages
    now: set[str]
    filler: set[str]  # words like "the", which change nothing
    every: set[str]
    repeats: set[str]  # such as "monthly"
    zone_time: set[str]  # the "time" of "Israel time"
    numbers: dict[str, int]
    phrases: dict[str, str]  # each of several words, with what it stands for

    # A delay: "in an hour and a half".
    delay_openers: set[str]
    one: set[str]
    half: set[str]
    unit_seconds: dict[str, int]

    # A time of day: "at 8 in the evening".
    counts_to_24: bool  # the clocks of all of its languages do
    hour_marks: set[str]  # the "u" of 20u30
    at: set[str]
    oclock: set[str]
    fractions: dict[str, int]  # such as "quarter to", with the minutes that it adds
    and_a_half: set[str]  # after the hour
    noon: set[str]
    midnight: set[str]
    morning: set[str]
    night: set[str]
    parts_of_day: set[str]  # morning, evening and night

    # A day: "next Friday".
    today: set[str]
    near_days: list[tuple[set[str], int]]  # the names of each, and how many days ahead it is
    next: set[str]
    months: dict[str, int]  # January is 1
    weekdays: dict[str, int]  # Monday is 0
    each_weekday: set[str]  # such as "fridays"

    @cached_property
    def telling_words(self) -> set[str]:
        """Those by which to tell which language a time is typed in."""
        of_a_day = (self.today, self.next, self.months, self.weekdays, self.every)
        near_days = (names for names, _ in self.near_days)
        return self.at.union(self.oclock, self.parts_of_day, *of_a_day, *near_days)


@cache
def vocabulary(languages: Languages) -> Vocabulary:
    return Vocabulary(
        languages=languages,
        now=_listed("typed-now", languages),
        filler=_listed("typed-filler", languages),
        every=_listed("typed-every", languages),
        repeats=_listed("typed-repeats", languages),
        counts_to_24=all(map(_counts_to_24, languages)),
        hour_marks=_listed("typed-hour-mark", languages),
        each_weekday=_each_weekday(languages),
        zone_time=_listed("typed-zone-time", languages),
        phrases=_phrases(languages),
        delay_openers=_listed("typed-in", languages),
        one=_listed("typed-one", languages),
        half=_listed("typed-half", languages),
        numbers=_numbers(languages),
        unit_seconds=_unit_seconds(languages),
        at=_listed("typed-at", languages),
        oclock=_listed("typed-oclock", languages),
        fractions=_fractions(languages),
        and_a_half=_listed("typed-and-a-half", languages),
        noon=_listed("typed-noon", languages),
        midnight=_listed("typed-midnight", languages),
        morning=_listed("typed-morning", languages),
        night=_listed("typed-night", languages),
        parts_of_day=_listed("typed-morning", languages)
        | _listed("typed-evening", languages)
        | _listed("typed-night", languages),
        today=_listed("typed-today", languages),
        near_days=[
            (_listed("typed-today", languages), 0),
            (_listed("typed-tomorrow", languages), 1),
            (set(map(_as_one_word, _listed("typed-day-after-tomorrow", languages))), 2),
        ],
        next=_listed("typed-next", languages),
        months=_months(languages),
        weekdays=_weekdays(languages),
    )


def language_typed(text: str, known: Vocabulary, own_language: str) -> Vocabulary:
    """Return the vocabulary of the language that has most of these words, or else their own."""
    words = set(re.findall(r"[^\W\d]+", text))

    def fit(language: str) -> tuple[int, bool, bool]:
        in_common = words & vocabulary((language,)).telling_words
        return len(in_common), language == own_language, language == "en"

    return vocabulary((max(known.languages, key=fit),))


def _counts_to_24(language: str) -> bool:
    return "H" in get_time_format("short", locale=words_for(language).locale).pattern


def _each_weekday(languages: Languages) -> set[str]:
    locales = [words_for(language).locale for language in languages]
    names = [name for one in locales for name in get_day_names("wide", locale=one).values()]
    return {f"{name.casefold()}s" for name in names}


def _listed(key: str, languages: Languages) -> set[str]:
    """Return the words that these catalogues list under `key`."""
    return {word.casefold() for language in languages for word in words_for(language).options(key)}


def _numbers(languages: Languages) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for language in languages:
        numbers |= words_for(language).numbers()
    return numbers


def _phrases(languages: Languages) -> dict[str, str]:
    phrases = _listed("typed-day-after-tomorrow", languages) | _listed("typed-saturday", languages)
    # In German and Dutch, the word for "morning" is that for "tomorrow" too.
    this_morning = dict.fromkeys(_listed("typed-this-morning", languages), "today morning")
    return this_morning | {phrase: _as_one_word(phrase) for phrase in phrases}


def _as_one_word(phrase: str) -> str:
    return phrase.replace(" ", "_")


def _fractions(languages: Languages) -> dict[str, int]:
    return {
        **dict.fromkeys(_listed("typed-half-to", languages), -30),
        **dict.fromkeys(_listed("typed-quarter-to", languages), -15),
        **dict.fromkeys(_listed("typed-quarter-past", languages), 15),
        **dict.fromkeys(_listed("typed-half-past", languages), 30),
    }


def _unit_seconds(languages: Languages) -> dict[str, int]:
    hour_seconds = 60 * 60
    day_seconds = 24 * hour_seconds
    return {
        **dict.fromkeys(_listed("typed-minutes", languages), 60),
        **dict.fromkeys(_listed("typed-hours", languages), hour_seconds),
        **dict.fromkeys(
            _listed("typed-two-hours", languages), 2 * hour_seconds
        ),  # one word in Hebrew
        **dict.fromkeys(_listed("typed-days", languages), day_seconds),
        **dict.fromkeys(_listed("typed-two-days", languages), 2 * day_seconds),
        **dict.fromkeys(_listed("typed-weeks", languages), 7 * day_seconds),
        **dict.fromkeys(_listed("typed-two-weeks", languages), 14 * day_seconds),
    }


def _months(languages: Languages) -> dict[str, int]:
    months = {}
    for language in languages:
        words = words_for(language)
        for width in _NAME_WIDTHS:
            for number, name in get_month_names(width, locale=words_for(language).locale).items():
                typed = name.casefold().rstrip(".")
                months[typed] = number
                months[words("typed-of-month", month=typed)] = number
    return _with_short_forms(months)


def _weekdays(languages: Languages) -> dict[str, int]:
    weekdays = dict.fromkeys(map(_as_one_word, _listed("typed-saturday", languages)), _SATURDAY)
    for language in languages:
        for width in _NAME_WIDTHS:
            for number, name in get_day_names(width, locale=words_for(language).locale).items():
                # A Hebrew name begins with the word for "day", which is filler.
                last_word = name.casefold().rstrip(".").split()[-1]
                weekdays[last_word] = number
    plurals = {f"{name}s": number for name, number in weekdays.items()}  # "fridays", "weds"
    return _with_short_forms(plurals | weekdays)


def _with_short_forms(names: dict[str, int]) -> dict[str, int]:
    """Add the beginnings of each name, such as "thurs" and "sept"."""
    short = {
        name[:length]: number
        for name, number in names.items()
        for length in range(_SHORTEST_FORM_LETTERS, len(name))
    }
    return short | names
