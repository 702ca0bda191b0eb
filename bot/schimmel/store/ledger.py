"""The only way that coins move: a transfer between two accounts, under a unique key.

So a repeated request cannot pay twice, and the audit can add all of them up. The schema refuses a
negative wallet too, in case the code ever forgets to.
"""

from dataclasses import dataclass
from sqlite3 import Connection

HOUSE = "house"  # the account that gives out coins, and the only one that may be in debt

# The keys of the transfers of account ?2 in server ?1. The indexes leave the house out, and
# SQLite uses them only if the query does too.
_KEYS_OF_WALLET = (
    "SELECT key FROM ledger WHERE guild = ?1 AND source = ?2 AND source != 'house' UNION ALL "
    "SELECT key FROM ledger WHERE guild = ?1 AND target = ?2 AND target != 'house'"
)


def wallet(user: str) -> str:
    """Name the account of a person's wallet."""
    return f"wallet:{user}"


def table(game: str) -> str:
    """Name the account that holds a game's stakes."""
    return f"table:{game}"


class Short(Exception):
    """The source account cannot cover a transfer."""

    def __init__(self, balance: int) -> None:
        self.balance = balance


@dataclass(frozen=True, slots=True)
class Transfer:
    key: str  # unique in its server; it begins with the kind of transfer and a colon
    source: str
    target: str
    amount: int
    note: str = ""


def balance(db: Connection, guild: int, account: str) -> int | None:
    """Return what an account holds, or None if it is not open."""
    row = db.execute(
        "SELECT balance FROM accounts WHERE guild = ? AND account = ?", (guild, account)
    ).fetchone()
    return row[0] if row else None


def open_account(db: Connection, guild: int, account: str) -> None:
    """Open an empty account, unless it is open already."""
    db.execute(
        "INSERT INTO accounts (guild, account) VALUES (?, ?) ON CONFLICT DO NOTHING",
        (guild, account),
    )


def close_account(db: Connection, guild: int, account: str) -> None:
    """Delete an account, if it is open. Raises `ValueError` if it still holds coins."""
    if balance(db, guild, account):
        raise ValueError(f"{account} still holds coins")
    db.execute("DELETE FROM accounts WHERE guild = ? AND account = ?", (guild, account))


def has(db: Connection, guild: int, key: str) -> bool:
    select = "SELECT 1 FROM ledger WHERE guild = ? AND key = ?"
    return db.execute(select, (guild, key)).fetchone() is not None


def post(db: Connection, guild: int, transfer: Transfer, now: float) -> bool:
    """Make a transfer and return True. If its key was used before, move nothing and return False.

    Raises `Short` if the source cannot cover it, and `ValueError` if an account is not open. The
    caller's transaction must then be rolled back.
    """
    source, target = transfer.source, transfer.target
    amount = transfer.amount
    inserted = db.execute(
        "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (guild, transfer.key, source, target, amount, now, transfer.note),
    )
    if inserted.rowcount == 0:
        return False
    if source != HOUSE:
        held = balance(db, guild, source) or 0
        if held < amount:
            raise Short(held)
    changes = [(-amount, guild, source), (amount, guild, target)]
    updated = db.executemany(
        "UPDATE accounts SET balance = balance + ? WHERE guild = ? AND account = ?", changes
    )
    if updated.rowcount != len(changes):
        raise ValueError(f"{source} or {target} is not open")
    return True


def statement(db: Connection, guild: int, account: str) -> list[tuple[float, str, int, str]]:
    """List a wallet's transfers, oldest first: when, the key, what it gained, and the note."""
    return db.execute(
        "SELECT at, key, iif(target = ?2, amount, -amount), note FROM ledger"
        f" WHERE guild = ?1 AND key IN ({_KEYS_OF_WALLET}) ORDER BY at",
        (guild, account),
    ).fetchall()


def anonymise(
    db: Connection, guild: int, account: str, *, alias: str, most: int, now: float
) -> bool:
    """Put `alias` in an emptied wallet's place in up to `most` transfers.

    Return True if none are left. Otherwise one new transfer between the two stands for what the
    rewritten ones came to, so that the books balance until the next call.
    """
    batch = f"WHERE guild = ?1 AND key IN ({_KEYS_OF_WALLET} LIMIT ?3)"
    count, gain = db.execute(
        f"SELECT count(*), sum(iif(target = ?2, amount, -amount)) FROM ledger {batch}",
        (guild, account, most),
    ).fetchone()
    # A key or a note can name the person too.
    db.execute(
        "UPDATE ledger SET key = 'erased:' || lower(hex(randomblob(12))), note = '',"
        f" source = iif(source = ?2, ?4, source), target = iif(target = ?2, ?4, target) {batch}",
        (guild, account, most, alias),
    )
    if gain:
        if gain > 0:
            source, target = alias, account
        else:
            source, target = account, alias
        db.execute(
            "INSERT INTO ledger VALUES (?, 'carried:' || hex(randomblob(12)), ?, ?, ?, ?, '')",
            (guild, source, target, abs(gain), now),
        )
    return bool(count < most)


def owner_of(wallet_account: str) -> str:
    return wallet_account.removeprefix(wallet(""))


def net_payments_into(db: Connection, guild: int, account: str) -> dict[str, int]:
    """Return how much more each other account has paid into this one than it has had back."""
    rows = db.execute(
        """
        SELECT other, sum(amount) FROM (
            SELECT source AS other, amount FROM ledger
            WHERE guild = ?1 AND target = ?2 AND target != 'house'
            UNION ALL SELECT target, -amount FROM ledger
            WHERE guild = ?1 AND source = ?2 AND source != 'house'
        ) GROUP BY other HAVING sum(amount) > 0
        """,
        (guild, account),
    )
    return dict(rows.fetchall())
