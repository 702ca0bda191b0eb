"""Stored rows that cannot be read, and books that are wrong: finding them, and going on safely."""

import logging
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.events import storage
from schimmel.runtime.remedies import command
from schimmel.store import audit, events, games, servers
from schimmel.store.servers import Settings

log = logging.getLogger(__name__)


def how_to_mend() -> str:
    return (
        f"Stop the bot, and drop it with {command('forget', '--unreadable')}, which gives any "
        f"stakes back. Or go back to an earlier copy with {command('restore', 'FILE')}."
    )


def unreadable(db: Connection, *, live_only: bool = False) -> list[str]:
    """Name each game, event and server's settings that cannot be read."""
    rows = [
        *((guild, f"game {id}") for guild, id in games.unreadable(db, live_only=live_only)),
        *((guild, f"event {id}") for guild, id in storage.unreadable(db, live_only=live_only)),
        *((guild, "its settings") for guild in servers.with_unreadable_settings(db)),
    ]
    return [f"server {guild}: {what} cannot be read" for guild, what in rows]


def damage(db: Connection) -> list[str]:
    """Describe all that is wrong and cannot be worked out again. It reads every row."""
    return [*audit.faults(db), *unreadable(db)]


def set_aside(db: Connection, now: float) -> None:
    """Let the rest play on: give an unreadable game's stakes back, and free its channel."""
    for name in unreadable(db, live_only=True):
        log.error("%s, and is set aside. Any stakes go back. Run %s.", name, command("doctor"))
    for guild, game in games.unreadable(db, live_only=True):
        games.set_aside(db, guild, game, now)


@dataclass(frozen=True, slots=True)
class BadRows:
    """Unreadable games and events, each by its server and its id."""

    games: list[tuple[int, str]]
    events: list[tuple[int, str]]

    def of_server(self, guild: int) -> "BadRows":
        return BadRows(
            games=[row for row in self.games if row[0] == guild],
            events=[row for row in self.events if row[0] == guild],
        )


def bad_rows_naming(db: Connection, user: str) -> BadRows:
    return BadRows(games.unreadable_naming(db, user), storage.unreadable(db, text=user))


def drop(db: Connection, rows: BadRows, now: float) -> None:
    for guild, game in rows.games:
        games.set_aside(db, guild, game, now)
        games.delete(db, guild, game)
    for guild, event in rows.events:
        events.delete(db, guild, event)


def drop_all_that_is_unreadable(db: Connection, now: float) -> None:
    drop(db, BadRows(games.unreadable(db), storage.unreadable(db)), now)
    for guild in servers.with_unreadable_settings(db):
        servers.save_settings(db, guild, Settings())
