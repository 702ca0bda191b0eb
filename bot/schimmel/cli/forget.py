"""`schimmel forget`. Each form of it returns its exit status."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from schimmel.cli import exit_status
from schimmel.runtime.errors import OperatorError
from schimmel.store import erasures, files, schema, servers
from schimmel.store.claim import InUse, claim
from schimmel.store.database import writing, writing_beside_a_bot
from schimmel.store.erasures import Job
from schimmel.upkeep import erasure, fitness, health
from schimmel.upkeep.eraser import LOOK_EVERY_SECONDS

_WAIT_FOR_THE_BOT_SECONDS = 2 * LOOK_EVERY_SECONDS
_LOOK_AGAIN_SECONDS = 0.1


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
