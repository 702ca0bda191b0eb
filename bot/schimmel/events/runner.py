"""Runs one event: keeps its time, seats its rounds and has its news told."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection
from typing import Protocol

from schimmel.clock import Alarm, Clock
from schimmel.events import schedule, seating, storage
from schimmel.events.event import Event, EventRefusal, News, Stage
from schimmel.game import lobby
from schimmel.game.actions import Close
from schimmel.game.options import MIN_SEATS
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Ending
from schimmel.store import games
from schimmel.store.database import Database, StorageError
from schimmel.store.games import StoredGame
from schimmel.tables.hall import Hall

log = logging.getLogger(__name__)

_RETRY = 10

Step = Callable[[Event], Event | Refusal]


class TryLater(Exception):
    """Discord is failing for now."""


class EventChannel(Protocol):
    """What an event needs from Discord. Any of the coroutines may raise `TryLater`."""

    def reaches(self, guild: int) -> bool: ...

    def show(self, runner: "Runner") -> None:
        """Bring the scoreboard up to date."""

    async def tell(self, event: Event, news: News) -> None: ...

    async def relist(self, event: Event) -> int | None:
        """Make Discord's scheduled event match, and return its id."""

    async def open_thread(self, event: Event) -> int | None:
        """Return None if the bot may not."""

    async def can_use(self, event: Event, thread: int) -> bool: ...


class Runner:
    """All of an event's state is stored, and `_attend` does whatever that state calls for.

    So a restart, a timer and a finished table need no code of their own: each just wakes it.
    """

    def __init__(
        self,
        event: Event,
        database: Database,
        clock: Clock,
        hall: Hall,
        channel: EventChannel,
        on_settled: Callable[[Event], None],
    ) -> None:
        self.event = event
        self._database = database
        self._clock = clock
        self._hall = hall
        self._channel = channel
        self._on_settled = on_settled
        self._lock = asyncio.Lock()
        self._alarm = Alarm(clock)
        self._awake = self._wanted = self._after_gap = self._threads_refused = False

    async def decide(self, step: Step) -> Event | Refusal:
        """Apply a step that makes sense only until the event is over."""
        return await self.change(
            lambda it: refuse(EventRefusal.EVENT_OVER) if it.over else step(it)
        )

    async def change(self, step: Step) -> Event | Refusal:
        """Apply a step, and follow it up in the background."""
        try:
            result = await self._change(step)
        except StorageError:
            return refuse(Why.STORAGE)
        self.wake()
        return result

    def wake(self, after_gap: bool = False) -> None:
        self._wanted = True
        self._after_gap |= after_gap
        if not self._awake:
            self._awake = True
            self._clock.spawn(self._work)

    def dismiss(self) -> None:
        self._alarm.cancel()

    async def _ring(self) -> None:
        self.wake()

    async def _work(self) -> None:
        try:
            while self._wanted and self._channel.reaches(self.event.guild):
                self._wanted = False
                await self._attend()
            due = self.event.deadline if self._channel.reaches(self.event.guild) else None
        except (TryLater, StorageError):
            due = self._clock.now() + _RETRY
        except Exception:
            log.exception("An event failed, and will try again: %s", self.event)
            due = self._clock.now() + 6 * _RETRY
        self._awake = False
        self._alarm.cancel()
        if self.event.settled:
            self._on_settled(self.event)
        elif due is not None:
            self._alarm.set(due, self._ring)

    async def _attend(self) -> None:
        now = self._clock.now()
        if self._after_gap:
            await self._change(lambda event: schedule.after_gap(event, now))
            self._after_gap = False
            self._channel.show(self)
        await self._score_tables(now)
        await self._change(lambda event: schedule.expire(event, now))
        if self.event.stage is Stage.SEATING:
            await self._seat()
        await self._tell_news()
        if self.event.listed_for != (start := self.event.to_list):
            listing = await self._channel.relist(self.event)
            await self._change(lambda event: replace(event, listing=listing, listed_for=start))
        if len(self.event.threads) < schedule.threads_wanted(self.event):
            await self._add_thread()

    async def _score_tables(self, now: float) -> None:
        for match in self.event.unscored:
            table = self._hall.at(match.thread)
            if table and table.game.id == match.game:
                if not self.event.over and now < (self.event.deadline or now):
                    continue
                ending = Ending.CALLED_OFF if self.event.over else Ending.OUT_OF_TIME
                await self._hall.play(table, Close(ending))
            await self._score(match.game, now)

    async def _score(self, game: str, now: float) -> None:
        stored = await self._database.read(games.get, self.event.guild, game)
        if stored is None or not stored.game.over:
            raise TryLater
        await self._change(lambda event: schedule.score(event, stored.game, now))

    async def _seat(self) -> None:
        for thread in self.event.threads:
            if self._hall.at(thread) or not await self._channel.can_use(self.event, thread):
                await self._drop_thread(thread)
        self._threads_refused = False
        while len(self.event.threads) < schedule.threads_wanted(self.event):
            if not await self._add_thread():
                break
        async with self._lock:
            if self.event.stage is Stage.SEATING:
                await self._deal(self.event, self._clock.now())

    async def _deal(self, event: Event, now: float) -> None:
        tables = seating.next_tables(event)
        if sum(map(len, tables)) < MIN_SEATS:
            await self._commit(schedule.give_up_night(event, News.PUT_OFF_FEW, now))
            return
        if len(tables) > len(event.threads):
            if self._threads_refused:
                await self._commit(schedule.give_up_night(event, News.PUT_OFF_NO_THREADS, now))
            return  # or someone came in just now, and woke the runner for another try
        names, dealt = {entrant.id: entrant.name for entrant in event.entrants}, []
        for thread, players in zip(event.threads, tables, strict=False):
            secret, people = self._hall.new_secret(), [(user, names[user]) for user in players]
            game = lobby.open_refereed(event.options, people, secret, now)
            dealt.append(StoredGame(event.guild, thread, now, secret, game, event=event.id))
        begun = schedule.begin_round(event, [(one.channel, one.game) for one in dealt], now)
        await self._commit(begun, *dealt)
        self._hall.admit(dealt)

    async def _add_thread(self) -> bool:
        thread = None if self._threads_refused else await self._channel.open_thread(self.event)
        if thread is None:
            self._threads_refused = True
            return False
        await self._change(lambda event: replace(event, threads=(*event.threads, thread)))
        return True

    async def _drop_thread(self, thread: int) -> None:
        await self._change(lambda event: schedule.without_thread(event, thread))

    async def _tell_news(self) -> None:
        while self.event.news:
            await self._channel.tell(self.event, self.event.news[0])
            await self._change(
                lambda event: replace(event, news=event.news[1:], told=event.told + 1)
            )

    async def _change(self, step: Step) -> Event | Refusal:
        async with self._lock:
            event = step(self.event)
            if not isinstance(event, Refusal) and event is not self.event:
                await self._commit(event)
            return event

    async def _commit(self, event: Event, *dealt: StoredGame) -> None:
        """An event, its new tables and its prize are stored together or not at all."""
        now, finishing = self._clock.now(), event.over and not self.event.over

        def save(db: Connection) -> None:
            storage.save(db, event)
            for stored in dealt:
                games.add(db, stored)
            if finishing:
                storage.pay_prize(db, event, now)

        await self._database.write(save)
        self.event, self._wanted = event, True
        self._channel.show(self)
