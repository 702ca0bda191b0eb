"""Keeps a person's name current on boards, rankings and rosters."""

from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection

from schimmel.batch import Batch
from schimmel.clock import Clock
from schimmel.events import orders
from schimmel.events.calendar import Calendar
from schimmel.game.actions import Rename
from schimmel.store import seasons, wallets
from schimmel.store.database import Database, StorageError
from schimmel.store.wallets import Owner
from schimmel.tables.hall import Hall

_REMEMBERED_PEOPLE = 4096  # whoever is forgotten costs one more read

_Member = tuple[int, str]  # a server and a user


class Nicknames:
    """Without a privileged intent, the bot learns of a new name only when its owner acts."""

    def __init__(self, database: Database, hall: Hall, calendar: Calendar, clock: Clock) -> None:
        self._database = database
        self._hall = hall
        self._calendar = calendar
        self._latest = OrderedDict[_Member, str]()
        self._due_in_rankings = Batch(clock, self._rename_in_rankings)

    async def note(self, person: Owner) -> None:
        """Take the name under which someone has just moved, or used a command.

        Boards and rosters show it at once, and rankings in a moment or after `update_rankings`.
        """
        member = (person.guild, person.user)
        if self._latest.get(member) == person.name:
            return
        with suppress(StorageError):  # then their next move tries again
            await self._rename_at_tables(person)
            await self._rename_in_events(person)
            self._due_in_rankings.add(member, person)
            self._latest[member] = person.name
        if len(self._latest) > _REMEMBERED_PEOPLE:
            self._latest.popitem(last=False)

    async def update_rankings(self) -> None:
        """Bring the names that were noted into the rankings now."""
        await self._due_in_rankings.flush()

    async def _rename_at_tables(self, person: Owner) -> None:
        for table in self._hall.in_server(person.guild):
            seat = table.game.seat_of(person.user)
            if seat is not None and table.game.players[seat].name != person.name:
                await self._hall.play(table, Rename(person.user, person.name))

    async def _rename_in_events(self, person: Owner) -> None:
        for runner in self._calendar.upcoming(person.guild):
            entrant = runner.event.roster.entrant(person.user)
            if entrant is not None and entrant.name != person.name:
                await runner.give(orders.Rename(person.user, person.name))

    async def _rename_in_rankings(self, people: dict[_Member, Owner]) -> None:
        try:
            renamed = await self._database.read(_newly_named, people.values())
            if renamed:
                await self._database.write_unsynced(_store_names, renamed)
        except StorageError:
            for member in people:
                self._latest.pop(member, None)  # so that their next move tries again


def _newly_named(db: Connection, people: Iterable[Owner]) -> list[Owner]:
    return [person for person in people if _is_ranked_under_another_name(db, person)]


def _is_ranked_under_another_name(db: Connection, person: Owner) -> bool:
    wallet = wallets.find(db, person.guild, person.user)
    if wallet is not None:
        _, name = wallet
        if name != person.name:
            return True
    return seasons.knows_another_name(db, person.guild, person.user, person.name)


def _store_names(db: Connection, people: list[Owner]) -> None:
    for person in people:
        wallets.rename(db, person)
        seasons.rename(db, person.guild, person.user, person.name)
