"""All the live tables of this process."""

import logging
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from schimmel.clock import Alarm, Clock
from schimmel.game import chance, computer, engine, lobby, throwing
from schimmel.game.actions import Action, Arrive, Close, Remind, Resume, Tick
from schimmel.game.options import Options
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game, Phase
from schimmel.outages import Gap, Outages
from schimmel.store import games, seats
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.store.ledger import Short
from schimmel.store.wallets import Owner
from schimmel.tables.table import Change, Table

log = logging.getLogger(__name__)

_RETRY, _RETRY_AFTER_BUG = 2, 30


def new_secret() -> str:
    return secrets.token_hex(chance.SECRET_BYTES)


class Hall:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        outages: Outages,
        new_secret: Callable[[], str] = new_secret,
    ) -> None:
        self.listeners: list[Callable[[Change], None]] = []
        self.new_secret = new_secret
        self._database = database
        self._clock = clock
        self._outages = outages
        outages.listeners.append(self._resume)
        self._tables: dict[int, Table] = {}

    def __len__(self) -> int:
        return len(self._tables)

    def at(self, channel: int) -> Table | None:
        return self._tables.get(channel)

    def tables(self, among: Callable[[int], bool] = lambda _: True) -> list[Table]:
        return [table for table in self._tables.values() if among(table.guild)]

    async def load(self, among: Callable[[int], bool]) -> None:
        """Take up the stored games. Their clocks wait until the bot is online."""
        for stored in await self._database.read(games.running):
            if among(stored.guild):
                self._tables[stored.channel] = Table(stored, Alarm(self._clock), Gap())

    def _resume(self, among: Callable[[int], bool], gap: Gap) -> None:
        for table in self.tables(among):
            table.gap = gap | (table.gap or gap)
            self._set_alarm(table, self._clock.now())

    async def open(
        self, channel: int, host: Owner, options: Options, last: Game | None = None
    ) -> Change | Refusal:
        """A lobby, which goes on with the evening of the `last` game if that is given."""
        secret, now = self.new_secret(), self._clock.now()
        game = lobby.open_lobby(options, host.user, host.name, secret, now)
        game = lobby.following(game, last, now) if last else game
        stored = StoredGame(host.guild, channel, now, secret, game)
        refusal = await self._commit(lambda db: games.add(db, stored), options)
        return refusal or self._admit(stored)

    def admit(self, stored: Iterable[StoredGame]) -> None:
        """Run games that the caller has just stored."""
        for one in stored:
            self._admit(one)

    async def play(self, table: Table, action: Action) -> Change | Refusal:
        """Moves count in the order of these calls, and are on disk before anyone hears of them."""
        self._clock.look()
        async with table.lock:
            if table.gap and not table.game.over and (refusal := await self._make_up(table)):
                return refusal
            return await self._play(table, action)

    async def arrive(self, table: Table, user: str) -> None:
        """Someone has shown a sign of life in the table's channel."""
        seat = table.game.seat_of(user) if table.game.gathering else None
        if seat is not None and not table.game.players[seat].arrived:
            await self.play(table, Arrive(user))

    async def abandon(self, table: Table) -> None:
        """End a game whose channel is gone, trying until the database takes it."""
        result = await self.play(table, Close(Ending.CHANNEL_LOST))
        if isinstance(result, Change):
            log.warning("Ended a game because its channel is gone or closed to the bot: %s", table)
        elif result.why is Why.STORAGE:
            self._clock.call_later(_RETRY, partial(self.abandon, table))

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

    async def _make_up(self, table: Table) -> Refusal | None:
        """Give a fresh clock."""
        gap = table.gap or Gap()
        result = await self._play(table, Resume(gap.missed_messages))
        if isinstance(result, Refusal):
            return result
        table.gap = None if table.gap is gap else table.gap
        return None

    async def _wake(self, table: Table) -> None:
        # Outside the lock, so that a move which was on its way gets in first.
        if not table.gap and isinstance(_next_due(table.game)[1], Tick):
            gavel = table.game.phase is Phase.BIDDING
            await self._outages.all_clear(table.guild, heard_within=0 if gavel else 1)
        async with table.lock:
            if table.game.over or self._outages.holds(table.guild):
                return
            try:
                await self._do_what_is_due(table)
            except Exception:
                log.exception("A table's clock failed, and will try again: %s", table)
                self._set_alarm(table, self._clock.now() + _RETRY_AFTER_BUG)

    async def _do_what_is_due(self, table: Table) -> None:
        when, action = _next_due(table.game)
        if not table.gap and when > self._clock.now():
            self._set_alarm(table, when)
        elif isinstance(
            await (self._make_up(table) if table.gap else self._play(table, action)), Refusal
        ):
            self._set_alarm(table, self._clock.now() + _RETRY)


def _next_due(game: Game) -> tuple[float, Action]:
    if (when := throwing.reminder_due(game)) is not None:
        return when, Remind()
    move = computer.next_move(game)
    return move if move and move[0] < game.deadline else (game.deadline, Tick())
