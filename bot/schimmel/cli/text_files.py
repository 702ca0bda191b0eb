"""Text files as editors and shells really save them."""

import codecs
from pathlib import Path

from schimmel.errors import OperatorError


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise OperatorError(f"Cannot read {path} ({error.strerror}). Check the path.") from error
    # Windows PowerShell writes UTF-16 for `>`.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise OperatorError(f"{path} is not plain text in one encoding. Save it again as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
