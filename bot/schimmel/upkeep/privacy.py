"""All that is stored about one person."""

from dataclasses import dataclass
from datetime import UTC, datetime
from sqlite3 import Connection

from schimmel.events import storage
from schimmel.game import proof
from schimmel.store import call_list, games, ledger, seasons, servers, wallets
from schimmel.store.seasons import SeasonScore


@dataclass(frozen=True)
class Movement:
    """A transfer as a wallet's owner sees it. The amount is negative if coins left."""

    at: datetime
    kind: str
    amount: int
    note: str


@dataclass(frozen=True)
class Holdings:
    """What one server has on a person."""

    guild: str
    name: str | None
    balance: int | None
    transfers: list[Movement]
    games: list[proof.Record]
    events: list[str]
    seasons: list[SeasonScore]
    called_in: list[str]  # channels


def gather(db: Connection, user: str) -> list[Holdings]:
    """List what each server has on a person, leaving out those that have nothing."""
    running = games.running_with(db, user)
    events = storage.naming(db, user)
    guilds = set(servers.knowing(db, user, ledger.wallet(user)))
    guilds.update(stored.guild for stored in running)
    guilds.update(event.guild for event in events)

    holdings = []
    for guild in sorted(guilds):
        balance, name = wallets.find(db, guild, user) or (None, None)
        played = games.of_player(db, guild, user)
        played += [stored for stored in running if stored.guild == guild]
        holdings.append(
            Holdings(
                guild=str(guild),
                name=name,
                balance=balance,
                transfers=_movements(db, guild, user),
                games=[proof.record(stored.game, guild, stored.channel) for stored in played],
                events=[event.plan.name for event in events if event.guild == guild],
                seasons=seasons.of_player(db, guild, user),
                called_in=[str(channel) for channel in call_list.channels_of(db, guild, user)],
            )
        )
    return holdings


def _movements(db: Connection, guild: int, user: str) -> list[Movement]:
    movements = []
    for time, key, amount, note in ledger.statement(db, guild, ledger.wallet(user)):
        kind, _, _ = key.partition(":")
        at = datetime.fromtimestamp(time, UTC)
        movements.append(Movement(at=at, kind=kind, amount=amount, note=note))
    return movements
