"""Keeps one event going. It holds no rule: it stores what the rules decide, and wakes the work."""

import asyncio
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Protocol

from schimmel.events import orders, storage
from schimmel.events.jobs.departures import DeparturesJob
from schimmel.events.jobs.job import Job
from schimmel.events.jobs.listing import ListingJob
from schimmel.events.jobs.news import NewsJob
from schimmel.events.jobs.referee import Referee
from schimmel.events.jobs.roles import RolesJob
from schimmel.events.jobs.threads import ThreadsJob
from schimmel.events.ports import DiscordPorts
from schimmel.events.rules import deadlines, engine, outbox, weekly
from schimmel.events.state.event import Event
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.outages import Gap, Outages
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.retries import Backoff, Chore
from schimmel.store import erasures, games
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.tables.hall import Hall

_ADVANCING_BACKOFF = Backoff((2, 5, 10))  # prizes depend on it, so it never gives up
_JOB_BACKOFF = Backoff((2, 5, 10), patience_seconds=30 * 60)


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of the bot that every runner works with."""

    database: Database
    clock: Clock
    outages: Outages
    hall: Hall
    discord: DiscordPorts


class Neighbours(Protocol):
    """What a runner needs from the keeper of all live events."""

    def lock(self, guild: int) -> asyncio.Lock:
        """Return the one lock of all a server's events, so that nobody checks in to two."""

    def engaged_elsewhere(self, event: Event) -> set[str]:
        """Return those who are at another of its server's events."""

    def changed(self, event: Event, next_week: Event | None) -> None:
        """Take note that these have been stored."""


