"""The JSON export. Its lists are iterators, so that its size costs no memory."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from schimmel.game import chance, proof
from schimmel.store import games, rows, schema, servers, wallets
from schimmel.store.games import StoredGame

FORMAT = 1


def export(db: Connection, guild: int | None, full: bool) -> dict[str, Any]:
    guilds = [one for one in servers.all_ids(db) if guild in (None, one)]
    document = summary(db, guilds, full)
    if full:
        # The rows themselves, with their stored format, so that an old export can be migrated.
        tables = {name: rows.read(db, name, guilds) for name in rows.tables(db)}
        document["database"] = {"version": schema.version(db), "tables": tables}
    return document


def summary(db: Connection, guilds: list[int], full: bool) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "wallets": (
            {"guild": str(one), "user": user, "balance": balance}
            for one in guilds
            for user, balance in wallets.balances(db, one)
        ),
        "games": (_record(stored, full) for one in guilds for stored in games.of_server(db, one)),
    }


def _record(stored: StoredGame, full: bool) -> proof.Record:
    game = stored.game
    if full and game.sales:
        game = replace(game, cards=chance.shuffle(stored.secret, game.seating))
    if full:
        game = replace(game, secret=stored.secret)
    return proof.record(game, stored.guild, stored.channel)
