"""The catalogues, which are Fluent files in schimmel_data/languages."""

import re
from collections.abc import Mapping
from copy import copy
from functools import cache, lru_cache
from typing import Self

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from schimmel_data import shipped

_CATALOGUES = shipped("languages", ".ftl")
LANGUAGES = tuple(_CATALOGUES)
_LINE = re.compile(r"^((?:#+|-#|-|>) )?(.+)$", re.MULTILINE)
_REMEMBERED = 2048

Value = str | int | float


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        # Spans would double the catalogue's memory.
        parser = FluentParser(with_spans=False)
        self._bundle.add_resource(parser.parse(_CATALOGUES[language].read_text("utf-8")))
        # A board is drawn again on each move, and most of its lines stay the same.
        self._format = lru_cache(maxsize=_REMEMBERED)(self._format_afresh)
        self.right_to_left = self("direction") == "rtl"

    def linking(self, commands: Mapping[str, int]) -> Self:
        """The same words, in which each of these commands can be tapped."""
        names = "|".join(sorted(commands, key=len, reverse=True))
        # Code and people's own words, which `markup.plain` marks, stay as they are.
        named = re.compile(rf"(?<![\w`\u200b])/({names})\b")

        def linked(key: str, /, **values: Value) -> str:
            text = self._format_afresh(key, **values)
            if key.startswith("typed-") or not commands:
                return text
            return named.sub(lambda found: f"</{found[1]}:{commands[found[1]]}>", text)

        words = copy(self)
        words._format = lru_cache(maxsize=_REMEMBERED)(linked)
        return words

    def signed(self, number: float, decimals: int = 0) -> str:
        """With its sign, which stays on the left in right-to-left text too."""
        size = round(abs(number), decimals)
        sign = "±" if not size else "+" if number > 0 else "−"
        return f"\u2066{sign}{self('number', number=size)}\u2069"

    def __call__(self, key: str, /, **values: Value) -> str:
        """A phrase, to be built into a line."""
        return self._format(key, **values)

    def say(self, key: str, /, **values: Value) -> str:
        """A whole message."""
        return self.lines(self(key, **values))

    def lines(self, *lines: str | None) -> str:
        """Join the lines that have something in them, ready to send."""
        text = "\n".join(line for line in lines if line)
        # Discord lays lines out left to right unless they say otherwise.
        return _LINE.sub("\\1\u200f\u2067\\2\u2069", text) if self.right_to_left else text

    def options(self, key: str) -> list[str]:
        """A message that is a list, such as the ways to say "pass"."""
        return [option.strip() for option in self(key).split(",") if option.strip()]

    def numbers(self) -> dict[str, int]:
        """The number words from 0 to 100."""
        small, tens = self.options("typed-small-numbers"), self.options("typed-tens")
        spelt = {name: n for n, names in enumerate(small) for name in names.split("/")}
        units = {name: n for name, n in spelt.items() if 1 <= n <= 9}
        for ten, names in enumerate(tens, 2):
            for name in names.split("/"):
                spelt[name] = 10 * ten
                for unit, n in units.items():
                    spelt[self("typed-compound", tens=name, unit=unit)] = 10 * ten + n
        return spelt

    def _format_afresh(self, key: str, /, **values: Value) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise ValueError(f"{self.language}.ftl, {key}: {errors[0]}")
        return str(text)


@cache
def words_for(language: str) -> Words:
    return Words(language)


def language_of(locale: object) -> str:
    """The nearest language to a Discord locale such as `en-GB`."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else "en"
