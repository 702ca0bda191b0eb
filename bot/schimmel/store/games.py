"""Stored games, and the coins that follow from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

import msgspec

from schimmel.game.state import Game, Phase
from schimmel.store import erasures, ledger, seats, servers, wallets
from schimmel.store.decoding import Decoder
from schimmel.store.ledger import Transfer

_DECODER = Decoder(Game, lambda game: game.makes_sense)
_NO_LIMIT = -1  # as SQLite's LIMIT spells it


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game, with where it is played and what its players must not see."""

    guild: int
    channel: int
    opened_at: float
    secret: str
    game: Game
    moves: int = 0  # how often it has been saved since it was added
    event: str | None = None  # the id of the event that it is a table of
    board: int | None = None  # the id of its message, until that shows the end of the game


class ChannelTaken(Exception):
    """A game is already running in the channel."""


def add(db: Connection, new: StoredGame) -> None:
    """Store a new game, and take its stakes.

    Raises `ChannelTaken`, `ledger.Short` or `erasures.UnderWay`.
    """
    running_here = db.execute(
        "SELECT 1 FROM games WHERE channel = ? AND outcome = 'running'", (new.channel,)
    ).fetchone()
    if running_here:
        raise ChannelTaken
    erasures.require_none_under_way(db, new.guild, _purses(new.game))
    servers.ensure(db, new.guild)
    db.execute(
        "INSERT INTO games (guild, id, channel, outcome, opened_at, event, moves, secret, state)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            new.guild,
            new.game.id,
            new.channel,
            new.game.outcome,
            new.opened_at,
            new.event,
            new.moves,
            new.secret,
            _encode(new.game),
        ),
    )
    _move_stakes(db, new, {})


def save(db: Connection, before: Game, after: StoredGame) -> None:
    """Store a move, with the stakes and purses that it moves.

    Raises `ledger.Short` if a wallet cannot cover its stake, `erasures.UnderWay` for a new player,
    and `ValueError` if the stored game is not the one that the move was made in.
    """
    game = after.game
    if len(game.players) > len(before.players):
        erasures.require_none_under_way(db, after.guild, _purses(game))
    updated = db.execute(
        "UPDATE games SET state = ?, moves = ? WHERE guild = ? AND id = ? AND moves = ?",
        (_encode(game), after.moves, after.guild, game.id, after.moves - 1),
    )
    if updated.rowcount == 0:
        raise ValueError(f"game {game.id} was changed outside this process")
    _move_stakes(db, after, stakes(before))
    if game.over:
        db.execute(
            "UPDATE games SET outcome = ? WHERE guild = ? AND id = ?",
            (game.outcome, after.guild, game.id),
        )
        ledger.close_account(db, after.guild, ledger.table(game.id))


def stakes(game: Game) -> dict[str, int]:
    """Return the coins that each player's wallet has on this table."""
    if game.over or game.options.friendly:
        return {}
    if game.phase is Phase.LOBBY:
        return _purses(game)  # some players may have yet to accept a raised stake
    return {player.id: game.options.stake for player in game.players}


def rewrite(db: Connection, guild: int, game: Game) -> None:
    """Replace the record of a game that is over. No coins move."""
    db.execute(
        "UPDATE games SET state = ? WHERE guild = ? AND id = ?", (_encode(game), guild, game.id)
    )


def set_board(db: Connection, guild: int, game: str, message: int | None) -> None:
    """Note which message shows a game, or None once it needs no more edits."""
    db.execute("UPDATE games SET board = ? WHERE guild = ? AND id = ?", (message, guild, game))


def get(db: Connection, guild: int, game: str) -> StoredGame | None:
    return next(_select(db, "WHERE guild = ? AND id = ?", guild, game), None)


def running(db: Connection) -> list[StoredGame]:
    """List the games of all servers that are not over, lobbies too."""
    return list(_select(db, "WHERE outcome = 'running'"))


def ended_unseen(db: Connection) -> list[StoredGame]:
    """List the games that are over, though their boards do not say so yet."""
    return list(_select(db, "WHERE board IS NOT NULL AND outcome != 'running'"))


def of_server(db: Connection, guild: int) -> Iterator[StoredGame]:
    """Yield all of a server's games, oldest first."""
    return _select(db, "WHERE guild = ? ORDER BY opened_at, rowid", guild)


def running_with(db: Connection, user: str) -> list[StoredGame]:
    """List the running games that name this person, in any server."""
    # Searching the JSON is quick, but also finds a player whose name is this id.
    candidates = _select(db, "WHERE outcome = 'running' AND instr(state, ?)", f'"{user}"')
    return [stored for stored in candidates if user in stored.game.people]


def of_player(db: Connection, guild: int, user: str, most: int = _NO_LIMIT) -> list[StoredGame]:
    """List up to `most` of the past games that name this person, oldest first."""
    their_game_ids = (
        "SELECT game FROM seats WHERE guild = ?1 AND user = ?2"
        " AND EXISTS (SELECT 1 FROM games WHERE guild = ?1 AND id = seats.game) LIMIT ?3"
    )
    found = _select(db, f"WHERE guild = ?1 AND id IN ({their_game_ids})", guild, user, most)
    return sorted(found, key=lambda stored: stored.opened_at)


