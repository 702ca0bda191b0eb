"""Mentions those who have asked to be called when a table or a party opens in their channel."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from schimmel.delivery.client.channel import NOTICE_BACKOFF, Channels
from schimmel.delivery.client.membership import Membership
from schimmel.events.live import LiveEvents
from schimmel.events.state.event import Event
from schimmel.game import lobby
from schimmel.game.actions import Called
from schimmel.game.state import HOST_SEAT, Game, Phase
from schimmel.runtime.clock import Clock, Work
from schimmel.runtime.retries import Chore
from schimmel.settings import ServerSettings
from schimmel.store import call_list
from schimmel.store.call_list import Occasion
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change, Table
from schimmel.views import calls

_WAITS_SECONDS = 15  # time for its host to cancel, or to turn to the computers


@dataclass(eq=False)
class CallList:
    """A call is counted before it is sent, so a crash can lose one but never repeat it."""

    hall: Hall
    live_events: LiveEvents
    channels: Channels
    membership: Membership
    database: Database
    settings: ServerSettings
    clock: Clock
    _showing: dict[Occasion, int] = field(default_factory=dict)  # each call's message

    def __post_init__(self) -> None:
        self.hall.listeners.append(self._table_changed)
        self.live_events.listeners.append(lambda runner: self._clear_away())

    async def catch_up(self, among: Callable[[int], bool]) -> None:
        """Make the calls, and clear away those, that an earlier process did not get to."""
        stored = await self.database.read(call_list.showing)
        self._showing |= {one: message for one, message in stored.items() if among(one.guild)}
        self._clear_away()
        for table in self.hall.tables(among):
            self._call_to_table_soon(table)

    async def would_call(self, occasion: Occasion) -> bool:
        return bool(await self._due(occasion, but=()))

    def call_soon(self, occasion: Occasion) -> None:
        chore = self._chore(occasion, partial(self._call, occasion))
        chore.wake_at(self.clock.now() + _WAITS_SECONDS)

    def _chore(self, occasion: Occasion, work: Work) -> Chore:
        about = f"server={occasion.guild} channel={occasion.channel}"
        return Chore(self.clock, work, NOTICE_BACKOFF, what="A call", about=about)

    def _table_changed(self, change: Change) -> None:
        if change.before is None or not lobby.waits_for_people(change.before):
            self._call_to_table_soon(change.table)
        if change.before is not None and change.before.phase is Phase.LOBBY:
            self._clear_away()

    def _call_to_table_soon(self, table: Table) -> None:
        game = table.game
        if lobby.waits_for_people(game):
            host = game.players[HOST_SEAT].id
            self.call_soon(
                Occasion(guild=table.guild, channel=table.channel, subject=game.id, host=host)
            )

    async def _call(self, occasion: Occasion) -> None:
        users = await self._claim(occasion)
        if not users:
            return
        if (table := self.hall.at(occasion.channel)) and table.game.id == occasion.subject:
            await self.hall.play(table, Called())
        self._chore(occasion, partial(self._post, occasion, users)).wake()

    async def _claim(self, occasion: Occasion) -> list[str]:
        """Pass over those who have left the server. A channel without a list costs no write."""
        asked_about: set[str] = set()
        while (there := self._people_waiting(occasion)) is not None:
            due = await self._due(occasion, but=there)
            if not due:
                break
            if asked_about.issuperset(due):
                return await self.database.write(call_list.claim, occasion, there, self.clock.now())
            new = [user for user in due if user not in asked_about]
            asked_about.update(new)
            for user in await self.membership.gone(occasion.guild, new):
                await self.database.write(call_list.remove, occasion.guild, occasion.channel, user)
        return []

    async def _due(self, occasion: Occasion, but: Collection[str]) -> list[str]:
        return await self.database.read(call_list.due, occasion, but, self.clock.now())

    async def _post(self, occasion: Occasion, users: list[str]) -> None:
        subject = self._still_open(occasion)
        if subject is None:
            return
        theme = self.settings.theme(occasion.guild)
        if isinstance(subject, Game):
            notice = calls.table_has_opened(subject, users, theme)
        else:
            notice = calls.party_has_opened(subject, users, theme)
        channel = self.channels.to(occasion.guild, occasion.channel)
        message = await channel.post_once(notice, f"{occasion.subject}-list")
        if message is None:
            return
        self._showing[occasion] = message
        await self._store_message(occasion)
        self._clear_away()  # its moment may have passed while it was on its way

    def _clear_away(self) -> None:
        for occasion in list(self._showing):
            if self._still_open(occasion) is None:
                message = self._showing.pop(occasion)
                self.channels.to(occasion.guild, occasion.channel).discard(message)
                self.clock.spawn(partial(self._store_message, occasion))

    async def _store_message(self, occasion: Occasion) -> None:
        with suppress(StorageError):
            message = self._showing.get(occasion)
            await self.database.write_unsynced(call_list.set_message, occasion, message)

    def _still_open(self, occasion: Occasion) -> Game | Event | None:
        """Return the lobby or the party, for as long as someone can still join it."""
        table = self.hall.at(occasion.channel)
        if table is not None and table.game.id == occasion.subject:
            return table.game if table.game.phase is Phase.LOBBY else None
        runner = self.live_events.get(occasion.guild, occasion.subject)
        return runner.event if runner is not None and runner.event.seats_latecomers else None

    def _people_waiting(self, occasion: Occasion) -> set[str] | None:
        """Return those who are there or invited already, or None if it is not worth coming to."""
        subject = self._still_open(occasion)
        if isinstance(subject, Game):
            has_called = subject.waits_until > 0
            if has_called or not lobby.waits_for_people(subject):
                return None
            return {player.id for player in subject.players}.union(lobby.missing(subject))
        return None if subject is None else subject.engaged
