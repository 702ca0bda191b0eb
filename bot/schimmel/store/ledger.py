"""The only way that coins move: a transfer between two accounts, under a unique key."""

from dataclasses import dataclass
from sqlite3 import Connection

HOUSE = "house"


def wallet(user: str) -> str:
    return f"wallet:{user}"


def table(game: str) -> str:
    return f"table:{game}"


class Short(Exception):
    """The source account cannot cover a transfer."""

    def __init__(self, balance: int) -> None:
        self.balance = balance


@dataclass(frozen=True, slots=True)
class Transfer:
    key: str
    source: str
    target: str
    amount: int
    note: str = ""


def balance(db: Connection, guild: int, account: str) -> int | None:
    row = db.execute(
        "SELECT balance FROM accounts WHERE guild = ? AND account = ?", (guild, account)
    ).fetchone()
    return row[0] if row else None


def open_account(db: Connection, guild: int, account: str) -> None:
    db.execute(
        "INSERT INTO accounts (guild, account) VALUES (?, ?) ON CONFLICT DO NOTHING",
        (guild, account),
    )


def close_account(db: Connection, guild: int, account: str) -> None:
    if balance(db, guild, account):
        raise ValueError(f"{account} still holds coins")
    db.execute("DELETE FROM accounts WHERE guild = ? AND account = ?", (guild, account))


def post(db: Connection, guild: int, transfer: Transfer, now: float) -> bool:
    """Return False, and move nothing, if the key was used before."""
    source, target, amount = transfer.source, transfer.target, transfer.amount
    if not db.execute(
        "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (guild, transfer.key, source, target, amount, now, transfer.note),
    ).rowcount:
        return False
    if source != HOUSE and (held := balance(db, guild, source) or 0) < amount:
        raise Short(held)
    if (
        db.executemany(
            "UPDATE accounts SET balance = balance + ? WHERE guild = ? AND account = ?",
            [(-amount, guild, source), (amount, guild, target)],
        ).rowcount
        != 2
    ):
        raise ValueError(f"{source} or {target} is not open")
    return True


# The indexes leave the house out, and SQLite uses them only if the query does too.
_OF_WALLET = (
    "SELECT key FROM ledger WHERE guild = ?1 AND source = ?2 AND source != 'house' UNION ALL "
    "SELECT key FROM ledger WHERE guild = ?1 AND target = ?2 AND target != 'house'"
)


def statement(db: Connection, guild: int, account: str) -> list[tuple[float, str, int, str]]:
    """A wallet's transfers, oldest first: when, the key, what it gained, and the note."""
    return db.execute(
        "SELECT at, key, iif(target = ?2, amount, -amount), note FROM ledger"
        f" WHERE guild = ?1 AND key IN ({_OF_WALLET}) ORDER BY at",
        (guild, account),
    ).fetchall()


def anonymise(db: Connection, guild: int, account: str, alias: str, most: int, now: float) -> bool:
    """Put `alias` in a wallet's place in up to `most` transfers. Return whether that was all.

    If it was not, one new transfer stands for them, so that the books balance in between.
    """
    some = f"WHERE guild = ?1 AND key IN ({_OF_WALLET} LIMIT ?3)"
    count, gain = db.execute(
        f"SELECT count(*), sum(iif(target = ?2, amount, -amount)) FROM ledger {some}",
        (guild, account, most),
    ).fetchone()
    db.execute(
        "UPDATE ledger SET key = 'erased:' || lower(hex(randomblob(12))), note = '',"
        f" source = iif(source = ?2, ?4, source), target = iif(target = ?2, ?4, target) {some}",
        (guild, account, most, alias),
    )
    if gain:
        source, target = (alias, account) if gain > 0 else (account, alias)
        db.execute(
            "INSERT INTO ledger VALUES (?, 'carried:' || hex(randomblob(12)), ?, ?, ?, ?, '')",
            (guild, source, target, abs(gain), now),
        )
    return bool(count < most)
