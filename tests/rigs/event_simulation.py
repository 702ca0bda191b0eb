"""Events with every fault that we can inject, in every stage, all following one seed.

It runs the real calendar, hall and store on a real file, against a stand-in for Discord whose
requests fail before or after they take effect. To repeat a failure:

    python -m tests.rigs.event_simulation SEED
"""

import asyncio
import itertools
import sys
from collections import Counter

from schimmel.errors import TryLater
from schimmel.events import orders, storage
from schimmel.events.calendar import Calendar
from schimmel.events.ports import DiscordPorts, Listing
from schimmel.events.rules import entries, schedule
from schimmel.events.runner import Parts
from schimmel.events.state.event import Event
from schimmel.events.state.roster import Entrant
from schimmel.events.state.stages import Stage
from schimmel.game import actions as do
from schimmel.game.state import Phase
from schimmel.outages import Cause
from schimmel.store import audit, games
from schimmel.store.database import StorageError
from tests.rigs.events import DAY, plan_of
from tests.rigs.simulation import Simulation, simulate

EVENTS = 10
_GUILD = 1
_AWAKE = list("abcdefg")
_ASLEEP = list("xy")
_GONE = "g"  # has left the server


class _Discord:
    """One request in twenty fails before it takes effect, and one after."""

    def __init__(self, rng, tally):
        self.listed = {}
        self.threads = []
        self.told = Counter()
        self.ids = itertools.count(100)
        self._rng = rng
        self._tally = tally

    async def request(self, effect):
        await asyncio.sleep(0)
        luck = self._rng.random()
        result = effect() if luck > 0.05 else None
        await asyncio.sleep(0)
        if luck < 0.1:
            self._tally["half-done requests" if luck > 0.05 else "failed requests"] += 1
            raise TryLater
        return result

    def ports(self):
        return DiscordPorts(
            herald=_Herald(self),
            listings=_Listings(self),
            threads=_Threads(self),
            members=_Members(self),
        )


class _Part:
    def __init__(self, discord):
        self._discord = discord
        self._request = discord.request


class _Herald(_Part):
    async def tell_news(self, event, news, maybe_told):
        await self._tell((event.id, event.posted.news_count), maybe_told)

    async def tell_result(self, event, table, maybe_told):
        await self._tell(table.game, maybe_told)

    async def _tell(self, key, maybe_told):
        told = self._discord.told
        await self._request(lambda: told.update([] if maybe_told and told[key] else [key]))


class _Listings(_Part):
    async def find(self, event):
        listed = self._discord.listed.values()
        return await self._request(lambda: [one for owner, one in listed if owner == event.id])

    async def put(self, event, details, listing):
        id = listing or next(self._discord.ids)
        entry = (event.id, Listing(id, details.start, begun=False))
        await self._request(lambda: self._discord.listed.update({id: entry}))
        return id

    async def delete(self, event, listing):
        await self._request(lambda: self._discord.listed.pop(listing))

    async def interested(self, event, listing):
        return await self._request(lambda: [Entrant("a", "a")])


class _Threads(_Part):
    async def find(self, event, number):
        found = (id for id, name in self._discord.threads if name == (event.run_id, number))
        return await self._request(lambda: next(found, None))

    async def make(self, event, number):
        id = next(self._discord.ids)
        await self._request(lambda: self._discord.threads.append((id, (event.run_id, number))))
        return id

    async def can_use(self, event, thread):
        return await self._request(lambda: True)


class _Members(_Part):
    async def has(self, event, user):
        return await self._request(lambda: user != _GONE)


