"""Events with every fault that we can inject, in every stage, all following one seed.

It runs the real calendar, hall and store on a real file, against a stand-in for Discord whose
requests fail before or after they take effect. To repeat a failure:

    python -m tests.rigs.event_simulation SEED
"""

import asyncio
import itertools
import sys
from collections import Counter
from dataclasses import replace

from schimmel.errors import TryLater
from schimmel.events import orders, storage
from schimmel.events.calendar import Calendar
from schimmel.events.ports import DiscordPorts
from schimmel.events.rules import entries, schedule
from schimmel.events.runner import Parts
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Listing
from schimmel.events.state.progress import Progress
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
_CROWD = list("hijklmnopqrstuvw")
_GONE = "g"  # has left the server


class _Discord:
    """One request in twenty fails before it takes effect, and one after."""

    def __init__(self, rng, tally):
        self.listed = {}
        self.crowds = {}  # those who are interested, by the run of events
        self.leavers = {}  # the same, of those who have deleted their data or are going to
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
        entry = (event.id, Listing(id=id, start=details.start, name=details.name))
        await self._request(lambda: self._discord.listed.update({id: entry}))
        return id

    async def delete(self, event, listing):
        await self._request(lambda: self._discord.listed.pop(listing, None))

    async def interested(self, event, listing):
        """With repeats, as a list that is paged while it changes can have."""
        leavers = self._discord.leavers.get(event.run_id, [])
        users = ["a", *self._discord.crowds.get(event.run_id, []), *leavers] * 2
        return await self._request(lambda: [Entrant(user, user) for user in users])

    async def look_at(self, event, listing):
        missing = (None, Listing(id=listing, over=True))
        return await self._request(lambda: self._discord.listed.get(listing, missing)[1])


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
    async def has(self, event, user, urgent):
        return await self._request(lambda: user != _GONE)

    async def take_role(self, event, user):
        await self._request(lambda: None)


