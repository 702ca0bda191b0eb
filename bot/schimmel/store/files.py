"""The files that make up a database, and who may read them."""

from contextlib import suppress
from pathlib import Path

OWNER_ONLY_MODE = 0o600  # a database holds the secrets of live games

# The database itself, its write-ahead log, and the log's index.
_SUFFIXES = ("", "-wal", "-shm")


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
    return f"{path.resolve().as_uri()}?mode=ro"


def write_ahead_log(path: Path) -> Path:
    """Return the file that holds the newest writes. A clean stop leaves none."""
    return Path(f"{path}-wal")


def about_the_log(path: Path) -> str:
    """Return a sentence on the likeliest cause of a fault, if a log with writes in it is there."""
    log = write_ahead_log(path)
    if not log.exists() or log.stat().st_size == 0:
        return ""
    return f"If you copied a backup over it, the old {log.name} is being mixed in. "
