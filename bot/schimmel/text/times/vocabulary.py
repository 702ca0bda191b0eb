"""The words that times are made of, in lower case and in all of the bot's languages at once."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from babel.dates import get_day_names, get_month_names

from schimmel.text.catalogue import LANGUAGES, words_for

_NAME_WIDTHS: Final = ("wide", "abbreviated")  # "December" and "Dec"


@dataclass(frozen=True)
class Vocabulary:
    now: set[str]
    filler: set[str]  # words like "the", which change nothing

    # A delay: "in an hour and a half".
    delay_openers: set[str]
    one: set[str]
    half: set[str]
    numbers: dict[str, int]
    unit_seconds: dict[str, int]

    # A time of day: "at 8 in the evening".
    at: set[str]
    noon: set[str]
    midnight: set[str]
    morning: set[str]
    night: set[str]
    parts_of_day: set[str]  # morning, evening and night

    # A day: "next Friday".
    today: set[str]
    tomorrow: set[str]
    next: set[str]
    months: dict[str, int]  # January is 1
    weekdays: dict[str, int]  # Monday is 0


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(
        now=_listed("typed-now"),
        filler=_listed("typed-filler"),
        delay_openers=_listed("typed-in"),
        one=_listed("typed-one"),
        half=_listed("typed-half"),
        numbers=_numbers(),
        unit_seconds=_unit_seconds(),
        at=_listed("typed-at"),
        noon=_listed("typed-noon"),
        midnight=_listed("typed-midnight"),
        morning=_listed("typed-morning"),
        night=_listed("typed-night"),
        parts_of_day=_listed("typed-morning") | _listed("typed-evening") | _listed("typed-night"),
        today=_listed("typed-today"),
        tomorrow=_listed("typed-tomorrow"),
        next=_listed("typed-next"),
        months=_months(),
        weekdays=_weekdays(),
    )


def _listed(key: str) -> set[str]:
    """Return the words that any catalogue lists under `key`."""
    return {word.casefold() for language in LANGUAGES for word in words_for(language).options(key)}


def _numbers() -> dict[str, int]:
    numbers = dict.fromkeys(_listed("typed-one"), 1)
    for language in LANGUAGES:
        numbers |= words_for(language).numbers()
    return numbers


def _unit_seconds() -> dict[str, int]:
    hour_seconds = 60 * 60
    return {
        **dict.fromkeys(_listed("typed-minutes"), 60),
        **dict.fromkeys(_listed("typed-hours"), hour_seconds),
        **dict.fromkeys(_listed("typed-two-hours"), 2 * hour_seconds),  # one word in Hebrew
        **dict.fromkeys(_listed("typed-days"), 24 * hour_seconds),
    }


def _months() -> dict[str, int]:
    months = {}
    for language in LANGUAGES:
        words = words_for(language)
        for width in _NAME_WIDTHS:
            for number, name in get_month_names(width, locale=language).items():
                typed = name.casefold().rstrip(".")
                months[typed] = number
                months[words("typed-of-month", month=typed)] = number
    return months


def _weekdays() -> dict[str, int]:
    weekdays = {}
    for language in LANGUAGES:
        for width in _NAME_WIDTHS:
            for number, name in get_day_names(width, locale=language).items():
                # A Hebrew name begins with the word for "day", which is filler.
                last_word = name.casefold().rstrip(".").split()[-1]
                weekdays[last_word] = number
    return weekdays
