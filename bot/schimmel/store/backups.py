"""Consistent copies of the database, and the way back."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from schimmel.runtime.errors import OperatorError
from schimmel.runtime.remedies import command
from schimmel.store import audit, files, own_copies, progress, runs, schema, servers
from schimmel.store.claim import claim, is_claimed
from schimmel.store.own_copies import Kind, OwnFile

KEPT_FOR = timedelta(days=30)  # the bot's own copies, as the privacy policy says

_FIRST_DAILY_WITHIN_SECONDS = 10 * 60  # it is begun a minute after the start, and may be large
_NEXT_DAILY_WITHIN_SECONDS = 26 * 3600  # an hourly chore makes it, in each day

FindDamage = Callable[[sqlite3.Connection], list[str]]


@dataclass(frozen=True, slots=True)
class Copy:
    path: Path
    damage: list[str]


def copy(path: Path, target: Path) -> None:
    """Copy a database, even one in use. The target appears whole or not at all."""
    partial = _partial(target)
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
    """Make a copy. It may replace a copy of an earlier state of the database, and no other file.

    A copy of damaged data replaces nothing: it gets a name of its own.
    """
    if target.resolve() in files.of_database(path.resolve()):
        raise OperatorError(f"{target} is the database itself. Name another file.")
    unchecked = target.with_name(f"{target.name}.partial-unchecked")
    try:
        copy(path, unchecked)
        with schema.reading_as_latest(unchecked) as db:
            damage = find_damage(db)
            if damage and target.exists():
                target = target.with_stem(f"{target.stem}-damaged")
            if target.exists() and _is_ahead(target, of=db):
                raise OperatorError(
                    f"{target} holds data that {path} lacks, so it stays as it is. "
                    f"To go back to it, run {command('restore', target)}. Or else name a new file."
                )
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
        for one in own_copies.folder(path).glob("*.db")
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
    with schema.reading(path) as db:
        return schema.version(db) != schema.EMPTY and bool(servers.all_ids(db))


def expire(path: Path, today: date, host_clock: Callable[[], float] = time.time) -> list[Path]:
    """Delete the bot's own copies that are too old, but for the last good one. Return them.

    The host's clock may have dated a copy, and may be slow. So what it calls recent stays too.
    """
    hosts_today = datetime.fromtimestamp(host_clock(), UTC).date()
    old = [own for own in own_copies.all_files(path) if own.day <= today - KEPT_FOR]
    expired = [own for own in old if not hosts_today - KEPT_FOR < own.day <= hosts_today]
    last_good = next(good(path), None) if expired else None
    return _delete(own for own in expired if own.copy != last_good)


def daily(path: Path, today: date, keep: int, find_damage: FindDamage) -> Copy | None:
    """Make today's copy unless it exists, and delete all but the newest `keep` daily copies.

    A copy of damaged data, or of none, pushes out no good one. Return the copy that has been made.
    """
    target = own_copies.path_of(path, Kind.DAILY, today)
    damaged = own_copies.path_of(path, Kind.DAMAGED, today)
    _delete(own for own in own_copies.all_files(path) if own.is_unfinished)
    if target.exists() or damaged.exists():
        return None
    made = back_up(path, damaged, find_damage)  # it earns the other name by being sound
    if made.damage:
        _keep_newest(path, Kind.DAMAGED, 1, today)
        return made
    damaged.replace(target)
    _keep_newest(path, Kind.DAMAGED, 0, today)
    if holds_data(target):
        _keep_newest(path, Kind.DAILY, keep, today)
    return Copy(target, [])


def have_stopped(path: Path, hosts_now: float) -> bool:
    """Return whether a bot is running, and its daily copy is overdue.

    It goes by the times of files, which are all the host's, so a clock that is off does no harm.
    """
    begun_at = runs.begun_at(path)
    if begun_at is None or hosts_now - begun_at < _FIRST_DAILY_WITHIN_SECONDS:
        return False
    for own in own_copies.all_files(path):
        if own.path == own.copy and own.kind in (Kind.DAILY, Kind.DAMAGED):
            age_seconds = hosts_now - own.path.stat().st_mtime
            if abs(age_seconds) < _NEXT_DAILY_WITHIN_SECONDS:
                return False
    return is_claimed(path)


def _keep_newest(path: Path, kind: Kind, count: int, today: date) -> None:
    of_that_kind = [own for own in own_copies.all_files(path) if own.kind is kind]
    days = [own.day for own in of_that_kind if own.path == own.copy]
    # A day that has not come yet is from a wrong clock, so it ranks behind all that have.
    newest_first = sorted(days, key=lambda day: (day <= today, day), reverse=True)
    _delete(own for own in of_that_kind if own.day not in newest_first[:count])


def _delete(own_files: Iterable[OwnFile]) -> list[Path]:
    deleted = [own.path for own in own_files]
    for file in deleted:
        file.unlink(missing_ok=True)  # a look at a copy can tidy its side files away
    return deleted


def before_migration(path: Path) -> Path:
    """Copy a database that is about to change its format, and return where the copy is."""
    target = own_copies.path_of(path, Kind.BEFORE_MIGRATION, datetime.now(UTC))
    copy(path, target)
    return target


def restore(path: Path, backup: Path, prepare: Callable[[Path], None]) -> Path | None:
    """Put a copy in the database's place, and return where the replaced one is kept, if any.

    `prepare` may change the incoming file first. A copy that has been laid over the database can
    be restored from where it is. Raises `OperatorError` if it is unfit, or the database in use.
    """
    with claim(path):
        path = path.resolve()
        incoming = path.with_name(f"{path.name}.incoming")
        if backup.resolve() in (incoming, _partial(incoming)):
            raise OperatorError(f"A restore needs the name {backup} itself. Rename that file.")
        kept = own_copies.path_of(path, Kind.BEFORE_RESTORE, datetime.now(UTC))
        if runs.has_a_foreign_log(path):
            _move_log_aside(path, kept)
        elif backup.resolve() == path:
            raise OperatorError(f"{backup} is the database itself. Name a backup.")
        _require_fit_to_restore(backup)
        try:
            copy(backup, incoming)
            prepare(incoming)
            _move_database(path, to=kept)
            incoming.replace(path)
        finally:
            incoming.unlink(missing_ok=True)
    return kept if kept.exists() else None


def _is_ahead(target: Path, *, of: sqlite3.Connection) -> bool:
    try:
        with schema.reading(target) as db:
            return schema.version(db) != schema.EMPTY and progress.is_ahead(db, of=of)
    except OperatorError:
        raise OperatorError(f"{target} exists and is no backup. Name a new file.") from None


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
    _, log, index, _ = files.of_database(path)
    log.replace(f"{kept}.old-wal")
    index.unlink(missing_ok=True)


def _partial(target: Path) -> Path:
    return target.with_name(f"{target.name}.partial")


def _is_named_for(file: Path, stem: str) -> bool:
    return re.match(rf"{re.escape(stem)}-(daily|damaged|before|\d{{4}})-", file.name) is not None


def _made_on(path: Path, file: Path) -> date:
    """Go by the name where that tells, since a moved file keeps the time of its last change."""
    if own := own_copies.recognise(path, file):
        return own.day
    return datetime.fromtimestamp(file.stat().st_mtime, UTC).date()
