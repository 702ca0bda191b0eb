"""JSON of any size, read and written an entry at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

import msgspec

LONGEST_ENTRY = 8_000_000  # characters; the largest event that can be stored takes a third of it

_CHUNK = 65536
_NOT_SPACE = re.compile(r"\S")
_TOO_DEEP = "it is nested too deeply: an export has six levels"


class BadJson(ValueError):
    pass


def write(value: object, out: TextIO) -> None:
    """Plain ASCII, which comes through any shell's redirection with its names intact."""
    if isinstance(value, dict) and any(isinstance(one, dict | Iterator) for one in value.values()):
        for number, (key, part) in enumerate(value.items()):
            out.write(f"{', ' if number else '{'}{json.dumps(key)}: ")
            write(part, out)
        out.write("}")
    elif isinstance(value, Iterator):
        out.write("[")
        for number, entry in enumerate(value):
            out.write(f"{', ' if number else ''}{json.dumps(msgspec.to_builtins(entry))}")
        out.write("]")
    else:
        out.write(json.dumps(value))


class Reader:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._text, self._at = "", 0
        self._decoder = json.JSONDecoder()

    def fields(self) -> Iterator[str]:
        """Walk an object. The caller reads each key's value before it asks for the next."""
        for _ in self._members("{", "}"):
            key = self.value()
            self._take(":")
            yield str(key)

    def entries(self) -> Iterator[Any]:
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> Any:
        self._peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except RecursionError:
                raise BadJson(_TOO_DEEP) from None
            except json.JSONDecodeError as error:
                if not self._more():
                    raise BadJson(error.msg) from None
                continue
            # A number may go on in what is not yet read.
            if end < len(self._text) or not self._more():
                self._at = end
                return value

    def end(self) -> None:
        if self._peek():
            raise BadJson("there is more after its end")

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self._peek() == closing:
            self._take(closing)
            return
        yield
        while self._take(f",{closing}") == ",":
            yield

    def _take(self, signs: str) -> str:
        sign = self._peek()
        if not sign or sign not in signs:
            raise BadJson(f"expected {' or '.join(signs)}")
        self._at += 1
        return sign

    def _peek(self) -> str:
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            if not self._more():
                return ""
        self._at = found.start()
        return found[0]

    def _more(self) -> bool:
        held = len(self._text) - self._at
        if held > LONGEST_ENTRY:
            raise BadJson(f"an entry is broken, or over the limit of {LONGEST_ENTRY:,} characters")
        if more := self._file.read(max(_CHUNK, held)):
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
