"""Names the copies that the bot makes by itself, and knows them again. It deletes no others."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum
from pathlib import Path

FOLDER = "backups"  # beside the database


class Kind(StrEnum):
    DAILY = "daily"
    DAMAGED = "damaged"
    BEFORE_MIGRATION = "before-migration"
    BEFORE_RESTORE = "before-restore"


_STAMPS = {
    Kind.DAILY: "%Y-%m-%d",
    Kind.DAMAGED: "%Y-%m-%d",
    Kind.BEFORE_MIGRATION: "%Y%m%d-%H%M%S-%f",
    Kind.BEFORE_RESTORE: "%Y%m%d-%H%M%S-%f",
}

# What any release has put after a copy's name: first a stage, and then a side file's ending.
_STAGES = ("", ".partial", ".partial-unchecked", ".partial-unchecked.partial")
_SIDE_FILES = ("", "-journal", "-wal", "-shm", "-run", ".old-wal")
_ENDINGS = {stage + side_file for stage in _STAGES for side_file in _SIDE_FILES}


@dataclass(frozen=True, slots=True)
class OwnFile:
    path: Path
    copy: Path  # the same, unless this is a side file or is unfinished
    kind: Kind
    day: date

    @property
    def is_unfinished(self) -> bool:
        return self.path.name.startswith(f"{self.copy.name}.partial")


def folder(database: Path) -> Path:
    return database.parent / FOLDER


def path_of(database: Path, kind: Kind, made: date) -> Path:
    return folder(database) / f"{database.stem}-{kind}-{made:{_STAMPS[kind]}}.db"


def recognise(database: Path, file: Path) -> OwnFile | None:
    """Return None unless the whole name is one that the bot gives to a copy of that database."""
    stem, _, ending = file.name.rpartition(".db")
    for kind, stamp in _STAMPS.items():
        with suppress(ValueError):
            when = stem.removeprefix(f"{database.stem}-{kind}-")
            made = datetime.strptime(when, stamp).replace(tzinfo=UTC)
            copy = path_of(database, kind, made)
            if ending in _ENDINGS and file.name == copy.name + ending:
                return OwnFile(file, copy, kind, made.date())
    return None


def all_files(database: Path) -> list[OwnFile]:
    recognised = (recognise(database, file) for file in folder(database).glob("*"))
    return [own for own in recognised if own is not None]
