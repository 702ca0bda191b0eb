"""Stored games, and the coins that follow from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

import msgspec

from schimmel.game.state import Game, Phase
from schimmel.store import ledger, servers, wallets
from schimmel.store.ledger import Transfer

_DECODER = msgspec.json.Decoder(Game)
_SELECT = "SELECT guild, channel, opened_at, secret, state, moves, event, board FROM games"


@dataclass(frozen=True, slots=True)
class StoredGame:
    guild: int
    channel: int
    opened_at: float
    secret: str
    game: Game
    moves: int = 0
    event: str | None = None
    board: int | None = None


class ChannelTaken(Exception):
    pass


def add(db: Connection, new: StoredGame) -> None:
    if db.execute(
        "SELECT 1 FROM games WHERE channel = ? AND outcome = 'running'", (new.channel,)
    ).fetchone():
        raise ChannelTaken
    servers.ensure(db, new.guild)
    game = new.game
    db.execute(
        "INSERT INTO games (guild, id, channel, outcome, opened_at, event, moves, secret, state)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(new.guild, game.id, new.channel, game.outcome, new.opened_at),
            *(new.event, new.moves, new.secret, _encode(game)),
        ),
    )
    _move_stakes(db, new, {})


def save(db: Connection, before: Game, after: StoredGame) -> None:
    """Store a move, with the stakes and purses that it moves."""
    game = after.game
    if not db.execute(
        "UPDATE games SET state = ?, moves = ? WHERE guild = ? AND id = ? AND moves = ?",
        (_encode(game), after.moves, after.guild, game.id, after.moves - 1),
    ).rowcount:
        raise ValueError(f"game {game.id} was changed outside this process")
    _move_stakes(db, after, stakes(before))
    if game.over:
        db.execute(
            "UPDATE games SET outcome = ? WHERE guild = ? AND id = ?",
            (game.outcome, after.guild, game.id),
        )
        ledger.close_account(db, after.guild, ledger.table(game.id))


def stakes(game: Game) -> dict[str, int]:
    """What each wallet has on this table."""
    if game.over or game.options.friendly:
        return {}
    in_lobby = game.phase is Phase.LOBBY
    return {p.id: p.purse if in_lobby else game.options.stake for p in game.players}


def rewrite(db: Connection, guild: int, game: Game) -> None:
    """Replace the record of a game that is over. No coins move."""
    db.execute(
        "UPDATE games SET state = ? WHERE guild = ? AND id = ?", (_encode(game), guild, game.id)
    )


def set_board(db: Connection, guild: int, game: str, message: int | None) -> None:
    db.execute("UPDATE games SET board = ? WHERE guild = ? AND id = ?", (message, guild, game))


def get(db: Connection, guild: int, game: str) -> StoredGame | None:
    return next(_select(db, "WHERE guild = ? AND id = ?", guild, game), None)


def running(db: Connection) -> list[StoredGame]:
    return list(_select(db, "WHERE outcome = 'running'"))


def ended_unseen(db: Connection) -> list[StoredGame]:
    """Games that are over, though their boards do not say so yet."""
    return list(_select(db, "WHERE board IS NOT NULL AND outcome != 'running'"))


def of_server(db: Connection, guild: int) -> Iterator[StoredGame]:
    return _select(db, "WHERE guild = ? ORDER BY opened_at, rowid", guild)


def running_with(db: Connection, user: str) -> list[StoredGame]:
    found = _select(db, "WHERE outcome = 'running' AND instr(state, ?)", f'"{user}"')
    return [stored for stored in found if user in stored.game.people]


def of_player(db: Connection, guild: int, user: str, most: int = -1) -> list[StoredGame]:
    mine = "SELECT game FROM seats WHERE guild = ?1 AND user = ?2 LIMIT ?3"
    found = _select(db, f"WHERE guild = ?1 AND id IN ({mine})", guild, user, most)
    return sorted(found, key=lambda stored: stored.opened_at)


def last_in(db: Connection, channel: int) -> StoredGame | None:
    return next(
        _select(db, "WHERE channel = ? ORDER BY opened_at DESC, rowid DESC LIMIT 1", channel), None
    )


def recent(db: Connection, guild: int, count: int) -> list[StoredGame]:
    newest = "WHERE guild = ? AND outcome = 'finished' ORDER BY opened_at DESC, rowid DESC LIMIT ?"
    return list(_select(db, newest, guild, count))


def _select(db: Connection, clause: str, *values: Any) -> Iterator[StoredGame]:
    for guild, channel, at, secret, state, *rest in db.execute(f"{_SELECT} {clause}", values):
        yield StoredGame(guild, channel, at, secret, _DECODER.decode(state), *rest)


def _encode(game: Game) -> str:
    return msgspec.json.encode(game).decode()


def _move_stakes(db: Connection, stored: StoredGame, before: dict[str, int]) -> None:
    game, guild, after = stored.game, stored.guild, stakes(stored.game)
    if game.phase is Phase.FINISHED and before:
        before = {player.id: player.purse for player in game.players}
    table, transfers = ledger.table(game.id), []
    for player in game.players:
        if (more := after.get(player.id, 0) - before.get(player.id, 0)) > 0:
            owner = wallets.Owner(guild, player.id, player.name)
            wallets.ensure(db, owner, game.moved_at)
            ledger.open_account(db, guild, table)
            transfers.append((owner.account, table, more))
    transfers += [
        (table, ledger.wallet(user), held - after.get(user, 0)) for user, held in before.items()
    ]
    for number, (source, target, amount) in enumerate(transfers):
        if amount > 0:
            key = f"game:{game.id}:{stored.moves}:{number}"
            ledger.post(db, guild, Transfer(key, source, target, amount), game.moved_at)
