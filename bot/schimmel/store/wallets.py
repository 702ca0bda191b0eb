"""Players' wallets."""

from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.store import erasures, ledger, servers
from schimmel.store.ledger import HOUSE, Transfer

OPENING_BALANCE = 250
MAX_GRANT = 1_000_000
DAY = 86400


@dataclass(frozen=True, slots=True)
class Owner:
    guild: int
    user: str
    name: str

    @property
    def account(self) -> str:
        return ledger.wallet(self.user)


def find(db: Connection, guild: int, user: str) -> tuple[int, str] | None:
    """A wallet's balance, and its owner's name."""
    row: tuple[int, str] | None = db.execute(
        "SELECT balance, name FROM accounts WHERE guild = ? AND account = ?",
        (guild, ledger.wallet(user)),
    ).fetchone()
    return row


def ensure(db: Connection, owner: Owner, now: float) -> int:
    """Open the wallet if it is new, keep its name current, and return its balance."""
    guild, key = owner.guild, (owner.guild, owner.account)
    if row := find(db, guild, owner.user):
        if row[1] != owner.name:
            db.execute(
                "UPDATE accounts SET name = ? WHERE guild = ? AND account = ?", (owner.name, *key)
            )
        return row[0]
    servers.ensure(db, guild)
    ledger.open_account(db, guild, HOUSE)
    db.execute(
        "INSERT INTO accounts (guild, account, user, name) VALUES (?, ?, ?, ?)",
        (*key, owner.user, owner.name),
    )
    if erasures.erased_at(db, guild, owner.user, now) is not None:
        return 0
    ledger.post(
        db, guild, Transfer(f"open:{owner.user}", HOUSE, owner.account, OPENING_BALANCE), now
    )
    return OPENING_BALANCE


def claim_daily(db: Connection, owner: Owner, amount: int, now: float) -> tuple[bool, int]:
    """Return whether it paid, and the balance."""
    balance, today = ensure(db, owner, now), int(now // DAY)
    # Erasing takes today's claim off the record, so the day of an erasure counts as claimed.
    erased = erasures.erased_at(db, owner.guild, owner.user, now)
    if erased is not None and erased // DAY == today:
        return False, balance
    transfer = Transfer(f"daily:{today}:{owner.user}", HOUSE, owner.account, amount)
    paid = ledger.post(db, owner.guild, transfer, now)
    return paid, balance + amount * paid


def grant(db: Connection, owner: Owner, key: str, amount: int, note: str, now: float) -> int:
    """Give coins from the house, or take them if `amount` is negative. Return the balance."""
    balance = ensure(db, owner, now)
    source, target = (HOUSE, owner.account) if amount > 0 else (owner.account, HOUSE)
    moved = ledger.post(db, owner.guild, Transfer(key, source, target, abs(amount), note), now)
    return balance + amount * moved


def add_win(db: Connection, guild: int, user: str) -> None:
    db.execute(
        "UPDATE accounts SET wins = wins + 1 WHERE guild = ? AND account = ?",
        (guild, ledger.wallet(user)),
    )


def balances(db: Connection, guild: int) -> Iterator[tuple[str, int]]:
    return db.execute(
        "SELECT user, balance FROM accounts WHERE guild = ? AND user IS NOT NULL ORDER BY account",
        (guild,),
    )
