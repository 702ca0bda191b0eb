"""Checks that the books are right, by working every balance out again."""

from collections import Counter
from sqlite3 import Connection

import msgspec

from schimmel.game.state import Phase
from schimmel.store import games, ledger, servers


def faults(db: Connection) -> list[str]:
    try:
        servers.all_settings(db)
        return [*_balances(db), *_stakes(db), *_ladder(db)]
    except msgspec.MsgspecError as error:
        return [f"a stored game or setting cannot be read ({error})"]


def _balances(db: Connection) -> list[str]:
    unbalanced = db.execute(
        "SELECT guild, sum(balance) FROM accounts GROUP BY guild HAVING sum(balance) != 0"
    )
    found = [f"server {guild}: the accounts sum to {total}, not 0" for guild, total in unbalanced]
    mismatched = db.execute(
        """
        SELECT guild, account, sum(held), sum(moved) FROM (
            SELECT guild, account, balance AS held, 0 AS moved FROM accounts
            UNION ALL SELECT guild, target, 0, amount FROM ledger
            UNION ALL SELECT guild, source, 0, -amount FROM ledger
        ) GROUP BY guild, account HAVING sum(held) != sum(moved)
        """
    )
    return found + [
        f"server {guild}: {account} holds {held}, but the ledger says {moved}"
        for guild, account, held, moved in mismatched
    ]


def _stakes(db: Connection) -> list[str]:
    found, staked = [], Counter[tuple[int, str]]()
    for stored in games.running(db):
        game = stored.game
        staked[stored.guild, ledger.table(game.id)] = sum(games.stakes(game).values())
        all_in = game.phase is not Phase.LOBBY  # where some may have yet to accept a raised stake
        if all_in and sum(game.purses) + game.pot != game.options.stake * len(game.players):
            found.append(f"server {stored.guild}: game {game.id} has gained or lost coins")
    rows = db.execute("SELECT guild, account, balance FROM accounts WHERE account GLOB 'table:*'")
    held = Counter({(guild, account): balance for guild, account, balance in rows})
    return found + [
        f"server {key[0]}: {key[1]} holds {held[key]}, but its stakes are {staked[key]}"
        for key in sorted(held.keys() | staked.keys())
        if held[key] != staked[key]
    ]


def _ladder(db: Connection) -> list[str]:
    rows = db.execute(
        """
        SELECT DISTINCT guild FROM (
            SELECT guild, measure, score, wallets FROM ladder
            UNION ALL SELECT guild, 'balance', balance, -1 FROM accounts WHERE user IS NOT NULL
            UNION ALL SELECT guild, 'wins', wins, -1 FROM accounts WHERE user IS NOT NULL
        ) GROUP BY guild, measure, score HAVING sum(wallets) != 0
        """
    )
    return [f"server {guild}: the leaderboard does not match the wallets" for (guild,) in rows]
