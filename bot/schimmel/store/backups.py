"""Consistent copies of the database, and the way back."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from glob import escape
from pathlib import Path

from schimmel.runtime.errors import OperatorError
from schimmel.runtime.remedies import command
from schimmel.store import audit, files, runs, schema, servers
from schimmel.store.claim import claim

FOLDER = "backups"  # beside the database

KEPT_FOR = timedelta(days=30)  # the bot's own copies, as the privacy policy says

# What follows the database's name in that of a copy which the bot has made, or of its side files.
_OWN_LABEL = re.compile(
    r"-(daily|damaged|before-migration|before-restore)-(?P<day>\d{4}-?\d\d-?\d\d)[\d-]*\.db.*"
)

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
            with closing(sqlite3.connect(partial, isolation_level=None)) as db:
                source.backup(db)
                db.execute("PRAGMA journal_mode = DELETE")  # so that the copy is a single file
                runs.mark_as_a_copy(db)
            partial.replace(target)
        except (OSError, sqlite3.OperationalError) as error:
            with suppress(OSError):
                partial.unlink()
            raise OperatorError(
                f"Cannot write {target} ({error}). Choose another place."
            ) from error


def back_up(path: Path, target: Path, find_damage: FindDamage) -> Copy:
    """Make a copy. It may replace an earlier copy of the same database, but no other file.

    A copy of damaged data replaces nothing: it gets a name of its own.
    """
    if target.resolve() in files.of_database(path.resolve()):
        raise OperatorError(f"{target} is the database itself. Name another file.")
    if target.exists():
        _require_replaceable(target, by=path)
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
    """List this database's copies in the usual folder, whoever made them, the newest first."""
    neighbours = {other.stem for other in path.parent.glob("*.db")} - {path.stem}
    copies = [
        one
        for one in (path.parent / FOLDER).glob("*.db")
        if files.holds_bytes(one) and not any(_is_named_for(one, stem) for stem in neighbours)
    ]
    return sorted(copies, key=lambda one: (_made_on(path, one), one.stat().st_mtime), reverse=True)


def good(path: Path) -> Iterator[Path]:
    """Yield those of the copies `beside` it that `restore` would take. Each is read whole."""
    for one in beside(path):
        try:
            _require_fit_to_restore(one)
        except OperatorError:
            continue
        yield one


def holds_data(path: Path) -> bool:
    return bool(_identities(path))


def expire(path: Path, today: date) -> list[Path]:
    """Delete the bot's own copies that are too old, but for the last good one. Return them."""
    expired = [
        file
        for file in (path.parent / FOLDER).glob("*")
        if _label_of(path, file) and _made_on(path, file) <= today - KEPT_FOR
    ]
    last_good = next(good(path), None) if expired else None
    spared = [] if last_good is None else files.of_database(last_good)
    deleted = [file for file in expired if file not in spared]
    for file in deleted:
        file.unlink(missing_ok=True)  # a look at a copy can tidy its side files away
    return deleted


def daily(path: Path, today: date, keep: int, find_damage: FindDamage) -> Copy | None:
    """Make today's copy unless it exists, and delete all but the newest `keep` daily copies.

    A copy of damaged data, or of none, pushes out no good one. Return the copy that has been made.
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
        if not made.damage and holds_data(made.path):
            oldest_first = sorted(folder.glob(daily_pattern))
            for old in oldest_first[:-keep]:
                old.unlink()
    return made


def before_migration(path: Path) -> Path:
    """Copy a database that is about to change its format, and return where the copy is."""
    target = _in_usual_folder(path, f"before-migration-{_timestamp()}")
    copy(path, target)
    return target


def restore(path: Path, backup: Path, prepare: Callable[[Path], None]) -> Path | None:
    """Put a copy in the database's place, and return where the replaced one is kept, if any.

    `prepare` may change the incoming file first. A copy that has been laid over the database can
    be restored from where it is. Raises `OperatorError` if it is unfit, or the database in use.
    """
    with claim(path):
        path = path.resolve()
        kept = _in_usual_folder(path, f"before-restore-{_timestamp()}")
        if runs.has_a_foreign_log(path):
            _move_log_aside(path, kept)
        elif backup.resolve() == path:
            raise OperatorError(f"{backup} is the database itself. Name a backup.")
        _require_fit_to_restore(backup)
        incoming = path.with_name(f"{path.name}.incoming")
        try:
            copy(backup, incoming)
            prepare(incoming)
            _move_database(path, to=kept)
            incoming.replace(path)
        finally:
            incoming.unlink(missing_ok=True)
    return kept if kept.exists() else None


def _require_replaceable(target: Path, *, by: Path) -> None:
    try:
        copied = _identities(target)
    except OperatorError:
        raise OperatorError(f"{target} exists and is no backup. Name a new file.") from None
    if copied and copied.isdisjoint(_identities(by)):
        raise OperatorError(
            f"{target} holds data that {by} lacks, so it stays as it is. "
            f"To go back to it, run {command('restore', target)}. Or else name a new file."
        )


def _identities(path: Path) -> set[tuple[int, str]]:
    with schema.reading(path) as db:
        return set() if schema.version(db) == schema.EMPTY else servers.identities(db)


def _require_fit_to_restore(backup: Path) -> None:
    if runs.has_a_foreign_log(backup):
        raise OperatorError(f"{backup}-wal belongs to another database. Delete it, and try again.")
    with schema.reading(backup) as db:
        if schema.version(db) == schema.EMPTY:
            raise OperatorError(f"{backup} is empty. Name another backup. Nothing changed.")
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


def _move_log_aside(path: Path, kept: Path) -> None:
    """Give the log a name under which SQLite pairs it with no database."""
    kept.parent.mkdir(exist_ok=True)
    _, log, index, note = files.of_database(path)
    log.replace(f"{kept}.old-wal")
    index.unlink(missing_ok=True)
    note.unlink(missing_ok=True)


def _label_of(path: Path, file: Path) -> re.Match[str] | None:
    """Return None unless the bot itself made this file, as a copy of that database."""
    if not _is_named_for(file, path.stem):
        return None
    return _OWN_LABEL.fullmatch(file.name.removeprefix(path.stem))


def _is_named_for(file: Path, stem: str) -> bool:
    return re.match(rf"{re.escape(stem)}-(daily|damaged|before|\d{{4}})-", file.name) is not None


def _made_on(path: Path, file: Path) -> date:
    """Go by the name where that tells, since a moved file keeps the time of its last change."""
    if label := _label_of(path, file):
        return date.fromisoformat(label["day"])
    return datetime.fromtimestamp(file.stat().st_mtime, UTC).date()


def _in_usual_folder(path: Path, label: str) -> Path:
    return path.parent / FOLDER / f"{path.stem}-{label}.db"


def _timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
