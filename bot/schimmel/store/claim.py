"""Keeps a second bot, a restore or an import away from a database that is in use."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from schimmel.runtime.errors import OperatorError


class InUse(OperatorError):
    """Another process has claimed the database."""


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Keep the database for this process during the block, or raise `InUse` at once.

    The system ends the claim if the process dies.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse(f"A running Schimmel has {path}. Stop that one first.") from None
    except OSError as error:
        raise OperatorError(
            f"Cannot write in {path.parent} ({error.strerror}). "
            "Mend its permissions, or point SCHIMMEL_DATABASE at another folder."
        ) from error
    try:
        yield
    finally:
        lock.release()


def is_claimed(path: Path) -> bool:
    """Find out by trying. For that instant, no bot can start."""
    try:
        with claim(path):
            return False
    except InUse:
        return True
