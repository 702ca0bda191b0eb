"""`schimmel forget`. Each form of it returns its exit status."""

import sys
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
from schimmel.store.erasures import OfPerson
from schimmel.upkeep import eraser, erasure, fitness, health

_WAIT_FOR_THE_BOT_SECONDS = 60
_LOOK_AGAIN_SECONDS = 0.1


def forget_user(database: Path, user: str) -> int:
    try:
        with _claim_existing(database), writing(database) as db:
            confirmed = _confirm_erasure(db, user)
        eraser.finish_in_the_shell(database)
        is_done = _comes_to_an_end(database, confirmed, within_seconds=0)
    except InUse:
        with writing_beside_a_bot(database) as db:
            confirmed = _confirm_erasure(db, user)
        is_done = _comes_to_an_end(database, confirmed, within_seconds=_WAIT_FOR_THE_BOT_SECONDS)
    if is_done:
        print(f"Deleted the data of user {user}. Servers that had some: {len(confirmed)}.")
    else:
        print(f"The erasure of user {user} is stored. The bot finishes it as soon as it can.")
    return exit_status.OK


def _confirm_erasure(db: Connection, user: str) -> list[OfPerson]:
    try:
        return erasure.confirm(db, user, erasure.servers_naming(db, user), time.time())
    except erasure.StillPlaying:
        raise OperatorError(f"User {user} is at a live table. Try again after that game.") from None


def _comes_to_an_end(database: Path, confirmed: list[OfPerson], *, within_seconds: float) -> bool:
    deadline = time.monotonic() + within_seconds
    with closing(files.connect_read_only(database)) as db:
        while set(confirmed).intersection(erasures.under_way(db)):
            if time.monotonic() >= deadline:
                return False
            time.sleep(_LOOK_AGAIN_SECONDS)
    return True


@contextmanager
def _claim_existing(database: Path) -> Iterator[None]:
    """Claim a database, but do not let a command make a new one in the place of a lost one."""
    schema.require(database)
    with claim(database):
        fitness.require_not_lost(database)
        yield


def forget_server(database: Path, guild: int) -> int:
    with _claim_existing(database), writing(database) as db:
        wallet_count, game_count = servers.size(db, guild)
        if not erasures.begin_for_server(db, guild):
            raise OperatorError(f"{database} holds nothing on server {guild}. Check the id.")
        _ask(f"Delete server {guild} for good? Wallets: {wallet_count}. Games: {game_count}.")
    eraser.finish_in_the_shell(database)
    print(f"Deleted the data of server {guild}.")
    return exit_status.OK


def _ask(question: str) -> None:
    """Raise `OperatorError` unless the person at the terminal agrees. A script is not asked."""
    if sys.stdin is None or not sys.stdin.isatty():
        return
    print(f"{question} Type yes to go on: ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise OperatorError("Nothing was deleted.")


def forget_unreadable(database: Path) -> int:
    with _claim_existing(database), writing(database) as db:
        names = health.unreadable(db)
        health.drop_all_that_is_unreadable(db, time.time())
    for name in names:
        print(f"Dropped: {name}.")
    if not names:
        print("All of it can be read.")
    return exit_status.OK
