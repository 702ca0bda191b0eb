"""Fills a database with games, moving their stakes as live play would."""

import time
from dataclasses import replace

from schimmel.game import lobby
from schimmel.store import games, seats
from schimmel.store.erasures import Job
from schimmel.store.games import StoredGame
from schimmel.store.results import record
from schimmel.upkeep import erasure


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


def confirm_erasure(db, user, now=0):
    guilds = erasure.servers_naming(db, user)
    erasure.confirm(db, user, guilds, now)
    return [Job(guild, user) for guild in guilds]


def erase(db, user, now=0):
    """Erase someone as `schimmel forget` does. Return whether nothing is left for the bot."""
    finished = [erasure.go_on(db, job, now) for job in confirm_erasure(db, user, now)]
    return all(finished)


def everything_in(db):
    return "\n".join(db.iterdump())
