"""Consistent copies of the database, and the way back."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from glob import escape
from pathlib import Path

from schimmel.errors import OperatorError
from schimmel.store import audit, files, schema
from schimmel.store.claim import claim

FOLDER = "backups"  # beside the database

FindDamage = Callable[[sqlite3.Connection], list[str]]


@dataclass(frozen=True, slots=True)
class Copy:
    path: Path
    damage: list[str]


def copy(path: Path, target: Path) -> None:
    """Copy a database, even one in use. The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    with schema.reading(path) as source:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            partial.touch(mode=files.OWNER_ONLY_MODE)
            with closing(sqlite3.connect(partial)) as db:
                source.backup(db)
                db.execute("PRAGMA journal_mode = DELETE")  # so that the copy is a single file
            partial.replace(target)
        except (OSError, sqlite3.OperationalError) as error:
            with suppress(OSError):
                partial.unlink()
            raise OperatorError(
                f"Cannot write {target} ({error}). Choose another place."
            ) from error


def back_up(path: Path, target: Path, find_damage: FindDamage) -> Copy:
    """Make a copy. It may replace an earlier copy, but no other file.

    A copy of damaged data replaces nothing: it gets a name of its own.
    """
    if target.resolve() in files.of_database(path.resolve()):
        raise OperatorError(f"{target} is the database itself. Name another file.")
    if target.exists() and not _is_a_sound_database(target):
        raise OperatorError(f"{target} exists and is no backup. Name a new file.")
    unchecked = target.with_name(f"{target.name}.partial-unchecked")
    try:
        copy(path, unchecked)
        with schema.reading_as_latest(unchecked) as db:
            damage = find_damage(db)
        if damage and target.exists():
            target = target.with_stem(f"{target.stem}-damaged")
        unchecked.replace(target)
    finally:
        with suppress(OSError):
            unchecked.unlink()
    return Copy(target, damage)


def dated_name(path: Path) -> str:
    """Name a copy of this database after the present second."""
    return f"{path.stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"


def beside(path: Path) -> list[Path]:
    """List the copies in the usual folder, oldest first, but for any of damaged data."""
    copies = [one for one in (path.parent / FOLDER).glob("*.db") if "-damaged" not in one.stem]
    return sorted(copies, key=lambda file: file.stat().st_mtime)


def daily(path: Path, today: date, keep: int, find_damage: FindDamage) -> Copy | None:
    """Make today's copy unless it exists, and delete all but the newest `keep` daily copies.

    Of damaged data only the newest copy is kept, apart from those. Return one that has been made.
    """
    target = _in_usual_folder(path, f"daily-{today}")
    damaged = _in_usual_folder(path, f"damaged-{today}")
    folder = target.parent
    daily_pattern = f"{escape(path.stem)}-daily-*.db"
    damaged_pattern = f"{escape(path.stem)}-damaged-*.db"
    for pattern in (daily_pattern, damaged_pattern):
        for unfinished in folder.glob(f"{pattern}.partial*"):
            unfinished.unlink()
    made = None
    if not target.exists() and not damaged.exists():
        made = back_up(path, damaged, find_damage)  # it earns the other name by being sound
        if not made.damage:
            made = Copy(damaged.replace(target), [])
        for earlier in set(folder.glob(damaged_pattern)) - {damaged}:
            earlier.unlink()
    oldest_first = sorted(folder.glob(daily_pattern))
    for old in oldest_first[:-keep]:
        old.unlink()
    return made


def before_migration(path: Path) -> Path:
    """Copy a database that is about to change its format, and return where the copy is."""
    target = _in_usual_folder(path, f"before-migration-{_timestamp()}")
    copy(path, target)
    return target


def restore(path: Path, backup: Path) -> Path | None:
    """Put a copy in the database's place, and return where the replaced one is kept, if any.

    Raises `OperatorError`, and changes nothing, if the copy is unfit or the database is in use.
    """
    if backup.resolve() == path.resolve():
        raise OperatorError(f"{backup} is the database itself. Name a backup.")
    _require_fit_to_restore(backup)
    with claim(path):
        path = path.resolve()
        incoming = path.with_name(f"{path.name}.incoming")
        copy(backup, incoming)
        kept = _in_usual_folder(path, f"before-restore-{_timestamp()}")
        _move_database(path, to=kept)
        incoming.replace(path)
    return kept if kept.exists() else None


def _is_a_sound_database(path: Path) -> bool:
    try:
        with schema.reading(path):
            return True
    except OperatorError:
        return False


def _require_fit_to_restore(backup: Path) -> None:
    with schema.reading(backup) as db:
        if schema.version(db) == schema.EMPTY:
            raise OperatorError(f"{backup} is empty. Name another backup. Nothing changed.")
    with schema.reading_as_latest(backup) as db:
        faults = audit.faults(db)
    if faults:
        raise OperatorError(
            f"{backup} fails the audit: {faults[0]}. Name another. Nothing changed."
        )


def _move_database(path: Path, *, to: Path) -> None:
    """Move it as plain files, with its write-ahead log, because it may be too damaged to open."""
    to.parent.mkdir(exist_ok=True)
    for file, target in zip(files.of_database(path), files.of_database(to), strict=True):
        if file.exists():
            file.replace(target)


def _in_usual_folder(path: Path, label: str) -> Path:
    return path.parent / FOLDER / f"{path.stem}-{label}.db"


def _timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
