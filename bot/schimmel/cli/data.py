"""The commands that work on the database alone. Each returns its exit status."""

import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from schimmel.cli import exit_status
from schimmel.cli.text_files import open_text
from schimmel.game import proof
from schimmel.runtime.errors import OperatorError
from schimmel.runtime.remedies import command
from schimmel.store import backups, files, games, own_copies, schema, servers
from schimmel.store.claim import claim
from schimmel.store.database import writing
from schimmel.text.catalogue import words_for
from schimmel.upkeep import export as exports
from schimmel.upkeep import fitness, health, imports, json_stream, restoring

_GAME_ID = re.compile(r"[0-9a-fA-F]{12,64}")  # its commitment, or the start of that


def export(database: Path, *, guild: int | None, full: bool) -> int:
    with schema.reading_as_latest(database) as db:
        if guild and guild not in servers.all_ids(db):
            _warn(f"{database} holds nothing on server {guild}.")
        _name_unreadable(db)
        if full:
            _make_output_private()
        document = exports.export(db, guild, full)
        json_stream.write(document, sys.stdout)
    print()
    return exit_status.OK


def _make_output_private() -> None:
    """Shut other users out of the file that the shell has opened, before any secret is in it."""
    with suppress(OSError):
        output = sys.stdout.fileno()
        if sys.platform != "win32" and stat.S_ISREG(os.fstat(output).st_mode):
            os.fchmod(output, files.OWNER_ONLY_MODE)


def _name_unreadable(db: Connection) -> None:
    names = health.unreadable(db)
    if names:
        _warn(f"Left out: {'; '.join(names)}. Run {command('doctor')}.")


def _warn(text: str) -> None:
    print(f"schimmel: {text}", file=sys.stderr)


def import_servers(database: Path, file: Path) -> int:
    file = file.absolute()
    try:
        with open_text(file) as text, closing(imports.stage(text)) as staged, claim(database):
            fitness.require_not_lost(database)
            with writing(database) as db:
                added = imports.add_servers(db, staged)
            for name in health.unreadable(staged):
                _warn(f"{name}, and is imported as it is. Run {command('doctor')}.")
    except imports.BadExport as bad:
        raise OperatorError(f"Nothing was imported from {file}: {bad}.") from bad
    server_ids = ", ".join(str(guild) for guild in added)
    print(f"Imported into {database}: server {server_ids}.")
    return exit_status.OK


def backup(database: Path, file_or_folder: str) -> int:
    target = Path(file_or_folder).absolute()
    # A folder that does not exist yet is known by its last slash, or by its usual name.
    looks_like_a_folder = file_or_folder.endswith(("/", os.sep)) or target.name == own_copies.FOLDER
    if target.is_dir() or looks_like_a_folder:
        target /= backups.dated_name(database)
    made = backups.back_up(database, target, health.damage)
    print(f"Copied {database} to {made.path}.")
    if made.damage:
        _warn(
            f"The data is damaged ({made.damage[0]}). Keep earlier copies. Run {command('doctor')}."
        )
        return exit_status.FAILED
    return exit_status.OK


def restore(database: Path, file: Path) -> int:
    file = file.absolute()
    restored = restoring.restore(database, file, time.time())
    print(f"Restored {database} from {file}.")
    if restored.people_erased:
        print(f"People who have deleted their data since, and stay out: {restored.people_erased}.")
    if not restored.knows_the_last_erasures and backups.beside(database):
        print(
            "The database could not tell who has deleted their data since the last backup. "
            f"Run {command('forget', '--user', 'ID')} for any whom you know of."
        )
    if restored.kept:
        print(f"What it replaced is kept at {restored.kept}.")
    return exit_status.OK


def verify(database: Path, game_or_file: str | None) -> int:
    """Recompute one game, those of an export, or all that are stored, and print a line for each.

    Raises OperatorError if none of them is finished.
    """
    checked = 0
    failed = 0
    for record in _records(database, game_or_file):
        if record.outcome != "finished":
            continue
        checked += 1
        finding = proof.verify(record)
        if finding is None:
            print(f"{record.id}  ok")
        else:
            failed += 1
            print(f"{record.id}  FAILS: {_describe(finding)}")
    if checked == 0:
        raise OperatorError(
            "Found no finished game. Give a game's id from /history, or an export file."
        )
    if failed > 0:
        return exit_status.FAILED
    return exit_status.OK


def _describe(finding: proof.Finding) -> str:
    words = words_for("en")
    return words(f"flaw-{finding.flaw}", number=finding.number)


def _records(database: Path, game_or_file: str | None) -> Iterator[proof.Record]:
    if not game_or_file:
        return _stored_records(database, id_prefix="")
    if _GAME_ID.fullmatch(game_or_file):
        return _stored_records(database, id_prefix=game_or_file.lower())
    return _exported_records(Path(game_or_file).absolute())


def _stored_records(database: Path, id_prefix: str) -> Iterator[proof.Record]:
    with schema.reading_as_latest(database) as db:
        _name_unreadable(db)
        for guild in servers.all_ids(db):
            for stored in games.of_server(db, guild):
                if stored.game.commitment.startswith(id_prefix):
                    yield proof.record(stored.game, guild, stored.channel)


def _exported_records(path: Path) -> Iterator[proof.Record]:
    try:
        with open_text(path) as file:
            yield from imports.games_in(file)
    except imports.BadExport as bad:
        raise OperatorError(f"Cannot verify {path}: {bad}. Use {command('export')}.") from bad
