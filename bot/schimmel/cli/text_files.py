"""Text files as editors and shells really save them.

The encoding follows from fixed rules. A detector that weighs the text, as charset-normalizer
does, takes some valid UTF-8 for cp1252, and has to hold all of an export to be sure of it.
"""

import codecs
import io
from pathlib import Path
from typing import TextIO

from schimmel.errors import OperatorError

_UTF_16_UNIT_BYTES = 2


def read_text(path: Path) -> str:
    """Read a small file whole, as UTF-8, UTF-16 or else cp1252.

    Raises OperatorError if it cannot be read, or mixes UTF-16 with another encoding.
    """
    with open_text(path) as file:
        try:
            text = file.read()
        except UnicodeError:
            # A comment in another of Windows's code pages has bytes that cp1252 lacks.
            text = path.read_text("cp1252", errors="replace")
    if "\0" in text:
        raise OperatorError(f"{path} is not plain text in one encoding. Save it again as UTF-8.")
    return text


def open_text(path: Path) -> TextIO:
    """Open a file of any size as a stream of UTF-8 or UTF-16. Raises OperatorError if it cannot."""
    try:
        file = path.open("rb")
        first_bytes = file.peek(_UTF_16_UNIT_BYTES)[:_UTF_16_UNIT_BYTES]
    except OSError as error:
        raise OperatorError(f"Cannot read {path} ({error.strerror}). Check the path.") from error
    return io.TextIOWrapper(file, encoding=_encoding_of(first_bytes))


def _encoding_of(first_bytes: bytes) -> str:
    # Windows PowerShell writes UTF-16 for `>`.
    if first_bytes in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    # These files begin with an ASCII character, and in UTF-16 half of that is zero.
    if first_bytes.startswith(b"\0"):
        return "utf-16-be"
    if first_bytes.endswith(b"\0"):
        return "utf-16-le"
    return "utf-8-sig"
