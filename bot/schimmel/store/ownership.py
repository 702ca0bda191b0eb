"""Keeps root, who may run a command for the bot's user, from leaving files that it cannot open."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from pathlib import Path

from schimmel.store import own_copies

_ROOT = 0


@contextmanager
def kept(database: Path) -> Iterator[None]:
    """Give whatever root makes beside the database during the block to that database's owner.

    Before there is a database, that is the owner of the place where it will be.
    """
    if not _is_root():
        yield
        return
    database = database.resolve()
    owner = next(place for place in (database, *database.parents) if place.exists()).stat()
    roots_before = _roots_own(database)
    try:
        yield
    finally:
        for path in _roots_own(database) - roots_before:
            with suppress(FileNotFoundError):
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def bot_can_use(folder: Path, database: Path) -> bool:
    """Return whether the bot can list and write a folder. Root asks for the database's owner."""
    if not folder.is_dir():
        return False
    owner = database.stat()
    if not _is_root() or owner.st_uid == _ROOT:
        return os.access(folder, os.R_OK | os.W_OK | os.X_OK)
    place = folder.stat()
    if place.st_uid == owner.st_uid:
        needed = stat.S_IRWXU
    elif place.st_gid == owner.st_gid:
        needed = stat.S_IRWXG
    else:
        needed = stat.S_IRWXO
    return place.st_mode & needed == needed


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == _ROOT


def _roots_own(database: Path) -> set[Path]:
    folder = own_copies.folder(database)
    side_files = database.parent.glob(f"{escape(database.name)}*")
    found = set()
    for path in (*database.parents, *side_files, folder, *folder.glob("*")):
        with suppress(OSError):
            if path.lstat().st_uid == _ROOT:
                found.add(path)
    return found
