"""Checks that the books are right, by working every balance out again."""

from collections.abc import Iterator
from sqlite3 import Connection

from schimmel.game.state import Phase
from schimmel.store import games, ledger
from schimmel.store.games import StoredGame
from schimmel.store.servers import IS_WHOLE


def faults(db: Connection) -> list[str]:
    """Describe each thing that is wrong, for the operator. The list is empty if all is right."""
    running = games.running(db)
    return [
        *_servers_that_do_not_sum_to_zero(db),
        *_accounts_unlike_the_ledger(db),
        *_games_that_gained_or_lost_coins(running),
        *_tables_unlike_their_stakes(db, running),
    ]


def _servers_that_do_not_sum_to_zero(db: Connection) -> Iterator[str]:
    rows = db.execute(
        f"SELECT guild, sum(balance) FROM accounts WHERE {IS_WHOLE}"
        " GROUP BY guild HAVING sum(balance) != 0"
    )
    for guild, total in rows:
        yield f"server {guild}: the accounts sum to {total}, not 0"


def _accounts_unlike_the_ledger(db: Connection) -> Iterator[str]:
    rows = db.execute(
        f"""
        SELECT guild, account, sum(held), sum(moved) FROM (
            SELECT guild, account, balance AS held, 0 AS moved FROM accounts
            UNION ALL SELECT guild, target, 0, amount FROM ledger
            UNION ALL SELECT guild, source, 0, -amount FROM ledger
        ) GROUP BY guild, account HAVING sum(held) != sum(moved) AND {IS_WHOLE}
        """
    )
    for guild, account, held, moved in rows:
        yield f"server {guild}: {account} holds {held}, but the ledger says {moved}"


def _games_that_gained_or_lost_coins(running: list[StoredGame]) -> Iterator[str]:
    for stored in running:
        game = stored.game
        if game.phase is Phase.LOBBY:
            continue  # some players may have yet to accept a raised stake
        brought = game.options.stake * len(game.players)
        in_play = sum(game.purses) + game.pot
        if in_play != brought:
            yield f"server {stored.guild}: game {game.id} has gained or lost coins"


def _tables_unlike_their_stakes(db: Connection, running: list[StoredGame]) -> Iterator[str]:
    staked: dict[tuple[int, str], int] = {}
    for stored in running:
        account = ledger.table(stored.game.id)
        staked[stored.guild, account] = sum(games.stakes(stored.game).values())

    rows = db.execute(
        f"SELECT guild, account, balance FROM accounts WHERE account GLOB 'table:*' AND {IS_WHOLE}"
    )
    held = {(guild, account): balance for guild, account, balance in rows}

    for guild, game in games.unreadable(db, live_only=True):
        held.pop((guild, ledger.table(game)), None)  # the ledger knows whose these are

    for guild, account in sorted(held.keys() | staked.keys()):
        balance = held.get((guild, account), 0)
        stakes = staked.get((guild, account), 0)
        if balance != stakes:
            yield f"server {guild}: {account} holds {balance}, but its stakes are {stakes}"
