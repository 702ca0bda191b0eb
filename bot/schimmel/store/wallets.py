"""Players' wallets."""

from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.store import erasures, ledger, servers
from schimmel.store.ledger import HOUSE, Transfer

OPENING_BALANCE = 250  # coins
MAX_GRANT = 1_000_000  # coins
DAY = 86400  # seconds; a day's coins can be claimed from midnight UTC


@dataclass(frozen=True, slots=True)
class Owner:
    guild: int
    user: str
    name: str

    @property
    def account(self) -> str:
        return ledger.wallet(self.user)


def find(db: Connection, guild: int, user: str) -> tuple[int, str] | None:
    """Return a wallet's balance and its owner's name, or None if there is no such wallet."""
    row: tuple[int, str] | None = db.execute(
        "SELECT balance, name FROM accounts WHERE guild = ? AND account = ?",
        (guild, ledger.wallet(user)),
    ).fetchone()
    return row


def ensure(db: Connection, owner: Owner, now: float) -> int:
    """Open the wallet if it is new, keep its name current, and return its balance."""
    found = find(db, owner.guild, owner.user)
    if found is None:
        return _open(db, owner, now)
    balance, name = found
    if name != owner.name:
        rename(db, owner)
    return balance


def rename(db: Connection, owner: Owner) -> None:
    """Put the owner's name on their wallet, if they have one."""
    db.execute(
        "UPDATE accounts SET name = ? WHERE guild = ? AND account = ?",
        (owner.name, owner.guild, owner.account),
    )


def _open(db: Connection, owner: Owner, now: float) -> int:
    """Open a new wallet, and return its balance."""
    servers.ensure(db, owner.guild)
    ledger.open_account(db, owner.guild, HOUSE)
    db.execute(
        "INSERT INTO accounts (guild, account, user, name) VALUES (?, ?, ?, ?)",
        (owner.guild, owner.account, owner.user, owner.name),
    )
    erasure = erasures.remembered(db, owner.guild, owner.user, now)
    if erasure is not None and erasure.had_wallet:
        return 0  # deleting one's data must not earn fresh coins
    key = f"open:{owner.user}"
    transfer = Transfer(key, source=HOUSE, target=owner.account, amount=OPENING_BALANCE)
    ledger.post(db, owner.guild, transfer, now)
    return OPENING_BALANCE


def claim_daily(db: Connection, owner: Owner, amount: int, now: float) -> tuple[bool, int]:
    """Pay today's coins, unless they have been claimed. Return whether it paid, and the balance."""
    balance = ensure(db, owner, now)
    if has_had_daily(db, owner, now):
        return False, balance
    transfer = Transfer(_daily_key(owner, now), source=HOUSE, target=owner.account, amount=amount)
    ledger.post(db, owner.guild, transfer, now)
    return True, balance + amount


def has_had_daily(db: Connection, owner: Owner, now: float) -> bool:
    # Erasing takes today's claim off the record, so the day of an erasure counts as claimed.
    erasure = erasures.remembered(db, owner.guild, owner.user, now)
    if erasure is not None and erasure.had_wallet and _day_number(erasure.at) == _day_number(now):
        return True
    return ledger.has(db, owner.guild, _daily_key(owner, now))


def _daily_key(owner: Owner, now: float) -> str:
    return f"daily:{_day_number(now)}:{owner.user}"


def _day_number(time: float) -> int:
    return int(time // DAY)


def is_erased(db: Connection, owner: Owner, now: float) -> bool:
    """Return whether someone has deleted their data, and has opened no wallet since."""
    has_a_wallet = find(db, owner.guild, owner.user) is not None
    return not has_a_wallet and erasures.remembered(db, owner.guild, owner.user, now) is not None


def grant(db: Connection, owner: Owner, key: str, amount: int, note: str, now: float) -> int:
    """Give coins from the house, or take them if `amount` is negative. Return the balance.

    A key that was used before moves nothing. Raises `ledger.Short` if there are too few to take.
    """
    balance = ensure(db, owner, now)
    if amount > 0:
        transfer = Transfer(key, source=HOUSE, target=owner.account, amount=amount, note=note)
    else:
        transfer = Transfer(key, source=owner.account, target=HOUSE, amount=-amount, note=note)
    moved = ledger.post(db, owner.guild, transfer, now)
    if moved:
        balance += amount
    return balance


def add_win(db: Connection, guild: int, user: str) -> None:
    db.execute(
        "UPDATE accounts SET wins = wins + 1 WHERE guild = ? AND account = ?",
        (guild, ledger.wallet(user)),
    )


def balances(db: Connection, guild: int) -> Iterator[tuple[str, int]]:
    """Yield the user and the balance of each wallet in a server."""
    return db.execute(
        "SELECT user, balance FROM accounts WHERE guild = ? AND user IS NOT NULL ORDER BY account",
        (guild,),
    )
