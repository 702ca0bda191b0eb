"""The files that make up a database, and who may read them."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path, PurePath

OWNER_ONLY_MODE = 0o600  # a database holds the secrets of live games

# The database itself, its write-ahead log, the log's index, and the note of whose log that is.
_SUFFIXES = ("", "-wal", "-shm", "-run")


def of_database(path: Path) -> list[Path]:
    """List a database's own file and its side files, whether or not they exist."""
    return [Path(f"{path}{suffix}") for suffix in _SUFFIXES]


def make_private(path: Path) -> None:
    """Create the file if it is missing, and shut other users out where the system allows it."""
    # Side files that do not exist yet get the database's mode from SQLite.
    with suppress(OSError):
        path.touch(OWNER_ONLY_MODE)
        for file in of_database(path):
            file.chmod(file.stat().st_mode & OWNER_ONLY_MODE)


def connect_read_only(path: Path, *, without_its_log: bool = False) -> sqlite3.Connection:
    uri = f"{sqlite_uri(path.resolve())}?mode=ro&immutable={without_its_log:d}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share becomes part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def write_ahead_log(path: Path) -> Path:
    """Return the file that holds the newest writes. A clean stop leaves none."""
    return Path(f"{path}-wal")


def run_note(path: Path) -> Path:
    """Return the file that says which run the log is of. A clean stop leaves none."""
    return Path(f"{path}-run")


def holds_bytes(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
