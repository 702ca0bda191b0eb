"""The commands that work on the database alone."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from schimmel.cli.text_files import open_text
from schimmel.errors import OperatorError
from schimmel.events import storage
from schimmel.game import proof
from schimmel.store import backups, games, schema, servers
from schimmel.store.claim import InUse, claim
from schimmel.store.database import writing
from schimmel.text.catalogue import words_for
from schimmel.upkeep import export as exports
from schimmel.upkeep import imports, json_stream, privacy


def export(database: Path, guild: int | None, full: bool) -> int:
    with schema.reading_as_latest(database) as db:
        if guild and guild not in servers.all_ids(db):
            print(f"schimmel: {database} holds nothing on server {guild}.", file=sys.stderr)
        json_stream.write(exports.export(db, guild, full), sys.stdout)
    print()
    return 0


def import_servers(database: Path, file: Path) -> int:
    try:
        with (
            open_text(file) as text,
            closing(imports.stage(text)) as staged,
            claim(database),
            writing(database) as db,
        ):
            added = imports.add_servers(db, staged)
    except imports.BadExport as bad:
        raise OperatorError(f"Nothing was imported from {file}: {bad}.") from bad
    print(f"Imported into {database}: server {', '.join(map(str, added))}.")
    return 0


def backup(database: Path, where: str) -> int:
    target = Path(where)
    if target.is_dir() or where.endswith(("/", os.sep)) or target.name == backups.FOLDER:
        target /= backups.dated_name(database)
    backups.back_up(database, target)
    print(f"Copied {database} to {target}.")
    return 0


def restore(database: Path, file: Path) -> int:
    kept = backups.restore(database, file)
    print(f"Restored {database} from {file}.")
    if kept:
        print(f"What it replaced is kept at {kept}.")
    return 0


def verify(database: Path, what: str | None) -> int:
    checked = failed = 0
    for record in (one for one in _records(database, what) if one.outcome == "finished"):
        finding = proof.verify(record)
        flaw = finding and words_for("en")(f"flaw-{finding.flaw}", number=finding.number)
        print(f"{record.id}  {f'FAILS: {flaw}' if flaw else 'ok'}")
        checked, failed = checked + 1, failed + bool(finding)
    if not checked:
        raise OperatorError(
            "Found no finished game. Give a game's id from /history, or an export file."
        )
    return 1 if failed else 0


def _records(database: Path, what: str | None) -> Iterator[proof.Record]:
    if what and not re.fullmatch(r"[0-9a-fA-F]{12,64}", what):
        try:
            with open_text(Path(what)) as file:
                yield from imports.games_in(file)
        except imports.BadExport as bad:
            raise OperatorError(f"Cannot verify {what}: {bad}. Use `schimmel export`.") from bad
        return
    with schema.reading_as_latest(database) as db:
        yield from (
            proof.record(stored.game, guild, stored.channel)
            for guild in servers.all_ids(db)
            for stored in games.of_server(db, guild)
            if stored.game.commitment.startswith((what or "").lower())
        )


def forget_user(database: Path, user: str) -> int:
    schema.require(database)
    with writing(database) as db:
        if any(event.names(user) for event in storage.live(db)):
            try:
                with claim(database):
                    pass
            except InUse:
                raise OperatorError(
                    f"User {user} is in a live event. Stop the bot first."
                ) from None
        try:
            count = privacy.erase(db, user, time.time())
        except privacy.StillPlaying:
            raise OperatorError(
                f"User {user} is at a live table. Try again after that game."
            ) from None
    print(f"Deleted the data of user {user}. Servers that had some: {count}.")
    return 0


def forget_server(database: Path, guild: int) -> int:
    schema.require(database)
    with claim(database), writing(database) as db:
        if not servers.delete(db, guild):
            raise OperatorError(f"{database} holds nothing on server {guild}. Check the id.")
    print(f"Deleted the data of server {guild}.")
    return 0
