"""JSON of any size, read and written an entry at a time.

The reader is our own because it has to refuse a monstrous file quickly. `ijson` has no limit on
the length of a string, the size of an entry or the depth of nesting. Adding those means building
each entry from its events in Python, which takes as much code as this and is several times slower.
Here the standard library decodes each entry whole, and the limit is on the text held for it.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

import msgspec

_LONGEST_ENTRY_CHARACTERS = 8_000_000  # the largest event that can be stored takes a third of it
_CHUNK = 65536  # the fewest characters to read at a time

_QUOTED_CHARACTERS = 20

_NOT_SPACE = re.compile(r"\S")
_HALF_A_WORD = re.compile(r"[\w\\.+-]{0,6}\s*")  # such as the "tru" of a file that ends in "true"


class BadJson(ValueError):
    """The text is no JSON, is not laid out as the caller expects, or is over a limit."""


def write(value: object, out: TextIO) -> None:
    """Write a value as JSON, and each iterator in it as a list, an entry at a time.

    The text is plain ASCII, which comes through any shell's redirection with its names intact.
    """
    if isinstance(value, Iterator):
        _write_list(value, out)
    elif isinstance(value, dict):
        _write_object(value, out)
    else:
        out.write(json.dumps(value))


def _write_list(entries: Iterator[object], out: TextIO) -> None:
    out.write("[")
    separator = ""
    for entry in entries:
        out.write(separator + json.dumps(msgspec.to_builtins(entry)))
        separator = ", "
    out.write("]")


def _write_object(fields: dict[str, object], out: TextIO) -> None:
    out.write("{")
    separator = ""
    for key, value in fields.items():
        out.write(f"{separator}{json.dumps(key)}: ")
        write(value, out)
        separator = ", "
    out.write("}")


class Reader:
    """Moves through a file from its start to its end. Each method may raise `BadJson`."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._buffer = ""  # the piece of the file that is in memory
        self._position = 0  # in the buffer; all before it has been used
        self._dropped = 0  # characters that were before the buffer
        self._decoder = json.JSONDecoder()

    def fields(self) -> Iterator[str]:
        """Yield the keys of the next object. The caller reads each value before the next key."""
        for _ in self._members(opening="{", closing="}"):
            key = self.value()
            self._take_one_of(":")
            yield str(key)

    def entries(self) -> Iterator[Any]:
        """Yield the entries of the next list."""
        for _ in self._members(opening="[", closing="]"):
            yield self.value()

    def value(self) -> Any:
        """Read the next value whole, and return it."""
        self._skip_to_next_character()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._buffer, self._position)
            except RecursionError:
                raise BadJson("it is nested too deeply: an export has six levels") from None
            except json.JSONDecodeError as error:
                if self._read_more():
                    continue  # the value may only have been cut off
                runs_to_the_end = error.msg.startswith("Unterminated") or _HALF_A_WORD.fullmatch(
                    self._buffer, error.pos
                )
                raise self._fault(len(self._buffer) if runs_to_the_end else error.pos) from None
            if end == len(self._buffer) and self._read_more():
                continue  # a number may go on in what has just been read
            self._position = end
            return value

    def require_end(self) -> None:
        if self._skip_to_next_character() is not None:
            raise BadJson(
                f"more follows its end, from character {self._dropped + self._position + 1:,}"
            )

    def _fault(self, position: int) -> BadJson:
        """Say what is wrong at this position in the buffer."""
        characters_before = self._dropped + position
        if position < len(self._buffer):
            found = self._buffer[position : position + _QUOTED_CHARACTERS]
            return BadJson(f"character {characters_before + 1:,} is out of place, at {found!r}")
        if self._dropped == 0 and not self._buffer.strip():
            return BadJson("the file is empty")
        return BadJson(f"the file is cut off after {characters_before:,} characters")

    def _members(self, *, opening: str, closing: str) -> Iterator[None]:
        """Take the brackets and commas of a list or an object, and yield before each member."""
        self._take_one_of(opening)
        if self._skip_to_next_character() == closing:
            self._take_one_of(closing)
            return
        yield
        while self._take_one_of(",", closing) == ",":
            yield

    def _take_one_of(self, *expected: str) -> str:
        """Move past the next character, which must be one of these, and return it."""
        character = self._skip_to_next_character()
        if character not in expected:
            raise self._fault(len(self._buffer) if character is None else self._position)
        self._position += 1
        return character

    def _skip_to_next_character(self) -> str | None:
        """Move past white space. Return the character after it, or None at the end of the file."""
        while True:
            found = _NOT_SPACE.search(self._buffer, self._position)
            if found:
                self._position = found.start()
                return found.group()
            if not self._read_more():
                return None

    def _read_more(self) -> bool:
        """Drop the used text from the buffer and add new. Return False at the end of the file."""
        unused = self._buffer[self._position :]
        if len(unused) > _LONGEST_ENTRY_CHARACTERS:
            raise BadJson(
                f"an entry is broken, or over the limit of {_LONGEST_ENTRY_CHARACTERS:,} characters"
            )
        # Each try decodes a long entry from its start. Doubling the buffer keeps the tries few.
        try:
            more = self._file.read(max(_CHUNK, len(unused)))
        except UnicodeDecodeError as error:
            before = error.object[max(0, error.start - _QUOTED_CHARACTERS) : error.start]
            raise BadJson(
                f"what follows {before.decode(error.encoding, 'replace')!r} is not Unicode: "
                "if it was saved as ANSI, save it as UTF-8"
            ) from None
        if not more:
            return False
        self._dropped += self._position
        self._buffer = unused + more
        self._position = 0
        return True
