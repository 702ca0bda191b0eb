"""Commands for an operator to paste, spelt as this operator starts the bot."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path, PurePath

_PLAIN_IN_CMD = re.compile(r"[\w.:\\/~-]+")


def command(*words: object) -> str:
    """Return the bot's command with these arguments, in backticks. A path is quoted as needed."""
    return _pasteable(program(), *words)


def pip_install(*words: object) -> str:
    """Return the command that installs these into the Python that is running, in backticks."""
    return _pasteable(_python(), "-m pip install", *words)


def program() -> str:
    """Return what this operator types before the name of a command."""
    if script := run_script():
        return _quoted(script)
    first_word = sys.argv[0]
    match Path(first_word).parts:
        case (*_, "start.py"):
            return f"{_python()} {_quoted(first_word)}"
        case (*_, "schimmel", "__main__.py"):
            return f"{_python()} -m schimmel"
        case (*_, "schimmel" | "schimmel.exe"):
            return _shortest(first_word)
        case _:
            return "schimmel"


def run_script() -> str | None:
    """Return the path of `scripts/run` as it was typed, if that has started this process."""
    return os.environ.get("SCHIMMEL_RUN_SCRIPT")


def _pasteable(*words: object) -> str:
    spelt = (_quoted(str(word)) if isinstance(word, PurePath) else str(word) for word in words)
    return f"`{' '.join(spelt)}`"


def _python() -> str:
    # pythonw would show nothing of what the remedy prints.
    return _shortest(sys.executable.replace("pythonw.exe", "python.exe"))


def _shortest(executable: str) -> str:
    """Return its bare name if the PATH leads to this very one, and else its path."""
    name = Path(executable).name.removesuffix(".exe")
    found = shutil.which(name)
    if found and Path(found) == Path(executable):
        return name
    return _quoted(executable)


def _quoted(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if _PLAIN_IN_CMD.fullmatch(word) else f'"{word}"'
