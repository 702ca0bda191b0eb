"""Keeps one event going. It holds no rule: it stores what the rules decide, and wakes the work."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import Protocol

from schimmel.clock import Alarm, Clock
from schimmel.errors import TryLater
from schimmel.events import orders, storage
from schimmel.events.errands import Errands
from schimmel.events.lister import Lister
from schimmel.events.ports import DiscordPorts
from schimmel.events.referee import Referee
from schimmel.events.rules import engine, timing, weekly
from schimmel.events.state.event import Event
from schimmel.events.usher import Usher
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.outages import Gap, Outages
from schimmel.retries import Backoff, Chore
from schimmel.store import erasures, games
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.tables.hall import Hall

_ADVANCING_BACKOFF = Backoff((2, 5, 10))  # prizes depend on it, so it never gives up
_ERRAND_BACKOFF = Backoff((2, 5, 10), patience_seconds=30 * 60)
_INTEREST_WAIT_SECONDS = 5  # so that one reading of the list serves a burst of presses

# An errand, or one of the referee's jobs: it looks at the event, acts, and says what it found.
Duty = Callable[[Event], Awaitable[orders.Order | None]]
# The order with which an event goes on without an errand, after this fault has lasted too long.
Skip = Callable[[Event, TryLater], orders.Order | None]


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of the bot that every runner works with."""

    database: Database
    clock: Clock
    outages: Outages
    hall: Hall
    discord: DiscordPorts


class Owner(Protocol):
    """What a runner needs from the calendar that holds it."""

    def lock(self, guild: int) -> asyncio.Lock:
        """Return the one lock of all a server's events, so that nobody checks in to two."""

    def engaged_elsewhere(self, event: Event) -> set[str]:
        """Return those who are at another of its server's events."""

    def changed(self, event: Event, next_week: Event | None) -> None:
        """Take note that these have been stored."""