class EventSimulation(Simulation):
    async def run(self):
        self.discord, self._deaf, self._awake_in = _Discord(self.rng, self.tally), False, {}
        self._weeks_seen, self._weeks_began_clean = set(), True
        self._leaver, self._leavers = None, set()
        self._replace_the_leaver()
        await self._start(now=DAY)
        while self.tally["events"] < EVENTS or self.calendar.runners():
            assert self.tally["steps"] < 2000 * EVENTS, "the events do not end"
            self.tally["steps"] += 1
            await self._step()
            self._check()
        await self.finish_erasures()
        await self.clock.stop()
        assert (self.discord.listed, games.running(self.db), audit.faults(self.db)) == ({}, [], [])
        self.tally.update(f"events {one.stage}" for one in storage.of_server(self.db, _GUILD))
        return self.tally

    async def load(self):
        ports = self.discord.ports()
        self.members = ports.members
        parts = Parts(self.database, self.clock, self.outages, self.hall, ports)
        self.calendar = Calendar(parts)
        self.calendar.listeners.append(self._check_new_week)
        await self.calendar.load(lambda _: True)

    async def hears(self, shard, within):
        return not self._deaf

    async def _step(self):
        rng, runners = self.rng, self.calendar.runners()
        work = [self._plan(), *map(self._attend, runners), *map(self._play, self.hall.tables())]
        self._erases = rng.random() < 0.02
        if self._erases:
            work.append(self.erase(self._leaver))
        tasks = [asyncio.create_task(one) for one in work]
        if rng.random() < (0.5 if self._erases else 0.02):
            if self._erases:
                await self.erasure_is_stored(tasks[-1])
            tasks.append(asyncio.create_task(self.clock.advance(3)))
            await self._crash(tasks, most_hops=150, downtimes=[1, 100, 1000, 4000])
            return
        await asyncio.gather(*tasks)
        await self.clock.advance()
        await self.clock.advance(self._seconds_to_next_step())
        if rng.random() < 0.04:
            await self._outage(rng.choice([5, 200, 1000, 2400]))

    def _replace_the_leaver(self):
        """One guest at a time signs up, never moves, and then deletes their data."""
        if self._leaver is None or self.note_erasures([_GUILD], [self._leaver]):
            self._leaver = f"leaver-{len(self._leavers)}."
            self._leavers.add(self._leaver)

    def _seconds_to_next_step(self):
        """Between nights nobody is there, so time can fly."""
        events = [runner.event for runner in self.calendar.runners()]
        quiet = [one.progress.deadline for one in events if not one.clock_running]
        if not events or len(quiet) < len(events) or None in quiet or self.hall.tables():
            return self.rng.choice([3, 15])
        return max(1, min(min(quiet) - self.clock.now(), DAY))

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
        nights = rng.choice([1, 1, 1, 2, 3])
        usual_start = start if nights == 1 and rng.random() < 0.2 else None
        plan = plan_of(nights, start, minutes=2, prizes=(9, 4, 0), usual_start=usual_start)
        event = Event(id=f"{rng.getrandbits(48):012x}", guild=_GUILD, plan=plan)
        if rng.random() < 0.15:
            self.discord.crowds[event.id] = _CROWD
        try:
            await self.calendar.create(schedule.await_night(event))
        except StorageError:
            self.tally["events"] -= 1

    async def _attend(self, runner):
        """Its guests and its organiser."""
        rng = self.rng
        event = runner.event
        if event.stage is Stage.CHECK_IN:
            some = rng.sample(_AWAKE, rng.choice([0, 3, 4, 4, 5, 5, 7, 7, 7, 7]))
            awake = self._awake_in.setdefault((event.id, event.start), some)
            guests = awake + _ASLEEP + self.discord.crowds.get(event.run_id, [])
            for user in rng.sample(guests, len(guests) // 2):
                await runner.give(orders.Enter(user, user))
            await self._sign_up_the_leaver(runner)
        if event.over:
            if event.progress.cancelled_in and not self._winds_down(event) and rng.random() < 0.3:
                this_week_only = event.plan.weekly and rng.random() < 0.5
                await runner.give(
                    orders.CancelThisWeekOnly() if this_week_only else orders.UndoCancel()
                )
        elif self._winds_down(event) and (event.takes_check_ins or rng.random() < 0.05):
            await runner.give(orders.Finish())
        if event.progress.paused or event.stage is Stage.PUT_OFF:
            if rng.random() < 0.8:  # or they forget it for now
                go_on = orders.StartNow(even_on_the_same_day=True)
                await runner.give(rng.choices([go_on, orders.Cancel()], [9, 1])[0])
        elif rng.random() < (0.1 if event.stage is Stage.SIGN_UP else 0.02):
            await self._act_on_a_whim(runner)

    async def _sign_up_the_leaver(self, runner):
        event, leaver = runner.event, self._leaver
        if event.roster.entrant(leaver):
            self.discord.leavers[event.run_id] = [leaver]
        elif not self._erases and self.rng.random() < 0.2:  # their own act would bring them back
            await runner.give(orders.Enter(leaver, leaver))

    def _winds_down(self, event):
        return event.first_week and self.tally["events"] >= EVENTS

    async def _act_on_a_whim(self, runner):
        rng, event, now = self.rng, runner.event, self.clock.now()
        someone = rng.choice(_AWAKE)
        whims = [
            orders.StartNow(even_on_the_same_day=rng.random() < 0.5),
            orders.Move(now + rng.choice([200, 2 * DAY]), "UTC"),
            orders.KeepThisHour(),
            orders.ShiftAll(),
            orders.Skip(rng.choice([None, 2])),
            orders.UndoDates(event.progress.date_changes),
            orders.Finish(),
            orders.Withdraw(someone),
            orders.Remove(someone),
            orders.Pause(),
            orders.Cancel(),
        ]
        listing = event.posted.listing
        if listing in self.discord.listed and rng.random() < 0.2:
            owner, as_it_is = self.discord.listed.pop(listing)
            if rng.random() < 0.5:
                self.discord.listed[listing] = owner, replace(as_it_is, start=now + 900)
            self.tally["changes to a listing"] += 1
            runner.listing_changed()
            runner.interest_changed()
        else:
            await runner.give(rng.choice(whims))

    async def _play(self, table):
        """Whoever is awake moves at every chance."""
        lot, awake = len(table.game.sales), {*_AWAKE, *_CROWD}
        await self.hall.play(table, do.Shown(lot, self.clock.now()))
        for player in table.game.players:
            if table.game.gathering and player.id in awake:
                await self.hall.arrive(table, player.id)
            if player.id in awake and not player.auto_roll:
                throwing = table.game.phase is Phase.THROWING
                move = do.SwitchAutoRoll(player.id) if throwing else do.Pass(player.id, lot)
                await self.hall.play(table, move)

    def _check_new_week(self, runner):
        event = runner.event
        if event.first_week and not runner.restored and event.id not in self._weeks_seen:
            self._weeks_seen.add(event.id)
            self.tally["later weeks"] += 1
            fresh = Progress(
                deadline=event.progress.deadline, last_played=event.progress.last_played
            )
            self._weeks_began_clean &= event.progress == fresh and not event.posted.news

    def _check(self):
        assert self._weeks_began_clean, "state from last week"
        self._replace_the_leaver()
        self.check_erasures()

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
            present = {*_AWAKE, *_CROWD} - {_GONE}
            assert not (dropped - barred) & present, "dropped without a chance to move"
            assert once(entrant.id for entrant in event.roster.entrants), "two seats"
            for one in event.progress.rounds:
                seated = [table.players for table in one.tables] + list(one.waiting)
                assert once(itertools.chain(*seated)), "two seats"
            for table in played:
                earned = dict(zip(table.players, table.points, strict=False))
                assert not any(earned.get(user) for user in _ASLEEP), "points without a move"
            select = "SELECT target, amount FROM ledger WHERE key GLOB ? ORDER BY key"
            paid = self.db.execute(select, (f"prize:{event.id}*",)).fetchall()
            movers = {u for t in played if t.scored for u in t.players if u not in t.idle}
            able = {one.id for one in event.roster.entrants if not one.removed} & movers - {_GONE}
            due = [9, 4][: len(able)] if event.stage is Stage.FINISHED else []
            assert [amount for _, amount in paid] == due, "the wrong prizes"
            assert {wallet[-1] for wallet, _ in paid} <= able - set(_ASLEEP), "the wrong winner"


def simulate_events(seed):
    return simulate(seed, EventSimulation)


if __name__ == "__main__":
    print(simulate_events(int(sys.argv[1])))