def last_in(db: Connection, channel: int) -> StoredGame | None:
    """Return a channel's newest game, whether or not it is over."""
    found = _select(db, "WHERE channel = ? ORDER BY opened_at DESC, rowid DESC LIMIT 1", channel)
    return next(found, None)


def recent(db: Connection, guild: int, count: int) -> list[StoredGame]:
    """List a server's last finished games, newest first."""
    clause = "WHERE guild = ? AND outcome = 'finished' ORDER BY opened_at DESC, rowid DESC LIMIT ?"
    return list(_select(db, clause, guild, count))


def unreadable(db: Connection, *, live_only: bool = False) -> list[tuple[int, str]]:
    """List the server and id of each game that cannot be read."""
    if live_only:
        unseen = "board IS NOT NULL AND outcome != 'running'"
        return [*_unreadable(db, "outcome = 'running'"), *_unreadable(db, unseen)]
    return _unreadable(db, "TRUE")


def unreadable_naming(db: Connection, user: str) -> list[tuple[int, str]]:
    seated_in = (
        "SELECT games.rowid FROM seats JOIN games ON games.guild = seats.guild AND id = seats.game"
        " WHERE user = ? AND seats.guild IN (SELECT guild FROM servers)"
    )
    return [
        *_unreadable(db, f"rowid IN ({seated_in})", user),
        *_unreadable(db, "outcome = 'running' AND instr(state, ?)", user),
    ]


def set_aside(db: Connection, guild: int, game: str, now: float) -> None:
    """End a game without reading it. The ledger says which stakes to give back."""
    table = ledger.table(game)
    if ledger.balance(db, guild, table):
        stakes_taken = ledger.net_payments_into(db, guild, table)
        for number, (wallet, coins) in enumerate(stakes_taken.items()):
            key = f"game:{game}:aside:{number}"
            ledger.post(db, guild, Transfer(key, source=table, target=wallet, amount=coins), now)
            # A seat is how an erasure finds the game.
            seats.add(
                db, guild, [seats.Seat(ledger.owner_of(wallet), game, finished=False, staked=True)]
            )
    ledger.close_account(db, guild, table)
    db.execute(
        "UPDATE games SET board = NULL, outcome = iif(outcome = 'running', 'cancelled', outcome)"
        " WHERE guild = ? AND id = ?",
        (guild, game),
    )


def delete(db: Connection, guild: int, game: str) -> None:
    """Delete a game that is over. What it did to wallets, statistics and seasons stays."""
    db.execute("DELETE FROM games WHERE guild = ? AND id = ?", (guild, game))


def _unreadable(db: Connection, condition: str, *values: object) -> list[tuple[int, str]]:
    rows = db.execute(f"SELECT guild, id, CAST(state AS BLOB) FROM games WHERE {condition}", values)
    return [(guild, id) for guild, id, state in rows if _DECODER.read(state) is None]


def _select(db: Connection, clause: str, *values: object) -> Iterator[StoredGame]:
    """Yield the games that fit, but for any that are unreadable."""
    columns = "guild, channel, opened_at, secret, CAST(state AS BLOB), moves, event, board"
    rows = db.execute(f"SELECT {columns} FROM games {clause}", values)
    for guild, channel, opened_at, secret, state, moves, event, board in rows:
        game = _DECODER.read(state)
        if game is None:
            continue
        yield StoredGame(
            guild=guild,
            channel=channel,
            opened_at=opened_at,
            secret=secret,
            game=game,
            moves=moves,
            event=event,
            board=board,
        )


def _encode(game: Game) -> str:
    return msgspec.json.encode(game).decode()


def _purses(game: Game) -> dict[str, int]:
    return {player.id: player.purse for player in game.players}


def _move_stakes(db: Connection, stored: StoredGame, stakes_before: dict[str, int]) -> None:
    """Make the transfers between wallets and the table that the game's last move calls for."""
    game = stored.game
    table = ledger.table(game.id)
    stakes_now = stakes(game)
    # The table owes each wallet its stake, until a finished game turns that into its purse.
    owed = stakes_before
    if game.phase is Phase.FINISHED and stakes_before:
        owed = _purses(game)

    payments: list[tuple[str, str, int]] = []  # source, target and amount
    for player in game.players:
        to_pay_in = stakes_now.get(player.id, 0) - owed.get(player.id, 0)
        if to_pay_in > 0:
            owner = wallets.Owner(guild=stored.guild, user=player.id, name=player.name)
            wallets.ensure(db, owner, game.moved_at)
            ledger.open_account(db, stored.guild, table)
            payments.append((owner.account, table, to_pay_in))
    for user, coins in owed.items():
        to_pay_out = coins - stakes_now.get(user, 0)
        payments.append((table, ledger.wallet(user), to_pay_out))

    for number, (source, target, amount) in enumerate(payments):
        if amount > 0:
            key = f"game:{game.id}:{stored.moves}:{number}"
            transfer = Transfer(key, source=source, target=target, amount=amount)
            ledger.post(db, stored.guild, transfer, game.moved_at)
