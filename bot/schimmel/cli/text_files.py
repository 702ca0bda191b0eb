"""Text files as editors and shells really save them."""

import codecs
import io
from pathlib import Path
from typing import TextIO

from schimmel.errors import OperatorError


def read_text(path: Path) -> str:
    with open_text(path) as file:
        try:
            text = file.read()
        except UnicodeError:
            text = path.read_text("cp1252", errors="replace")
    if "\0" in text:
        raise OperatorError(f"{path} is not plain text in one encoding. Save it again as UTF-8.")
    return text


def open_text(path: Path) -> TextIO:
    try:
        file = path.open("rb")
        start = file.peek(2)[:2]
    except OSError as error:
        raise OperatorError(f"Cannot read {path} ({error.strerror}). Check the path.") from error
    # Windows PowerShell writes UTF-16 for `>`.
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return io.TextIOWrapper(file, "utf-16")
    if b"\0" in start:
        return io.TextIOWrapper(file, "utf-16-le" if start[0] else "utf-16-be")
    return io.TextIOWrapper(file, "utf-8-sig")
