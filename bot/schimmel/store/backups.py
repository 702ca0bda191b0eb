"""Consistent copies of the database, and the way back."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from glob import escape
from pathlib import Path

from schimmel.errors import OperatorError
from schimmel.store import audit, schema
from schimmel.store.claim import claim

FOLDER = "backups"
_SIDECARS = ("", "-wal", "-shm")


def copy(path: Path, target: Path) -> None:
    """The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    with schema.reading(path) as source:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(partial)) as db:
                source.backup(db)
                db.execute("PRAGMA journal_mode = DELETE")  # so that the copy is a single file
            partial.replace(target)
        except (OSError, sqlite3.OperationalError) as error:
            if partial.is_file():
                partial.unlink()
            raise OperatorError(
                f"Cannot write {target} ({error}). Choose another place."
            ) from error


def back_up(path: Path, target: Path) -> None:
    """An operator's copy, which may replace an earlier copy but nothing else."""
    if target.resolve() in {Path(f"{path.resolve()}{suffix}") for suffix in _SIDECARS}:
        raise OperatorError(f"{target} is the database itself. Name another file.")
    if target.exists():
        try:
            with schema.reading(target):
                pass
        except OperatorError:
            raise OperatorError(f"{target} exists and is no backup. Name a new file.") from None
    copy(path, target)


def dated_name(path: Path) -> str:
    return f"{path.stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"


def beside(path: Path) -> list[Path]:
    """The copies in the usual folder, oldest first."""
    return sorted((path.parent / FOLDER).glob("*.db"), key=lambda one: one.stat().st_mtime)


def daily(path: Path, today: date, keep: int) -> None:
    target, ours = _shelf(path, f"daily-{today}"), f"{escape(path.stem)}-daily-*.db"
    for cut_off in target.parent.glob(f"{ours}.partial*"):
        cut_off.unlink()
    if not target.exists():
        copy(path, target)
    for old in sorted(target.parent.glob(ours))[:-keep]:
        old.unlink()


def before_migration(path: Path) -> Path:
    target = _shelf(path, f"before-migration-{_stamp()}")
    copy(path, target)
    return target


def restore(path: Path, backup: Path) -> Path | None:
    """Put a copy in the database's place, and return where the replaced one is kept."""
    if backup.resolve() == path.resolve():
        raise OperatorError(f"{backup} is the database itself. Name a backup.")
    with schema.reading(backup) as db:
        if schema.version(db) == 0:
            raise OperatorError(f"{backup} is empty. Name another backup. Nothing changed.")
    with schema.reading_as_latest(backup) as db:
        if faults := audit.faults(db):
            raise OperatorError(
                f"{backup} fails the audit: {faults[0]}. Name another. Nothing changed."
            )
    with claim(path):
        path = path.resolve()
        incoming = path.with_name(f"{path.name}.incoming")
        copy(backup, incoming)
        kept = _shelf(path, f"before-restore-{_stamp()}")
        kept.parent.mkdir(exist_ok=True)
        # Moved as files, with the write-ahead log, because it may be too damaged to open.
        for suffix in _SIDECARS:
            if Path(f"{path}{suffix}").exists():
                Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
        incoming.replace(path)
    return kept if kept.exists() else None


def _shelf(path: Path, label: str) -> Path:
    return path.parent / FOLDER / f"{path.stem}-{label}.db"


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
