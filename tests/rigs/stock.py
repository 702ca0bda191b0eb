"""Fills a database with games, moving their stakes as live play would."""

import time
from contextlib import suppress
from dataclasses import replace

from schimmel.game import lobby
from schimmel.runtime.clock import ManualClock
from schimmel.runtime.errors import TryLater
from schimmel.store import erasures, games, seats
from schimmel.store.games import StoredGame
from schimmel.store.results import record
from schimmel.upkeep import erasure
from schimmel.upkeep.eraser import Eraser, OnDisk


def store_game(db, guild, channel, play, now=None, results=None):
    """Store a `Play` as it stands, as if its last move were made `now`."""
    game, now = play.game, time.time() if now is None else now
    host = game.players[0]
    opened = lobby.open_lobby(game.options, host.id, host.name, play.secret, now)
    seated = replace(
        opened, players=tuple(replace(p, purse=game.options.stake) for p in game.players)
    )
    shift = now - game.moved_at
    game = replace(game, moved_at=now, deadline=game.deadline + shift, limit=game.limit + shift)
    games.add(db, StoredGame(guild, channel, now, play.secret, seated))
    stored = StoredGame(guild, channel, now, play.secret, game, moves=1)
    games.save(db, seated, stored)
    if game.over:
        record(db, stored, results or seats.of_game(game))


class _Directly:
    """Stands in for the bot's database, with no thread and no loop."""

    path = "a test's database"

    def __init__(self, db, after_each_write):
        self._db, self._after_each_write = db, after_each_write

    async def read(self, work, *arguments):
        return work(self._db, *arguments)

    scan = read

    async def write(self, work, *arguments):
        result = work(self._db, *arguments)
        self._after_each_write()
        return result


def confirm_erasure(db, user, now=0):
    return erasure.confirm(db, user, erasure.servers_naming(db, user), now)


def finish_erasures(db, now=0, after_each_write=lambda: None):
    """Do as the shell does. Return whether nothing is left for the bot."""
    database, clock = _Directly(db, after_each_write), ManualClock(now)
    finishing = Eraser(database, clock, OnDisk(database, clock), 0).finish_all()
    with suppress(StopIteration, TryLater):
        while True:
            finishing.send(None)
    return not erasures.under_way(db)


def erase(db, user, now=0):
    confirm_erasure(db, user, now)
    return finish_erasures(db, now)


def erase_server(db, guild):
    erasures.begin_for_server(db, guild)
    assert finish_erasures(db)


def everything_in(db):
    return "\n".join(db.iterdump())
