"""Keeps a person's name current on boards, rankings and rosters."""

from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.game.actions import Rename
from schimmel.game.state import Phase
from schimmel.store import seasons, wallets
from schimmel.store.database import Database, StorageError
from schimmel.store.wallets import Owner
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table


@dataclass(frozen=True)
class Nicknames:
    """Without a privileged intent, the bot learns of a new name only when its owner acts."""

    database: Database
    hall: Hall
    live_events: LiveEvents

    async def note(self, person: Owner, here: Table | None = None) -> None:
        """Take the name under which someone has just acted. `here` is that channel's table.

        It compares with what is stored, so whatever cannot be written now is tried at a later act.
        """
        # Throws are most of what the bot does. This name was noted when it came to the table.
        if here is not None and _throws_under_this_name(person, here):
            return
        for table in self.hall.in_server(person.guild):
            if _name_at(table, person.user) not in (None, person.name):
                await self.hall.play(table, Rename(person.user, person.name))
        for runner in self.live_events.upcoming(person.guild):
            entrant = runner.event.roster.entrant(person.user)
            if entrant is not None and entrant.name != person.name:
                await runner.give(orders.Rename(person.user, person.name))
        with suppress(StorageError):
            if await self.database.read(_is_ranked_under_another_name, person):
                await self.database.write_unsynced(_rename_in_rankings, person)


def _throws_under_this_name(person: Owner, table: Table) -> bool:
    return table.game.phase is Phase.THROWING and _name_at(table, person.user) == person.name


def _name_at(table: Table, user: str) -> str | None:
    seat = table.game.seat_of(user)
    return None if seat is None else table.game.players[seat].name


def _is_ranked_under_another_name(db: Connection, person: Owner) -> bool:
    wallet = wallets.find(db, person.guild, person.user)
    if wallet is not None:
        _, name = wallet
        if name != person.name:
            return True
    return seasons.knows_another_name(db, person.guild, person.user, person.name)


def _rename_in_rankings(db: Connection, person: Owner) -> None:
    wallets.rename(db, person)
    seasons.rename(db, person.guild, person.user, person.name)
