"""The catalogues, which are Fluent files in schimmel_data/languages."""

import re
from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Self

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from schimmel.text.markup import (
    END_ISOLATE,
    LEFT_TO_RIGHT_ISOLATE,
    RIGHT_TO_LEFT_ISOLATE,
    RIGHT_TO_LEFT_MARK,
)
from schimmel_data import shipped

_CATALOGUES = shipped("languages", ".ftl")
LANGUAGES = tuple(_CATALOGUES)
_LANGUAGE_FOR_OTHER_LOCALES = "en"
# What people type in these is read in every server. Any other is read only where it is spoken.
READ_EVERYWHERE = ("de", "en", "he")

# Fluent is slow, and the phrases of all boards are much the same, but for the names in them.
_REMEMBERED_TEMPLATES = 2048
# These mark a blank while Fluent is at work. Then they become the braces of a format string.
_BLANK_BEGINS = "\x02"
_BLANK_ENDS = "\x03"
_TO_FORMAT_STRING = str.maketrans({"{": "{{", "}": "}}", _BLANK_BEGINS: "{", _BLANK_ENDS: "}"})
# The markup of a heading, small print, a list or a quote works only at the very start of a line.
_LINE = re.compile(r"^(?P<markup>(?:#+|-#|-|>) |)(?P<text>.+)$", re.MULTILINE)

Value = str | int | float
Languages = tuple[str, ...]


class Words:
    """One language's catalogue. Call it with a message's key and values to get a phrase."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # Spans would double the catalogue's memory.
        parser = FluentParser(with_spans=False)
        self._bundle.add_resource(parser.parse(_CATALOGUES[language].read_text("utf-8")))
        self._template = lru_cache(maxsize=_REMEMBERED_TEMPLATES)(self._new_template)
        self.locale = language.replace("-", "_")  # as Babel spells it
        self.right_to_left = self("direction") == "rtl"

    def __call__(self, key: str, /, **values: Value) -> str:
        """Return a phrase, to be built into a line. Raises `ValueError` if a value is missing.

        A number may choose between wordings. Text goes in last, just as it is.
        """
        numbers: dict[str, float | None] = {}
        for name, value in values.items():
            numbers[name] = None if isinstance(value, str) else value  # None leaves a blank
        template = self._template(key, **numbers)
        return template.format_map(values)

    def say(self, key: str, /, **values: Value) -> str:
        """Return a whole message, ready to send."""
        return self.lines(self(key, **values))

    def lines(self, *lines: str | None) -> str:
        """Join the lines that have something in them, ready to send."""
        text = "\n".join(filter(None, lines))
        if self.right_to_left:
            # Discord lays lines out left to right unless they say otherwise.
            return _LINE.sub(_laid_out_right_to_left, text)
        return text

    def signed(self, number: float, decimals: int = 0) -> str:
        """Write a number with its sign, which stays on the left in right-to-left text too."""
        size = round(abs(number), decimals)
        if size == 0:
            sign = "±"
        elif number > 0:
            sign = "+"
        else:
            sign = "−"
        digits = self("number", number=size)
        return f"{LEFT_TO_RIGHT_ISOLATE}{sign}{digits}{END_ISOLATE}"

    def listed(self, items: Sequence[str]) -> str:
        """Join them with commas and an "and"."""
        return format_list(items, locale=self.locale)

    def options(self, key: str) -> list[str]:
        """Return the items of a message that is a list, such as the ways to say "pass"."""
        items = [item.strip() for item in self(key).split(",")]
        return [item for item in items if item]

    def numbers(self) -> dict[str, int]:
        """Return each spelling of the numbers from 0 to 100, with its number."""
        numbers = {}
        for number, spellings in enumerate(self.options("typed-small-numbers")):
            for spelling in spellings.split("/"):
                numbers[spelling] = number
        units = {spelling: number for spelling, number in numbers.items() if 1 <= number <= 9}
        for tens, spellings in enumerate(self.options("typed-tens"), start=2):
            for tens_spelling in spellings.split("/"):
                numbers[tens_spelling] = 10 * tens
                for unit_spelling, unit in units.items():
                    compound = self("typed-compound", tens=tens_spelling, unit=unit_spelling)
                    numbers[compound] = 10 * tens + unit
        return numbers

    def linking(self, commands: Mapping[str, int]) -> Self:
        """Return a copy in whose phrases the commands can be tapped, given each one's id."""
        any_command = "|".join(sorted(commands, key=len, reverse=True))
        named_command = re.compile(rf"(?<![\w`])/(?P<name>{any_command})\b")  # but not in code

        def link(command: re.Match[str]) -> str:
            name = command["name"]
            return f"</{name}:{commands[name]}>"

        def template_with_links(key: str, /, **numbers: float | None) -> str:
            text = self._new_template(key, **numbers)
            # The `typed-` lists are compared with what people type, and never shown.
            if key.startswith("typed-") or not commands:
                return text
            return named_command.sub(link, text)

        words = copy(self)
        words._template = lru_cache(maxsize=_REMEMBERED_TEMPLATES)(template_with_links)
        return words

    def _new_template(self, key: str, /, **numbers: float | None) -> str:
        """Return a phrase as a format string, with a blank for each value that is None."""
        values: dict[str, Value] = {}
        for name, number in numbers.items():
            values[name] = f"{_BLANK_BEGINS}{name}{_BLANK_ENDS}" if number is None else number
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise ValueError(f"{self.language}.ftl, {key}: {errors[0]}")
        return str(text).translate(_TO_FORMAT_STRING)


def _laid_out_right_to_left(line: re.Match[str]) -> str:
    return f"{line['markup']}{RIGHT_TO_LEFT_MARK}{RIGHT_TO_LEFT_ISOLATE}{line['text']}{END_ISOLATE}"


@cache
def words_for(language: str) -> Words:
    return Words(language)


@lru_cache
def language_of(locale: Hashable) -> str:
    """Return the bot's language for a Discord locale such as `en-GB`, or English if it has none."""
    if str(locale) in LANGUAGES:
        return str(locale)
    wanted = _without_region(str(locale))
    fitting = [language for language in LANGUAGES if _without_region(language) == wanted]
    return min(fitting, key=len, default=_LANGUAGE_FOR_OTHER_LOCALES)


def languages_read(*spoken: str) -> Languages:
    """Return those whose words count where these are spoken. Where two clash, the later wins."""
    return (*READ_EVERYWHERE, *(one for one in dict.fromkeys(spoken) if one not in READ_EVERYWHERE))


def _without_region(locale: str) -> str:
    language, _, _ = locale.partition("-")
    return language
