"""Keeps a person's name current on boards, rankings and rosters."""

from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection

from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.game.actions import Rename
from schimmel.store import seasons, wallets
from schimmel.store.database import Database, StorageError
from schimmel.store.wallets import Owner
from schimmel.tables.hall import Hall


@dataclass(frozen=True)
class Nicknames:
    """Without a privileged intent, the bot learns of a new name only when its owner acts."""

    database: Database
    hall: Hall
    live_events: LiveEvents

    async def note(self, person: Owner) -> None:
        """Take the name under which someone has just moved, or used a command.

        It compares with what is stored, so whatever cannot be written now is tried the next time.
        """
        for table in self.hall.in_server(person.guild):
            seat = table.game.seat_of(person.user)
            if seat is not None and table.game.players[seat].name != person.name:
                await self.hall.play(table, Rename(person.user, person.name))
        for runner in self.live_events.upcoming(person.guild):
            entrant = runner.event.roster.entrant(person.user)
            if entrant is not None and entrant.name != person.name:
                await runner.give(orders.Rename(person.user, person.name))
        with suppress(StorageError):
            if await self.database.read(_is_ranked_under_another_name, person):
                await self.database.write_unsynced(_rename_in_rankings, person)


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
