"""Keeps a second bot, a restore or an import away from a database that is in use."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from schimmel.problem import Problem


class InUse(Problem):
    pass


def claim(path: Path) -> BaseFileLock:
    """Hold the database until `release()`. The system lets go if the process dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse(f"A running Schimmel has {path}. Stop that one first.") from None
    except OSError as error:
        raise Problem(
            f"Cannot write in {path.parent} ({error.strerror}). "
            "Mend its permissions, or point SCHIMMEL_DATABASE at another folder."
        ) from error
    return lock