class Runner:
    """All of an event's state is stored, and each job does whatever that state calls for.

    So a restart, a timer and a finished table need no code of their own: each just calls `wake`.
    The jobs run side by side, so a thread that is slow to make holds up no news and no clock.
    """

    def __init__(
        self, event: Event, parts: Parts, neighbours: Neighbours, *, restored: bool
    ) -> None:
        """An event is `restored` if an earlier process stored it."""
        self.restored = restored
        self._event = event
        self._parts = parts
        self._neighbours = neighbours
        # An outage that its clock has yet to make up for.
        self._gap = Gap() if restored else None
        self._dismissed = False
        self._entries_at_the_start = event.posted.entries_made if restored else 0
        self._referee = Referee(parts.hall, parts.database, parts.discord, parts.clock)
        self._listing = ListingJob(parts.discord.listings, parts.clock)
        self._advancing = Chore(
            parts.clock, self._advance, _ADVANCING_BACKOFF, what="An event", about=self
        )
        self._chores = [
            self._chore_for(self._listing),
            self._chore_for(ThreadsJob(parts.discord.threads)),
            self._chore_for(DeparturesJob(parts.discord.members, parts.hall, parts.clock)),
            self._chore_for(RolesJob(parts.discord.members, parts.clock)),
        ]
        self._news_chores: dict[int, Chore] = {}  # by channel

    def __str__(self) -> str:
        return str(self._event)

    @property
    def event(self) -> Event:
        return self._event

    async def give(self, order: orders.Order) -> Event | Refusal:
        """Apply an order, and store the event that it gives."""
        _, result = await self.give_and_compare(order)
        return result

    async def give_and_compare(self, order: orders.Order) -> tuple[Event, Event | Refusal]:
        """Do the same, and return the event as the order found it too."""
        async with self._neighbours.lock(self._event.guild):
            try:
                await self._resume_after_outage()
                before = self._event
                return before, await self._apply(order)
            except (StorageError, erasures.UnderWay):  # that erasure soon takes them off the table
                return self._event, refuse(Why.STORAGE)

    def preview(self, order: orders.Order) -> Event | Refusal:
        """Return what an order would give now, and change nothing."""
        surroundings = engine.Surroundings(
            engaged_elsewhere=self._neighbours.engaged_elsewhere(self._event),
            in_outage=self._in_outage(),
        )
        return engine.apply(self._event, order, self._parts.clock.now(), surroundings)

    def wake(self) -> None:
        """Have each job look whether there is something to do."""
        self._advancing.wake()
        for entry in self._event.posted.outbox:
            self._news_chore(outbox.channel_of(self._event, entry)).wake()
        for chore in self._chores:
            chore.wake()

    def note_gap(self, gap: Gap) -> None:
        """Take note of an outage. The event makes up for it before its next order."""
        self._gap = gap if self._gap is None else gap | self._gap
        if gap.missed_messages:
            self._listing.may_have_changed()

    def listing_changed(self) -> None:
        """Take note that someone, who may be the bot itself, has edited or deleted the listing."""
        self._listing.may_have_changed()
        self.wake()

    def interest_changed(self) -> None:
        """Take note that someone has pressed Interested, or has taken that back."""
        self._listing.interest_may_have_changed()
        self.wake()

    def dismiss(self) -> None:
        """Stop all work for good, and store nothing more."""
        self._dismissed = True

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
        after = self.preview(order)
        if isinstance(after, Refusal) or after is before or self._dismissed:
            return after
        new_games = order.games if isinstance(order, orders.Deal) else ()
        await self._commit(after, new_games)
        return after

    async def _commit(self, after: Event, new_games: tuple[StoredGame, ...]) -> None:
        """Store the event, its new games, its prizes and next week's night as one. Then tell."""
        before = self._event
        now = self._parts.clock.now()
        after, next_week = weekly.hand_over(after, now)

        def save(db: Connection) -> None:
            storage.save_change(db, before, after, now)
            for stored in new_games:
                games.add(db, stored)
            if next_week is not None:
                storage.save(db, next_week)

        await self._parts.database.write(save)
        self._event = after
        self._parts.hall.admit(new_games)
        self._neighbours.changed(after, next_week)
        self.wake()

    def _in_outage(self) -> bool:
        return self._parts.outages.holds(self._event.guild) or self._gap is not None

    def _is_held(self) -> bool:
        """Return whether no work is to be done now. The end of an outage wakes it again."""
        return self._dismissed or self._parts.outages.holds(self._event.guild)

    def _news_chore(self, channel: int) -> Chore:
        if channel not in self._news_chores:
            job = NewsJob(self._parts.discord, channel, tried_below=self._entries_at_the_start)
            self._news_chores[channel] = self._chore_for(job)
        return self._news_chores[channel]

    def _chore_for(self, job: Job) -> Chore:
        async def step() -> None:
            if self._is_held():
                return
            await self._report(await job.step(self._event))
            due_at = job.due_at(self._event)
            if due_at is not None:
                chore.wake_at(due_at)

        async def give_up(fault: TryLater) -> None:
            await self._report(job.give_up(self._event, fault))

        clock = self._parts.clock
        chore = Chore(clock, step, _JOB_BACKOFF, what=job.name, about=self, on_give_up=give_up)
        return chore

    async def _advance(self) -> None:
        """Tick, close overdue tables, score ended ones, deal, judge, and set the next alarm."""
        if self._is_held():
            return
        was_up = self._time_is_up()
        if was_up and self._event.clock_running:
            # Someone's move may be stuck in a dead connection.
            can_hear = await self._parts.outages.all_clear(self._event.guild)
            if not can_hear:
                return
        await self._report(orders.Tick())

        referee = self._referee
        time_is_up = was_up and self._time_is_up() and not self._in_outage()
        await self._report(await referee.watch_tables(self._event, time_is_up=time_is_up))
        await self._report(await referee.fetch_results(self._event))
        await self._report(await referee.deal(self._event))
        await self._report(await referee.check_leaders(self._event))

        when = deadlines.next_tick(self._event)
        if when is not None:
            self._advancing.wake_at(when)

    def _time_is_up(self) -> bool:
        return deadlines.time_is_up(self._event, self._parts.clock.now())

    async def _report(self, order: orders.Order | None) -> None:
        """Give a job's order. If it changes the event, that wakes the job for its next step."""
        if order is None:
            return
        result = await self.give(order)
        if isinstance(result, Refusal) and result.why is Why.STORAGE:
            raise TryLater
