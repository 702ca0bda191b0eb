"""Runs one event: keeps its time, and deals, scores and judges its rounds."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection
from typing import Protocol

from schimmel.clock import Clock
from schimmel.errors import TryLater
from schimmel.events import entries, rounds, schedule, storage
from schimmel.events.channel import EventChannel
from schimmel.events.chore import Chore
from schimmel.events.errands import Errands
from schimmel.events.event import Event, EventRefusal, Stage
from schimmel.events.standings import winners
from schimmel.game import lobby
from schimmel.game.actions import Action, Bar, Close
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending
from schimmel.outages import Gap, Outages
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table

_HEARTBEAT = 60  # so that a restart can tell for how long the bot was away

Step = Callable[[Event], Event | Refusal]


class Neighbours(Protocol):
    """The server's other events."""

    def busy(self, event: Event) -> set[str]: ...

    def adopt(self, event: Event) -> "Runner": ...

    def retire(self, event: Event) -> None: ...


@dataclass(eq=False)
class Runner:
    """All of an event's state is stored, and each chore does whatever that state calls for.

    So a restart, a timer and a finished table need no code of their own: each just wakes them.
    """

    event: Event
    database: Database
    clock: Clock
    outages: Outages
    hall: Hall
    channel: EventChannel
    neighbours: Neighbours
    lock: asyncio.Lock  # one for all of a server's events, so that nobody checks in to two
    gap: Gap | None
    dismissed: bool = False

    def __post_init__(self) -> None:
        self._errands = errands = Errands(self, self.channel, self.clock, new=self.gap is None)
        works = (self._keep_course, errands.tell_news, errands.keep_listing, errands.make_threads)
        self._chores = [Chore(self.clock, self, partial(self._unless_held, w)) for w in works]

    def __str__(self) -> str:
        return str(self.event)

    def wake(self) -> None:
        for chore in self._chores:
            chore.wake()

    async def decide(self, step: Step) -> Event | Refusal:
        """Apply a step that makes sense only until the event is over."""
        over = refuse(EventRefusal.EVENT_OVER)
        return await self.change(
            lambda it: over if it.over or it.stage is Stage.JUDGING else step(it)
        )

    async def change(self, step: Step) -> Event | Refusal:
        try:
            return await self.apply(step)
        except StorageError:
            return refuse(Why.STORAGE)

    async def apply(self, step: Step) -> Event | Refusal:
        async with self.lock:
            await self._make_up_for_gap()
            event = step(self.event)
            if not isinstance(event, Refusal) and event is not self.event:
                await self._commit(event)
            return event

    async def _unless_held(self, work: Callable[[], Awaitable[float | None]]) -> float | None:
        held = self.dismissed or self.outages.holds(self.event.guild)
        return None if held else await work()

    async def _make_up_for_gap(self) -> None:
        if not self.outages.holds(self.event.guild) and (gap := self.gap):
            self.gap = None
            try:
                after = schedule.after_gap(self.event, gap, self.clock.now())
                if after is not self.event:
                    await self._commit(after)
            except StorageError:
                self.gap = gap | (self.gap or Gap(gap.since))
                raise

    async def _keep_course(self) -> float | None:
        event = self.event
        time_is_up = event.in_session and event.deadline and event.deadline <= self.clock.now()
        if time_is_up and not await self.outages.all_clear(event.guild):
            return None
        await self.apply(self._on_time)
        await self._mind_tables()
        await self._deal()
        if self.event.stage is Stage.JUDGING:
            await self._judge()
        event = self.event
        beat = (event.alive_at or 0) + _HEARTBEAT if event.in_session else None
        # A round's time is up only for tables that are being played.
        deadline = None if event.waiting and not event.unscored else event.deadline
        return min(filter(None, (beat, deadline)), default=None)

    def _on_time(self, event: Event) -> Event:
        if self.outages.holds(event.guild):
            return event
        now = self.clock.now()
        after = rounds.seat(schedule.expire(event, now), now)
        if after.stage is not event.stage:
            self._errands.threads_refused = False
        stale = after.in_session and now >= (after.alive_at or 0) + _HEARTBEAT
        return replace(after, alive_at=now) if stale else after

    async def _mind_tables(self) -> None:
        for table in filter(None, map(self.hall.at, self.event.threads)):
            if table.stored.event == self.event.id:
                await self._mind(table)
        for match in self.event.unscored:
            if (live := self.hall.at(match.thread)) and live.game.id == match.game:
                continue
            stored = await self.database.read(games.get, self.event.guild, match.game)
            if stored and stored.game.over:
                await self.apply(partial(rounds.score, game=stored.game, now=self.clock.now()))

    async def _mind(self, table: Table) -> None:
        event, now = self.event, self.clock.now()
        if event.over or table.game.id not in (match.game for match in event.unscored):
            await self._play(table, Close(Ending.CALLED_OFF))
        elif now < (event.deadline or now) or self.gap or self.outages.holds(event.guild):
            for player in table.game.players:
                if (removed := entries.is_removed(event, player.id)) != player.barred:
                    await self._play(table, Bar(player.id, removed))
        elif table.game.gathering:  # nobody has had their chance yet
            later = now + _HEARTBEAT
            await self.apply(lambda it: replace(it, deadline=later) if it.unscored else it)
        else:
            await self._play(table, Close(Ending.OUT_OF_TIME))

    async def _play(self, table: Table, action: Action) -> None:
        result = await self.hall.play(table, action)
        if isinstance(result, Refusal) and result.why is Why.STORAGE:
            raise TryLater

    async def _deal(self) -> None:
        """Each table starts as soon as there is a thread for it."""
        event, ready = self.event, list[int]()
        # If no more can be made, tables take turns in those that there are.
        taken = event.unscored if self._errands.threads_refused else event.this_round
        for thread in (t for t in event.threads if t not in {match.thread for match in taken}):
            if len(ready) == len(event.waiting):
                break
            if await self.channel.can_use(event, thread) and not self.hall.at(thread):
                ready.append(thread)
            else:
                await self.apply(partial(rounds.without_thread, thread=thread))
        if self._errands.threads_refused:
            await self.apply(partial(rounds.without_threads, now=self.clock.now()))
        async with self.lock:
            event, now, dealt = self.event, self.clock.now(), []
            names = {entrant.id: entrant.name for entrant in event.entrants}
            for thread, players in zip(ready, event.waiting, strict=False):
                secret, people = self.hall.new_secret(), [(user, names[user]) for user in players]
                game = lobby.open_refereed(event.options, people, secret, now)
                dealt.append(StoredGame(event.guild, thread, now, secret, game, event=event.id))
            if dealt:
                begun = rounds.deal(event, [(one.channel, one.game) for one in dealt], now)
                await self._commit(begun, *dealt)

    async def _judge(self) -> None:
        """A prize passes over someone who has left the server."""
        members = set[str]()
        while unchecked := [row.id for row in winners(self.event) if row.id not in members]:
            if await self.channel.is_member(self.event, unchecked[0]):
                members.add(unchecked[0])
            else:
                await self.apply(partial(Event.with_entrant, user=unchecked[0], gone=True))
        await self.apply(partial(schedule.finish, now=self.clock.now()))

    async def _commit(self, event: Event, *dealt: StoredGame) -> None:
        """An event, its new tables, its prizes and next week's night are stored as one."""
        if self.dismissed:
            return
        now, ending = self.clock.now(), event.over and not self.event.over
        for user in (event.engaged - self.event.engaged) & self.neighbours.busy(event):
            event = event.with_entrant(user, present=False)
        if not self.outages.holds(event.guild) and not self.gap:
            event = replace(event, alive_at=now)
        # Once the podium is told, so that next week's Join button stands below it.
        told = event.over and not event.news and self.event.news
        following = schedule.successor(event, now) if told else None

        def save(db: Connection) -> None:
            for one in filter(None, (event, following)):
                storage.save(db, one)
            for stored in dealt:
                games.add(db, stored)
            if ending and event.stage is Stage.FINISHED:
                storage.pay_prizes(db, event, now)

        await self.database.write(save)
        self.event = event
        self.hall.admit(dealt)
        self.channel.show(self)
        self.wake()
        if following:
            self.neighbours.adopt(following)
        if event.settled:
            self.neighbours.retire(event)
