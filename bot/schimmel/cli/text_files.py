"""Text files as editors and shells save them: Windows PowerShell writes UTF-16 for `>`."""

import io
import json
from pathlib import Path
from typing import TextIO

from schimmel.runtime.errors import OperatorError

_TELLING_BYTES = 4


def open_text(path: Path, errors: str = "strict") -> TextIO:
    """Open a file of any size, in any form of Unicode. Raises OperatorError if it cannot."""
    try:
        file = path.open("rb")
        encoding = json.detect_encoding(file.peek(_TELLING_BYTES))
    except OSError as error:
        raise OperatorError(f"Cannot read {path} ({error.strerror}). Check the path.") from error
    return io.TextIOWrapper(file, encoding, errors)
