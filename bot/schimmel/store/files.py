"""The files that make up a database, and who may read them."""

import re
from contextlib import suppress
from pathlib import Path, PurePath

OWNER_ONLY_MODE = 0o600  # a database holds the secrets of live games

# The database itself, its write-ahead log, and the log's index.
_SUFFIXES = ("", "-wal", "-shm")

_HEADER_BYTES = 20
_NOT_IN_WAL_MODE = b"\1\1"  # the last two of those


def of_database(path: Path) -> list[Path]:
    """List a database's own file and SQLite's side files, whether or not they exist."""
    return [Path(f"{path}{suffix}") for suffix in _SUFFIXES]


def make_private(path: Path) -> None:
    """Create the file if it is missing, and shut other users out where the system allows it."""
    # Side files that do not exist yet get the database's mode from SQLite.
    with suppress(OSError):
        path.touch(OWNER_ONLY_MODE)
        for file in of_database(path):
            file.chmod(file.stat().st_mode & OWNER_ONLY_MODE)


def read_only_uri(path: Path) -> str:
    return f"{sqlite_uri(path.resolve())}?mode=ro"


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share becomes part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def write_ahead_log(path: Path) -> Path:
    """Return the file that holds the newest writes. A clean stop leaves none."""
    return Path(f"{path}-wal")


def has_a_foreign_log(path: Path) -> bool:
    """Return whether a copy has been laid over a database, beside that database's log.

    SQLite would mix the two. A copy is not in WAL mode, which its header tells. Do not ask while
    this process has the database open: closing any handle on a file drops the locks on it.
    """
    if not holds_bytes(write_ahead_log(path)) or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES).endswith(_NOT_IN_WAL_MODE)


def holds_bytes(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
