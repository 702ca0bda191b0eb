"""All the live tables of this process.

Before a deadline presses a person, it asks whether the channel shows that lot, bid or turn. If not,
the table waits. So a fault in delivery needs no rule of its own in the game. A deadline is a plain
alarm and no chore, because the next move has to replace it at once.
"""

import logging
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from schimmel.game import chance, computer, engine, lobby
from schimmel.game.actions import (
    Action,
    Arrive,
    Bid,
    Close,
    Join,
    Remind,
    Resume,
    ShownLate,
    Tick,
    Tried,
)
from schimmel.game.options import Options
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending, Game, Phase
from schimmel.outages import Gap, Outages, ServerFilter
from schimmel.runtime.clock import Alarm, Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store import call_list, erasures, games, results, seats
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.store.ledger import Short
from schimmel.store.wallets import Owner
from schimmel.tables.table import Change, Table

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

_BAD_AMOUNT = (Why.TOO_LOW, Why.TOO_HIGH, Why.JUMPED)

_WAIT_AFTER_REFUSAL_SECONDS = 2
_WAIT_AFTER_BUG_SECONDS = 30  # longer, since each try logs a trace
_LOOK_FOR_BOARD_EVERY_SECONDS = 1

# How lately the bot must have heard from Discord before a deadline may pass.
_HEARD_BEFORE_GAVEL_SECONDS = 0  # a bid may come in the last instant, so it always asks
_HEARD_BEFORE_OTHER_DEADLINES_SECONDS = 1


def new_secret() -> str:
    return secrets.token_hex(chance.SECRET_BYTES)


