"""The JSON export. Its lists are iterators, so that its size costs no memory."""

from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from schimmel.game import chance, proof
from schimmel.game.state import Game
from schimmel.store import games, rows, schema, servers, wallets
from schimmel.store.games import StoredGame

FORMAT = 1  # of the export's public fields; the stored format has a version of its own


def export(db: Connection, guild: int | None, full: bool) -> dict[str, Any]:
    """Return one server's export, or that of all if `guild` is None, for `json_stream.write`.

    A full export can be imported. It adds the games' secrets and the database's own rows.
    """
    guilds = servers.all_ids(db)
    if guild is not None:
        guilds = [known for known in guilds if known == guild]
    document = summary(db, guilds, full=full)
    if full:
        # With their stored format, so that an old export can be migrated.
        tables = {name: rows.read(db, name, guilds) for name in rows.tables(db)}
        document["database"] = {"version": schema.version(db), "tables": tables}
    return document


def summary(db: Connection, guilds: list[int], *, full: bool) -> dict[str, Any]:
    """Return the part of an export that is meant to be read: the wallets and the games."""
    return {
        "format": FORMAT,
        "wallets": _wallets(db, guilds),
        "games": _games(db, guilds, full=full),
    }


def _wallets(db: Connection, guilds: list[int]) -> Iterator[dict[str, str | int]]:
    for guild in guilds:
        for user, balance in wallets.balances(db, guild):
            yield {"guild": str(guild), "user": user, "balance": balance}


def _games(db: Connection, guilds: list[int], *, full: bool) -> Iterator[proof.Record]:
    for guild in guilds:
        for stored in games.of_server(db, guild):
            game = _with_nothing_hidden(stored) if full else stored.game
            yield proof.record(game, stored.guild, stored.channel)


def _with_nothing_hidden(stored: StoredGame) -> Game:
    """Return the game with its secret, and with the card of each sold lot turned up."""
    game = replace(stored.game, secret=stored.secret)
    if not game.sales:
        return game
    return replace(game, cards=chance.shuffle(stored.secret, game.seating))
