"""Whether the bot may go on with a database. Each refusal names the command that mends it."""

from pathlib import Path

from schimmel.runtime.errors import OperatorError
from schimmel.runtime.remedies import command
from schimmel.store import audit, backups, files, own_copies, runs, schema


def require_unmixed(path: Path) -> None:
    """Raise `OperatorError` if opening it would mix a copy with an old log."""
    if runs.has_a_foreign_log(path):
        raise OperatorError(
            f"{path} is a copy, and {files.write_ahead_log(path).name} beside it is left from the "
            f"database that it replaced. To go on from the copy, run {command('restore', path)}. "
            f"But if you have brought the two here together, delete {files.run_note(path)}."
        )


def require_not_lost(path: Path) -> None:
    """Raise `OperatorError` if it is missing or blank, though there are signs of earlier data."""
    if files.holds_bytes(path):
        with schema.reading(path) as db:
            if schema.version(db) != schema.EMPTY:
                return
    _require_no_sign_of_data(path)


def require_fit_to_run(path: Path) -> None:
    """Raise `OperatorError` for a lost file, or for books that are wrong. It only reads."""
    faults = None
    if files.holds_bytes(path):
        with schema.reading(path) as db:
            if schema.version(db) != schema.EMPTY:
                faults = audit.faults(db)
    if faults is None:
        _require_no_sign_of_data(path)
    elif faults:
        raise OperatorError(f"The books in {path} are wrong: {faults[0]}. {way_back(path)}")


def way_back(path: Path) -> str:
    """Return a sentence that names the best copy to restore."""
    best = next(filter(backups.holds_data, backups.good(path)), None)
    if best is None:
        return f"Run {command('restore', 'FILE')} with your own copy: none of the bot's will do."
    return f"To go on from the last good copy, run {command('restore', best)}."


def _require_no_sign_of_data(path: Path) -> None:
    if backups.beside(path):
        raise OperatorError(
            f"{path} is missing or empty, but there are backups of it. {way_back(path)} "
            f"To begin afresh instead, move {own_copies.folder(path)} elsewhere."
        )
    log = files.write_ahead_log(path)
    if files.holds_bytes(log) and not files.holds_bytes(path):  # SQLite would delete that log
        raise OperatorError(
            f"{path} is missing or empty, but its log is there. Put the file back, or run "
            f"{command('restore', 'FILE')}. To begin afresh instead, delete {log}."
        )