class Runner:
    """All of an event's state is stored, and each chore does whatever that state calls for.

    So a restart, a timer and a finished table need no code of their own: each just calls `wake`.
    The chores run side by side, so a thread that is slow to make holds up no news and no clock.
    """

    def __init__(self, event: Event, parts: Parts, owner: Owner, *, restored: bool) -> None:
        """An event is `restored` if an earlier process stored it."""
        self.restored = restored
        self._event = event
        self._parts = parts
        self._owner = owner
        self._gap: Gap | None = None  # an outage that its clock has yet to make up for
        self._dismissed = False
        self._referee = Referee(parts.hall, parts.database, parts.discord, parts.clock)
        self._lister = Lister(parts.discord.listings, parts.clock)
        self._usher = Usher(parts.discord.members, parts.hall, parts.clock)
        self._interest_is_due = False
        self._usher_alarm = Alarm(parts.clock)
        errands = Errands(parts.discord)
        if restored:
            self._gap = Gap()
            errands.assume_tried(event)
        self._advancing = Chore(
            parts.clock,
            partial(self._unless_held, self._advance),
            _ADVANCING_BACKOFF,
            what="An event",
            about=self,
        )
        self._chores = [
            self._advancing,
            self._errand("An event's news", errands.tell_news, errands.skip_news),
            self._errand(
                "An event's listing", self._lister.keep_listing, self._lister.skip_listing
            ),
            self._errand(
                "An event's Interested list", self._lister.read_interest, self._lister.skip_interest
            ),
            self._errand(
                "An event's guest list", self._usher.find_leaver, self._usher.skip_leavers
            ),
            self._errand("An event's thread", errands.make_thread, errands.skip_thread),
        ]

    def __str__(self) -> str:
        return str(self._event)

    @property
    def event(self) -> Event:
        return self._event

    async def give(self, order: orders.Order) -> Event | Refusal:
        """Apply an order, and store the event that it gives. This is the only way to change it."""
        async with self._owner.lock(self._event.guild):
            try:
                await self._resume_after_outage()
                return await self._apply(order)
            except (StorageError, erasures.UnderWay):  # that erasure soon takes them off the table
                return refuse(Why.STORAGE)

    def wake(self) -> None:
        """Have each chore look whether there is something to do."""
        for chore in self._chores:
            chore.wake()

    def note_gap(self, gap: Gap) -> None:
        """Take note of an outage. The event makes up for it before its next order."""
        self._gap = gap if self._gap is None else gap | self._gap
        if gap.missed_messages:
            self._lister.may_have_changed()

    def listing_changed(self) -> None:
        """Take note that someone, who may be the bot itself, has edited or deleted the listing."""
        self._lister.may_have_changed()
        self.wake()

    def interest_changed(self) -> None:
        """Take note that someone has pressed Interested, or has taken that back."""
        if not self._interest_is_due:
            self._interest_is_due = True
            self._parts.clock.call_later(_INTEREST_WAIT_SECONDS, self._read_interest)

    def dismiss(self) -> None:
        """Stop all work for good, and store nothing more."""
        self._dismissed = True
        self._usher_alarm.cancel()

    async def _read_interest(self) -> None:
        self._interest_is_due = False
        self._lister.interest_may_have_changed()
        self.wake()

    async def _resume_after_outage(self) -> None:
        gap = self._gap
        if gap is None or self._parts.outages.holds(self._event.guild):
            return
        self._gap = None
        try:
            await self._apply(orders.Resume(gap))
        except StorageError:
            self.note_gap(gap)
            raise

    async def _apply(self, order: orders.Order) -> Event | Refusal:
        before = self._event
        surroundings = engine.Surroundings(
            engaged_elsewhere=self._owner.engaged_elsewhere(before), in_outage=self._in_outage()
        )
        after = engine.apply(before, order, self._parts.clock.now(), surroundings)
        if isinstance(after, Refusal) or after is before or self._dismissed:
            return after
        new_games = order.games if isinstance(order, orders.Deal) else ()
        await self._commit(after, new_games)
        return after

    async def _commit(self, after: Event, new_games: tuple[StoredGame, ...]) -> None:
        """Store the event, its new games, its prizes and next week's night as one. Then tell."""
        before = self._event
        now = self._parts.clock.now()
        next_week = weekly.next_week(after, now) if weekly.next_week_is_due(before, after) else None

        def save(db: Connection) -> None:
            storage.save_change(db, before, after, now)
            for stored in new_games:
                games.add(db, stored)
            if next_week is not None:
                storage.save(db, next_week)

        await self._parts.database.write(save)
        self._event = after
        self._parts.hall.admit(new_games)
        self._owner.changed(after, next_week)
        self.wake()

    def _in_outage(self) -> bool:
        return self._parts.outages.holds(self._event.guild) or self._gap is not None

    def _errand(self, what: str, duty: Duty, skip: Skip) -> Chore:
        async def go_on_without(fault: TryLater) -> None:
            order = skip(self._event, fault)
            if order is not None:
                await self.give(order)

        work = partial(self._unless_held, partial(self._run, duty))
        return Chore(
            self._parts.clock,
            work,
            _ERRAND_BACKOFF,
            what=what,
            about=self,
            on_give_up=go_on_without,
        )

    async def _unless_held(self, work: Callable[[], Awaitable[None]]) -> None:
        # The end of an outage wakes it again.
        if not self._dismissed and not self._parts.outages.holds(self._event.guild):
            await work()

    async def _advance(self) -> None:
        """Tick, close overdue tables, score ended ones, deal, judge, and set the next alarm."""
        was_up = self._time_is_up()
        if was_up and self._event.clock_running:
            # Someone's move may be stuck in a dead connection.
            can_hear = await self._parts.outages.all_clear(self._event.guild)
            if not can_hear:
                return
        await self._give_or_retry(orders.Tick())

        time_is_up = was_up and self._time_is_up() and not self._in_outage()
        await self._run(partial(self._referee.watch_tables, time_is_up=time_is_up))
        await self._run(self._referee.fetch_results)
        await self._run(self._referee.deal)
        await self._run(self._referee.check_leaders)

        roster_due_at = self._usher.roster_due_at(self._event)
        if roster_due_at is not None and roster_due_at > self._parts.clock.now():
            self._usher_alarm.set(roster_due_at, self._ring)
        when = timing.next_tick(self._event)
        if when is not None:
            self._advancing.wake_at(when)

    async def _ring(self) -> None:
        self.wake()

    def _time_is_up(self) -> bool:
        return timing.time_is_up(self._event, self._parts.clock.now())

    async def _run(self, duty: Duty) -> None:
        """Do a duty once. If its order changes the event, that wakes it for the next step."""
        order = await duty(self._event)
        if order is not None:
            await self._give_or_retry(order)

    async def _give_or_retry(self, order: orders.Order) -> None:
        result = await self.give(order)
        if isinstance(result, Refusal) and result.why is Why.STORAGE:
            raise TryLater