class EventSimulation(Simulation):
    async def run(self):
        self.discord, self._deaf, self._awake_in = _Discord(self.rng, self.tally), False, {}
        await self._start(now=DAY)
        while self.tally["events"] < EVENTS or self.calendar.runners():
            assert self.tally["steps"] < 2000 * EVENTS, "the events do not end"
            self.tally["steps"] += 1
            await self._step()
            self._check()
        await self.clock.stop()
        assert (self.discord.listed, games.running(self.db), audit.faults(self.db)) == ({}, [], [])
        self.tally.update(f"events {one.stage}" for one in storage.of_server(self.db, _GUILD))
        return self.tally

    async def load(self):
        parts = Parts(self.database, self.clock, self.outages, self.hall, self.discord.ports())
        self.calendar = Calendar(parts)
        await self.calendar.load(lambda _: True)

    async def hears(self, shard, within):
        return not self._deaf

    async def _step(self):
        rng, runners = self.rng, self.calendar.runners()
        work = [self._plan(), *map(self._attend, runners), *map(self._play, self.hall.tables())]
        tasks = [asyncio.create_task(one) for one in work]
        # Between nights nobody is there, so time can fly.
        deadlines = (r.event.progress.deadline for r in runners if not r.event.clock_running)
        idle = list(filter(None, deadlines))
        flies = runners and len(idle) == len(runners) and not self.hall.tables()
        seconds = max(1, min(min(idle) - self.clock.now(), DAY)) if flies else rng.choice([3, 15])
        if rng.random() < 0.03:
            tasks.append(asyncio.create_task(self.clock.advance(seconds)))
            await self._crash(tasks, most_hops=150, downtimes=[1, 100, 1000, 4000])
            return
        await asyncio.gather(*tasks)
        await self.clock.advance(seconds)
        if rng.random() < 0.04:
            await self._outage(rng.choice([5, 200, 1000, 2400]))

    async def _outage(self, seconds):
        kind = self.rng.choice([Cause.OFFLINE, Cause.UNAVAILABLE, Cause.DEAF, "asleep", "jump"])
        self.tally["jumps" if kind == "jump" else "outages"] += 1
        before = self._progress()
        if kind == "jump":
            self.clock.slip(jump=self.rng.choice([3600, -3600]))
        elif kind == "asleep":
            self.clock.slip(asleep=seconds)
        elif kind is Cause.DEAF:
            self._deaf = True
            await self.clock.advance(seconds)
            self._assert_no_progress(before)
            self._deaf = False
        else:
            where = _GUILD if kind is Cause.UNAVAILABLE else 0
            self.outages.begin(kind, where)
            await self.clock.advance(seconds)
            self._assert_no_progress(before)
            self.outages.end(kind, where)

    def _progress(self):
        timed = (Stage.CHECK_IN, Stage.BREAK)
        events = (one.event for one in self.calendar.runners() if one.event.stage in timed)
        return {(event.id, event.stage) for event in events} | {
            (table.game.id, len(table.game.sales), len(table.game.throws))
            for table in self.hall.tables()
            if self.calendar.get(_GUILD, table.stored.event).event.progress.unscored
        }

    def _assert_no_progress(self, before):
        assert before <= self._progress(), "a clock ran in an outage"

    async def _plan(self):
        if self.tally["events"] >= EVENTS or len(self.calendar.upcoming(_GUILD)) >= 2:
            return
        rng, start = self.rng, self.clock.now() + self.rng.choice([130, 300, 1000])
        self.tally["events"] += 1
        nights = rng.choice([1, 1, 1, 2])
        usual_start = start if nights == 1 and rng.random() < 0.2 else None
        plan = plan_of(nights, start, minutes=2, prizes=(9, 4, 0), usual_start=usual_start)
        event = Event(id=f"{rng.getrandbits(48):012x}", guild=_GUILD, plan=plan)
        try:
            await self.calendar.create(schedule.await_night(event))
        except StorageError:
            self.tally["events"] -= 1

    async def _attend(self, runner):
        """Its guests and its organiser."""
        rng = self.rng
        event = runner.event
        if event.stage is Stage.CHECK_IN:
            some = rng.sample(_AWAKE, rng.choice([0, 2, 4, 7]))
            awake = self._awake_in.setdefault(event.id, some)
            for user in rng.sample(awake + _ASLEEP, 2):
                await runner.give(orders.Enter(user, user))
        someone = rng.choice(_AWAKE)
        whims = [
            orders.StartNow(),
            orders.Move(self.clock.now() + 200, "UTC"),
            orders.Withdraw(someone),
            orders.Remove(someone),
            orders.Pause(),
            orders.Cancel(),
        ]
        if event.over:
            if rng.random() < 0.2:
                await runner.give(orders.UndoCancel())
        elif event.first_week and self.tally["events"] >= EVENTS:
            await runner.give(orders.Cancel())
        elif event.progress.paused or event.stage is Stage.PUT_OFF:
            await runner.give(rng.choices([orders.StartNow(), orders.Cancel()], [2, 1])[0])
        elif rng.random() < 0.03:
            await runner.give(rng.choice(whims))

    async def _play(self, table):
        """Whoever is awake moves at every chance."""
        lot = len(table.game.sales)
        await self.hall.play(table, do.Shown(lot, self.clock.now()))
        for player in table.game.players:
            if player.id in _AWAKE and not player.auto_roll:
                throwing = table.game.phase is Phase.THROWING
                move = do.SwitchAutoRoll(player.id) if throwing else do.Pass(player.id, lot)
                await self.hall.play(table, move)

    def _check(self):
        def once(things):
            return max(Counter(things).values(), default=1) == 1

        tables = games.running(self.db)
        assert once(player.id for one in tables for player in one.game.players), "two tables"
        assert once(owner for owner, _ in self.discord.listed.values()), "two listings"
        assert once(name for _, name in self.discord.threads), "two threads"
        assert once(self.discord.told.elements()), "told twice"
        for runner in self.calendar.runners():
            event = runner.event
            played = event.progress.tables
            dropped = {user for table in played for user in table.dropped}
            barred = {user for user in dropped if entries.is_removed(event, user)}
            assert not (dropped - barred) & set(_AWAKE), "dropped without a chance to move"
            select = "SELECT target, amount FROM ledger WHERE key GLOB ? ORDER BY key"
            paid = self.db.execute(select, (f"prize:{event.id}*",)).fetchall()
            movers = {u for t in played if t.scored for u in t.players if u not in t.idle}
            able = {one.id for one in event.roster.entrants if not one.removed} & movers - {_GONE}
            due = [9, 4][: len(able)] if event.stage is Stage.FINISHED else []
            assert [amount for _, amount in paid] == due, "the wrong prizes"
            assert {wallet[-1] for wallet, _ in paid} <= able & set(_AWAKE), "the wrong winner"


def simulate_events(seed):
    return simulate(seed, EventSimulation)


if __name__ == "__main__":
    print(simulate_events(int(sys.argv[1])))
