"""All the live tables of this process."""

import logging
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from schimmel.clock import Alarm, Clock
from schimmel.game import computer, engine, lobby
from schimmel.game.actions import Action, Close, Resume, Tick
from schimmel.game.options import Options
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game
from schimmel.store import games, seats
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.store.ledger import Short
from schimmel.store.wallets import Owner
from schimmel.tables.table import Change, Table

log = logging.getLogger(__name__)

_RETRY, _RETRY_AFTER_BUG = 2, 30


class Hall:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        reaches: Callable[[int], bool],
        new_secret: Callable[[], str] = secrets.token_hex,
    ) -> None:
        """`reaches` tells whether a server's players can be heard now. If not, clocks wait."""
        self.listeners: list[Callable[[Change], None]] = []
        self.new_secret = new_secret
        self._database = database
        self._clock = clock
        self._reaches = reaches
        self._tables: dict[int, Table] = {}

    def __len__(self) -> int:
        return len(self._tables)

    def at(self, channel: int) -> Table | None:
        return self._tables.get(channel)

    def tables(self, among: Callable[[int], bool] = lambda _: True) -> list[Table]:
        return [table for table in self._tables.values() if among(table.guild)]

    async def load(self, among: Callable[[int], bool]) -> None:
        """Take up the stored games. Their clocks wait for `resume`."""
        for stored in await self._database.read(games.running):
            if among(stored.guild):
                self._tables[stored.channel] = Table(stored, Alarm(self._clock), stalled=True)

    def resume(self, among: Callable[[int], bool], missed_messages: bool) -> None:
        for table in self.tables(among):
            table.stalled, table.missed_messages = True, missed_messages
            self._set_alarm(table, self._clock.now())

    async def open(self, channel: int, host: Owner, options: Options) -> Change | Refusal:
        secret, now = self.new_secret(), self._clock.now()
        game = lobby.open_lobby(options, host.user, host.name, secret, now)
        stored = StoredGame(host.guild, channel, now, secret, game)
        refusal = await self._commit(lambda db: games.add(db, stored), options)
        return refusal or self._admit(stored)

    def admit(self, stored: Iterable[StoredGame]) -> None:
        """Run games that the caller has just stored."""
        for one in stored:
            self._admit(one)

    async def play(self, table: Table, action: Action) -> Change | Refusal:
        """Moves count in the order of these calls, and are on disk before anyone hears of them."""
        async with table.lock:
            return await self._play(table, action)

    async def abandon(self, table: Table) -> None:
        """End a game whose channel is gone, trying until the database takes it."""
        result = await self.play(table, Close(Ending.CHANNEL_LOST))
        if isinstance(result, Change):
            log.warning("Ended a game because its channel is gone or closed to the bot: %s", table)
        elif result.why is Why.STORAGE:
            self._clock.call_at(self._clock.now() + _RETRY, partial(self.abandon, table))

    async def _play(self, table: Table, action: Action) -> Change | Refusal:
        before = table.game
        after = engine.apply(before, table.stored.secret, action, self._clock.now())
        if isinstance(after, Refusal):
            return after
        change = Change(table, before, after, action)
        if after is before:
            return change
        stored = replace(table.stored, game=after, moves=table.stored.moves + 1)
        results = seats.of_game(after) if after.over else []

        def save(db: Connection) -> None:
            games.save(db, before, stored)
            seats.add(db, stored.guild, results)

        if refusal := await self._commit(save, after.options):
            table.stalled |= refusal.why is Why.STORAGE
            return refusal
        table.stored = stored
        self._publish(change)
        return change

    async def _commit(self, work: Callable[[Connection], None], options: Options) -> Refusal | None:
        try:
            await self._database.write(work)
        except Short as short:
            return refuse(Why.SHORT, stake=options.stake, balance=short.balance)
        except games.ChannelTaken:
            return refuse(Why.TABLE_TAKEN)
        except StorageError:
            return refuse(Why.STORAGE)
        return None

    def _admit(self, stored: StoredGame) -> Change:
        table = self._tables[stored.channel] = Table(stored, Alarm(self._clock))
        change = Change(table, None, stored.game)
        self._publish(change)
        return change

    def _publish(self, change: Change) -> None:
        table = change.table
        if change.after.over:
            table.alarm.cancel()
            del self._tables[table.channel]
        else:
            self._set_alarm(table, _next_due(change.after)[0])
        for listener in self.listeners:
            try:
                listener(change)
            except Exception:
                log.exception("A move is saved but could not be shown: %s", table)

    def _set_alarm(self, table: Table, when: float) -> None:
        table.alarm.set(when, partial(self._wake, table))

    async def _wake(self, table: Table) -> None:
        async with table.lock:
            if table.game.over or not self._reaches(table.guild):
                return
            try:
                await self._do_what_is_due(table)
            except Exception:
                log.exception("A table's clock failed, and will try again: %s", table)
                self._set_alarm(table, self._clock.now() + _RETRY_AFTER_BUG)

    async def _do_what_is_due(self, table: Table) -> None:
        when, action = _next_due(table.game)
        if table.stalled:
            table.stalled, action = False, Resume(table.missed_messages)
        elif when > self._clock.now():
            self._set_alarm(table, when)
            return
        if isinstance(await self._play(table, action), Refusal):
            self._set_alarm(table, self._clock.now() + _RETRY)
        else:
            table.missed_messages = False


def _next_due(game: Game) -> tuple[float, Action]:
    move = computer.next_move(game)
    return move if move and move[0] < game.deadline else (game.deadline, Tick())