class Hall:
    """Runs the tables. It stores each move, then sets the table's alarm and tells its listeners."""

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
        self._tables: dict[int, Table] = {}  # by channel
        self._can_be_seen: Callable[[Table], bool] = lambda table: True
        outages.listeners.append(self._note_gap)

    def __len__(self) -> int:
        return len(self._tables)

    def ask_before_deadlines(self, can_be_seen: Callable[[Table], bool]) -> None:
        """From now on, let no time run out on a person unless this says that they see the board."""
        self._can_be_seen = can_be_seen

    def at(self, channel: int) -> Table | None:
        return self._tables.get(channel)

    def tables(self, among: ServerFilter = lambda guild: True) -> list[Table]:
        return [table for table in self._tables.values() if among(table.guild)]

    def in_server(self, guild: int) -> list[Table]:
        return [table for table in self._tables.values() if table.stored.guild == guild]

    async def load(self, among: ServerFilter) -> None:
        """Take up these servers' stored games. Their clocks wait until the bot is online."""
        for stored in await self._database.read(games.running):
            if among(stored.guild):
                self._tables[stored.channel] = Table(stored, Alarm(self._clock), gap=Gap())

    def forget(self, guild: int) -> None:
        """Drop the tables of a server whose data is deleted."""
        for table in self.in_server(guild):
            table.alarm.cancel()
            del self._tables[table.channel]

    async def open(
        self, channel: int, host: Owner, options: Options, again: Game | None = None
    ) -> Change | Refusal:
        """Open a lobby. `again` is the game on which its host has pressed Play again, if any.

        Refused if the channel has a table, the host lacks the stake, or it cannot be stored.
        """
        secret = self.new_secret()
        now = self._clock.now()
        game = lobby.open_lobby(options, host=host.user, name=host.name, secret=secret, now=now)

        def add(db: Connection) -> StoredGame:
            last = games.last_in(db, channel)
            opened = game if last is None else lobby.in_its_evening(game, last.game, again, now)
            stored = StoredGame(
                guild=host.guild, channel=channel, opened_at=now, secret=secret, game=opened
            )
            games.add(db, stored)
            call_list.took_a_seat(db, host.guild, host.user, now)
            return stored

        added = await self._commit(add, stake=options.stake)
        return added if isinstance(added, Refusal) else self._add_table(added)

    def admit(self, stored: Iterable[StoredGame]) -> None:
        """Run games that the caller has just stored."""
        for new_game in stored:
            self._add_table(new_game)

    async def play(self, table: Table, action: Action) -> Change | Refusal:
        """Make a move, or return why it does not count.

        Moves count in the order of these calls, and are on disk before anyone hears of them.
        """
        # If the host has just slept, the table must learn of that gap before this move.
        self._clock.look()
        async with table.lock:
            if table.gap is not None:
                resumed = await self._resume_after_outage(table, table.gap)
                if isinstance(resumed, Refusal):
                    return resumed
            result = await self._play_locked(table, action)
            if (
                isinstance(action, Bid)
                and isinstance(result, Refusal)
                and result.why in _BAD_AMOUNT
            ):
                await self._play_locked(table, Tried(action.by))
            return result

    async def arrive(self, table: Table, user: str) -> None:
        """Count a sign of life as a player's arrival, if a tournament table waits for them."""
        if not table.game.gathering:
            return
        seat = table.game.seat_of(user)
        if seat is not None and not table.game.players[seat].arrived:
            await self.play(table, Arrive(user))

    async def abandon(self, table: Table) -> None:
        """End a game whose channel is gone. If that cannot be stored, go on in the background."""
        close = partial(self._close_for_lost_channel, table)
        try:
            await close()
        except TryLater:
            backoff = Backoff((_WAIT_AFTER_REFUSAL_SECONDS,))
            chore = Chore(self._clock, close, backoff, about=table)
            chore.wake_at(self._clock.now() + _WAIT_AFTER_REFUSAL_SECONDS)

    async def _close_for_lost_channel(self, table: Table) -> None:
        """End the game, unless it is over. Raise `TryLater` if that cannot be stored."""
        result = await self.play(table, Close(Ending.CHANNEL_LOST))
        if isinstance(result, Change):
            log.warning("Ended a game because its channel is gone or closed to the bot: %s", table)
        elif result.why is Why.STORAGE:
            raise TryLater

    async def _play_locked(self, table: Table, action: Action) -> Change | Refusal:
        """Apply, store and publish a move. The caller holds the table's lock."""
        before = table.game
        after = engine.apply(before, table.stored.secret, action, self._clock.now())
        if isinstance(after, Refusal):
            return after
        if after is before:
            return Change(table, before=before, after=after, action=action)
        stored = replace(table.stored, game=after, moves=table.stored.moves + 1)
        seat_rows = seats.of_game(after) if after.over else []

        def save(db: Connection) -> Game:
            games.save(db, before, stored)
            if isinstance(action, Join):
                call_list.took_a_seat(db, stored.guild, action.by, after.moved_at)
            if after.over:
                return results.record(db, stored, seat_rows)
            return after

        game = await self._commit(save, stake=after.options.stake)
        if isinstance(game, Refusal):
            return game
        table.stored = stored if game is after else replace(stored, game=game)
        change = Change(table, before=before, after=game, action=action)
        if not isinstance(action, ShownLate):  # or a board that is deleted each time never ends
            table.held_since = None
        self._publish(change)
        return change

    async def _commit(
        self, work: Callable[[Connection], _Result], *, stake: int
    ) -> _Result | Refusal:
        """Run one transaction. If it is not stored, return the reason as a refusal."""
        try:
            return await self._database.write(work)
        except Short as short:
            return refuse(Why.SHORT, stake=stake, balance=short.balance)
        except erasures.UnderWay:
            return refuse(Why.BEING_ERASED)
        except games.ChannelTaken:
            return refuse(Why.TABLE_TAKEN)
        except StorageError:
            return refuse(Why.STORAGE)

    def _add_table(self, stored: StoredGame) -> Change:
        table = Table(stored, Alarm(self._clock))
        self._tables[stored.channel] = table
        change = Change(table, before=None, after=stored.game)
        self._publish(change)
        return change

    def _publish(self, change: Change) -> None:
        """Set the alarm for what comes next, or clear the table away. Then tell the listeners."""
        table = change.table
        if change.after.over:
            table.alarm.cancel()
            del self._tables[table.channel]
        else:
            when, _ = _next_due(change.after)
            self._set_alarm(table, when)
        for listener in self.listeners:
            try:
                listener(change)
            except Exception:
                log.exception("A move is saved but could not be shown: %s", table)

    def _note_gap(self, among: ServerFilter, gap: Gap) -> None:
        """Have each table that an outage held resume, now that it has ended."""
        for table in self.tables(among):
            if table.gap is None:
                table.gap = gap
            else:
                table.gap = table.gap | gap
            self._set_alarm(table, self._clock.now())

    async def _resume_after_outage(self, table: Table, gap: Gap) -> Change | Refusal:
        """Restart the table's clock. Refused if that cannot be stored, or the game is over."""
        now = self._clock.now()
        resume = Resume(
            missed_messages=gap.missed_messages,
            brief_seconds=now - gap.since if gap.routine else None,
            away_seconds=now - max(gap.since, table.game.moved_at),
        )
        result = await self._play_locked(table, resume)
        # If another outage ended during the write, its gap is still to be made up for.
        if isinstance(result, Change) and table.gap is gap:
            table.gap = None
        return result

    def _set_alarm(self, table: Table, when: float) -> None:
        table.alarm.set(when, partial(self._on_alarm, table))

    async def _on_alarm(self, table: Table) -> None:
        """Do what is due. During an outage do nothing: its end sets the alarm again.

        A failure only sets the alarm again. It is no `Chore`, whose back-off nothing cuts short:
        the next move, or the end of an outage, must replace that wait with the true deadline.
        """
        # Outside the lock, so that a move which was on its way gets in first.
        await self._check_hearing_before_deadline(table)
        async with table.lock:
            if table.game.over or self._outages.holds(table.guild):
                return
            try:
                await self._do_what_is_due(table)
            except Exception:
                log.exception("A table's clock failed, and will try again: %s", table)
                self._set_alarm(table, self._clock.now() + _WAIT_AFTER_BUG_SECONDS)

    async def _check_hearing_before_deadline(self, table: Table) -> None:
        """If time is about to run out on someone, begin an outage unless they can be heard."""
        if table.gap is not None:
            return
        _, action = _next_due(table.game)
        if not isinstance(action, Tick):
            return
        if table.game.phase is Phase.BIDDING:
            heard_within = _HEARD_BEFORE_GAVEL_SECONDS
        else:
            heard_within = _HEARD_BEFORE_OTHER_DEADLINES_SECONDS
        await self._outages.all_clear(table.guild, heard_within=heard_within)

    async def _do_what_is_due(self, table: Table) -> None:
        when, action = _next_due(table.game)
        if table.gap is not None:
            result = await self._resume_after_outage(table, table.gap)
        elif when > self._clock.now():
            self._set_alarm(table, when)  # a move got in first
            return
        elif not _presses_a_person(table.game, action) or self._can_be_seen(table):
            result = await self._play_locked(table, action)
        elif self._keeps_waiting_for_its_board(table):
            self._set_alarm(table, self._clock.now() + _LOOK_FOR_BOARD_EVERY_SECONDS)
            return
        else:
            log.warning("Ending a game because its board cannot be shown: %s", table)
            result = await self._play_locked(table, Close(Ending.CHANNEL_LOST))
        if isinstance(result, Refusal):
            self._set_alarm(table, self._clock.now() + _WAIT_AFTER_REFUSAL_SECONDS)

    def _keeps_waiting_for_its_board(self, table: Table) -> bool:
        now = self._clock.now()
        if table.held_since is None:
            table.held_since = now
        return now < table.held_since + table.game.options.clocks.undelivered


def _presses_a_person(game: Game, action: Action) -> bool:
    """Return whether this uses up the time of someone whose move it is."""
    if game.phase is Phase.BIDDING and game.lot.shown is None:
        return False  # its clock has not started, and its deadline is the end of that wait
    return isinstance(action, Tick | Remind) and bool(engine.awaited(game))


def _next_due(game: Game) -> tuple[float, Action]:
    """Return when the table next acts by itself, and what it does then."""
    due: list[tuple[float, Action]] = [(game.deadline, Tick())]
    remind_at = engine.reminder_due(game)
    if remind_at is not None:
        due.append((remind_at, Remind()))
    computers_move = computer.next_move(game)
    if computers_move is not None:
        due.append(computers_move)
    return min(due, key=lambda one: one[0])
