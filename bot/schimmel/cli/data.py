"""The commands that work on the database alone. Each returns its exit status."""

import os
import re
import sqlite3
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from schimmel.cli import exit_status
from schimmel.cli.text_files import open_text
from schimmel.game import proof
from schimmel.runtime.errors import OperatorError
from schimmel.store import backups, erasures, files, games, recount, schema, servers
from schimmel.store.claim import InUse, claim
from schimmel.store.database import writing, writing_beside_a_bot
from schimmel.store.erasures import Job
from schimmel.text.catalogue import words_for
from schimmel.upkeep import erasure, fitness, health, imports, json_stream, restoring
from schimmel.upkeep import export as exports
from schimmel.upkeep.eraser import LOOK_EVERY_SECONDS

_GAME_ID = re.compile(r"[0-9a-fA-F]{12,64}")  # its commitment, or the start of that
_WAIT_FOR_THE_BOT_SECONDS = 2 * LOOK_EVERY_SECONDS
_LOOK_AGAIN_SECONDS = 0.1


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
        _warn(f"Left out: {'; '.join(names)}. Run `schimmel doctor`.")


def _warn(text: str) -> None:
    print(f"schimmel: {text}", file=sys.stderr)


def import_servers(database: Path, file: Path) -> int:
    try:
        with (
            open_text(file) as text,
            closing(imports.stage(text)) as staged,
            claim(database),
            writing(database) as db,
        ):
            added = imports.add_servers(db, staged)
            recounts = [line for guild in added for line in recount.mend(db, guild, time.time())]
            for name in health.unreadable(staged):
                _warn(f"{name}, and is imported as it is. Run `schimmel doctor`.")
    except imports.BadExport as bad:
        raise OperatorError(f"Nothing was imported from {file}: {bad}.") from bad
    server_ids = ", ".join(str(guild) for guild in added)
    print(f"Imported into {database}: server {server_ids}.")
    for sentence in recounts:
        print(sentence)
    return exit_status.OK


def backup(database: Path, file_or_folder: str) -> int:
    target = Path(file_or_folder)
    # A folder that does not exist yet is known by its last slash, or by its usual name.
    if target.is_dir() or file_or_folder.endswith(("/", os.sep)) or target.name == backups.FOLDER:
        target /= backups.dated_name(database)
    made = backups.back_up(database, target, health.damage)
    print(f"Copied {database} to {made.path}.")
    if made.damage:
        _warn(
            f"The data is damaged ({made.damage[0]}). Keep earlier copies. Run `schimmel doctor`."
        )
        return exit_status.FAILED
    return exit_status.OK


def restore(database: Path, file: Path) -> int:
    restored = restoring.restore(database, file, time.time())
    print(f"Restored {database} from {file}.")
    if restored.people_erased:
        print(f"People who have deleted their data since, and stay out: {restored.people_erased}.")
    if not restored.knows_the_last_erasures and backups.beside(database):
        print(
            "The database could not tell who has deleted their data since the last backup. "
            "Run `schimmel forget --user ID` for any whom you know of."
        )
    for sentence in restored.recounts:
        print(sentence)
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
    return _exported_records(game_or_file)


def _stored_records(database: Path, id_prefix: str) -> Iterator[proof.Record]:
    with schema.reading_as_latest(database) as db:
        _name_unreadable(db)
        for guild in servers.all_ids(db):
            for stored in games.of_server(db, guild):
                if stored.game.commitment.startswith(id_prefix):
                    yield proof.record(stored.game, guild, stored.channel)


def _exported_records(file_name: str) -> Iterator[proof.Record]:
    try:
        with open_text(Path(file_name)) as file:
            yield from imports.games_in(file)
    except imports.BadExport as bad:
        raise OperatorError(f"Cannot verify {file_name}: {bad}. Use `schimmel export`.") from bad


def forget_user(database: Path, user: str) -> int:
    try:
        with _claim_existing(database), writing(database) as db:
            jobs = _confirm_erasure(db, user)
            left = [job for job in jobs if not erasure.go_on(db, job, time.time())]
    except InUse:
        with writing_beside_a_bot(database) as db:
            jobs = _confirm_erasure(db, user)
            now = time.time()
            left = [job for job in jobs if not erasure.go_on(db, job, now, beside_a_bot=True)]
        left = _wait_for_the_bot(database, left)
    print(f"Deleted the data of user {user}. Servers that had some: {len(jobs)}.")
    if left:
        print("A live game or event still has their id. The bot removes it as soon as it can.")
    return exit_status.OK


def _confirm_erasure(db: Connection, user: str) -> list[Job]:
    guilds = erasure.servers_naming(db, user)
    try:
        erasure.confirm(db, user, guilds, time.time())
    except erasure.StillPlaying:
        raise OperatorError(f"User {user} is at a live table. Try again after that game.") from None
    return [Job(guild, user) for guild in guilds]


def _wait_for_the_bot(database: Path, jobs: list[Job]) -> list[Job]:
    """Return those of these jobs that the running bot has not finished in a few seconds."""
    with closing(sqlite3.connect(files.read_only_uri(database), uri=True)) as db:
        deadline = time.monotonic() + _WAIT_FOR_THE_BOT_SECONDS
        while jobs and time.monotonic() < deadline:
            time.sleep(_LOOK_AGAIN_SECONDS)
            jobs = [job for job in erasures.jobs(db) if job in jobs]
    return jobs


@contextmanager
def _claim_existing(database: Path) -> Iterator[None]:
    """Claim a database, but do not let a command make a new one in the place of a lost one."""
    schema.require(database)
    with claim(database):
        fitness.require_not_lost(database)
        yield


def forget_server(database: Path, guild: int) -> int:
    with _claim_existing(database), writing(database) as db:
        existed = servers.delete(db, guild)
        if not existed:
            raise OperatorError(f"{database} holds nothing on server {guild}. Check the id.")
    print(f"Deleted the data of server {guild}.")
    return exit_status.OK


def forget_unreadable(database: Path) -> int:
    with _claim_existing(database), writing(database) as db:
        names = health.unreadable(db)
        health.drop_all_that_is_unreadable(db, time.time())
    for name in names:
        print(f"Dropped: {name}.")
    if not names:
        print("All of it can be read.")
    return exit_status.OK
