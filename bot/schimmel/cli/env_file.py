"""Reads `.env` as people really write it."""

import io
import re
import stat
import unicodedata
from contextlib import suppress
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from schimmel.cli.text_files import open_text
from schimmel.runtime.errors import OperatorError

_MOST_BYTES = 100_000
_INVISIBLE_CATEGORY = "Cf"  # such as the marks of direction that come along with pasted text
_WINDOWS_SHELL_PREFIX = re.compile(r"(?im)^[ \t]*(set |\$env:)")
_UNREADABLE = re.compile("[\ufffd\0]")  # a byte of some code page, or half a unit of UTF-16
_QUOTES = "\"'“”„‘’<>`"


def read(path: Path) -> dict[str, str]:
    """Return the values that the file sets, by their names in capitals. No file sets none.

    Raises OperatorError for a line that is not a setting.
    """
    if not path.is_file():
        return {}
    if path.stat().st_size > _MOST_BYTES:
        raise OperatorError(
            f"{path} is over the limit of {_MOST_BYTES:,} bytes. Keep only its settings."
        )
    with open_text(path, errors="replace") as file:
        text = _without_invisible_characters(file.read())
    text = _WINDOWS_SHELL_PREFIX.sub("", text)
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.key is None and not binding.error:  # a comment, or empty lines
            continue
        if _UNREADABLE.search(f"{binding.key}{binding.value}"):
            raise _bad_line(binding, "is not UTF-8. Save the file again as UTF-8")
        if binding.key is None or binding.value is None:
            raise _bad_line(binding, "is not a setting. Write it as NAME=value")
        value = unquoted(binding.value)
        if value and not value.startswith("#"):
            values[binding.key.upper()] = value
    return values


def make_private(path: Path) -> None:
    """Shut others out if everyone can read it, as they can after `cp`. It holds the token."""
    with suppress(OSError):
        mode = path.stat().st_mode
        if mode & stat.S_IROTH:
            path.chmod(mode & stat.S_IRWXU)


def unquoted(value: str) -> str:
    """Strip the spaces, quotes and brackets that people put around a value."""
    return value.strip().strip(_QUOTES).strip()


def _without_invisible_characters(text: str) -> str:
    return "".join(
        character for character in text if unicodedata.category(character) != _INVISIBLE_CATEGORY
    )


def _bad_line(binding: Binding, fault: str) -> OperatorError:
    # The parser counts the empty lines above a binding as its beginning.
    text = binding.original.string
    leading_space = text.removesuffix(text.lstrip())
    line_number = binding.original.line + leading_space.count("\n")
    # The line itself is never shown: it may be the token.
    return OperatorError(f"Line {line_number} of .env {fault}.")
