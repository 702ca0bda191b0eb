"""Events with every fault that we can inject, in every stage, all following one seed.

It runs the real live events, hall and store on a real file, against a stand-in for Discord whose
requests fail before or after they take effect. To repeat a failure:

    python -m tests.rigs.event_simulation SEED
"""

import asyncio
import itertools
import re
import sys
from collections import Counter
from dataclasses import replace
from datetime import timedelta

from schimmel.events import orders, storage, timetable
from schimmel.events.live import LiveEvents
from schimmel.events.rules import entries, lifecycle, rescheduling
from schimmel.events.runner import Parts
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.events.state.progress import Progress
from schimmel.events.state.roster import Entrant
from schimmel.events.state.schedule import AlsoAt, Slot
from schimmel.events.state.stages import Stage
from schimmel.game import actions as do
from schimmel.game.state import Phase
from schimmel.outages import Cause
from schimmel.store import audit, games
from schimmel.store.database import StorageError
from schimmel.views import news
from tests.rigs.events import DAY, plan_of
from tests.rigs.ports import FakeDiscord
from tests.rigs.reading import ENGLISH
from tests.rigs.simulation import Simulation, simulate

EVENTS = 10
_GUILD = 1
_AWAKE = list("abcdefg")
_ASLEEP = list("xy")
_CROWD = list("hijklmnopqrstuvw")
_GONE = "g"  # has left the server
_PRIZES = (90, 40, 0)
_DATE = re.compile(r"(?P<struck>~~)?<t:(?P<start>\d+):F>")


class EventSimulation(Simulation):
    async def run(self):
        self.discord = FakeDiscord(self.rng, self.tally)
        self.discord.left_the_server = {_GONE}
        self.discord.interested = self._interested
        self.discord.on_post = self._read
        self._believed = {}  # by event: the starts that its guests expect, as they have been told
        self._crowds = {}  # by the run of events: those who are interested
        self._interested_leavers = {}  # the same, of those who delete their data
        self._deaf, self._awake_in = False, {}
        self._weeks_seen, self._weeks_began_clean = set(), True
        self._leaver, self._leavers = None, set()
        self._replace_the_leaver()
        await self._start(now=DAY)
        while self.tally["events"] < EVENTS or self.live_events.runners():
            assert self.tally["steps"] < 2000 * EVENTS, "the events do not end"
            self.tally["steps"] += 1
            await self._step()
            self._check()
        await self.finish_erasures()
        await self.clock.stop()
        assert (self.discord.listings, games.running(self.db), audit.faults(self.db)) == (
            {},
            [],
            [],
        )
        self.tally.update(f"events {one.stage}" for one in storage.of_server(self.db, _GUILD))
        return self.tally

    async def load(self):
        ports = self.discord.ports
        self.members = ports.members
        parts = Parts(self.database, self.clock, self.outages, self.hall, ports)
        self.live_events = LiveEvents(parts)
        self.live_events.listeners.append(self._check_new_week)
        await self.live_events.load(lambda _: True)

    def _interested(self, event):
        """With repeats, as a list that is paged while it changes can have."""
        leavers = self._interested_leavers.get(event.run_id, [])
        users = ["a", *self._crowds.get(event.run_id, []), *leavers] * 2
        return [Entrant(user, user) for user in users]

    async def hears(self, shard, within):
        return not self._deaf

    async def _step(self):
        rng, runners = self.rng, self.live_events.runners()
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
        events = [runner.event for runner in self.live_events.runners()]
        quiet = [one.progress.deadline for one in events if not one.clock_running]
        if not events or len(quiet) < len(events) or None in quiet or self.hall.tables():
            return self.rng.choice([3, 15])
        return max(1, min(min(quiet) - self.clock.now(), DAY))

    async def _outage(self, seconds):
        kind = self.rng.choice([Cause.OFFLINE, Cause.UNAVAILABLE, Cause.DEAF, "asleep", "jump"])
        self.tally["jumps" if kind == "jump" else "outages"] += 1
        before = self._progress()
        if kind == "jump":
            self.clock.slip()
        elif kind == "asleep":
            self.clock.slip(seconds)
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
        events = (one.event for one in self.live_events.runners() if one.event.stage in timed)
        return {(event.id, event.stage) for event in events} | {
            (table.game.id, len(table.game.sales), len(table.game.throws))
            for table in self.hall.tables()
            if self.live_events.get(_GUILD, table.stored.event).event.progress.unscored
        }

    def _assert_no_progress(self, before):
        assert before <= self._progress(), "a clock ran in an outage"

    async def _plan(self):
        if self.tally["events"] >= EVENTS or len(self.live_events.upcoming(_GUILD)) >= 2:
            return
        rng, start = self.rng, self.clock.now() + self.rng.choice([130, 300, 1000])
        self.tally["events"] += 1
        nights = rng.choice([1, 1, 1, 2, 3])
        weekly = nights == 1 and rng.random() < 0.2
        plan = plan_of(nights, start, minutes=2, prizes=_PRIZES, weekly=weekly)
        if rng.random() < 0.3:
            also_at = self._later_than(plan.schedule, start)
            plan = plan_of(nights, start, minutes=2, prizes=_PRIZES, weekly=weekly, also_at=also_at)
        event = Event(id=f"{rng.getrandbits(48):012x}", guild=_GUILD, plan=plan)
        if rng.random() < 0.15:
            self._crowds[event.id] = _CROWD
        try:
            await self.live_events.create(lifecycle.await_sitting(event))
        except StorageError:
            self.tally["events"] -= 1

    def _later_than(self, schedule, start):
        there = timetable.local(schedule, start) + timedelta(minutes=self.rng.choice([25, 300]))
        return AlsoAt(there.time())

    async def _order(self, runner, order):
        """Give an order about dates, and say Yes to its question, at once or too late."""
        version = rescheduling.version_of(runner.event)
        result = await runner.give(order)
        if getattr(result, "why", None) == "event_needs_a_yes":
            self.tally["questions"] += 1
            await runner.give(orders.Offered(order, version, agreed=True))

    async def _attend(self, runner):
        """Its guests and its organiser."""
        rng = self.rng
        event = runner.event
        if event.stage is Stage.CHECK_IN:
            some = rng.sample(_AWAKE, rng.choice([0, 3, 4, 4, 5, 5, 7, 7, 7, 7]))
            awake = self._awake_in.setdefault((event.id, event.start), some)
            guests = awake + _ASLEEP + self._crowds.get(event.run_id, [])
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
            await self._order(runner, orders.Finish())
        if event.progress.paused or event.stage is Stage.PUT_OFF:
            if rng.random() < 0.8:  # or they forget it for now
                await runner.give(rng.choices([orders.StartNow(), orders.Cancel()], [9, 1])[0])
        elif rng.random() < (0.25 if event.stage is Stage.SIGN_UP else 0.02):
            await self._act_on_a_whim(runner)

    async def _sign_up_the_leaver(self, runner):
        event, leaver = runner.event, self._leaver
        if event.roster.entrant(leaver):
            self._interested_leavers[event.run_id] = [leaver]
        elif not self._erases and self.rng.random() < 0.2:  # their own act would bring them back
            await runner.give(orders.Enter(leaver, leaver))

    def _winds_down(self, event):
        return event.first_week and self.tally["events"] >= EVENTS

    async def _act_on_a_whim(self, runner):
        rng, event, now = self.rng, runner.event, self.clock.now()
        someone = rng.choice(_AWAKE)
        whims = [
            orders.StartNow(),
            orders.Move(event.start + rng.choice([1, 25]) * 3600, "UTC", night=rng.choice([1, 2])),
            orders.BringBack(rng.choice([1, 2])),
            orders.Rezone(rng.choice(["UTC", "UTC-1"])),
            orders.Edit(orders.Wishes(also_at=self._later_than(event.schedule, event.start))),
            orders.Edit(orders.Wishes(clear="also_at")),
            orders.ChooseSitting(someone, rng.choice(list(Slot))),
            orders.NotTonight(someone, event.sitting.night),
            orders.Move(now + rng.choice([200, 2 * DAY]), "UTC"),
            orders.KeepThisHour(),
            orders.ShiftAll(),
            orders.Skip(rng.choice([None, 2])),
            orders.UndoDates(event.progress.schedule_changes),
            orders.Finish(),
            orders.Withdraw(someone),
            orders.Remove(someone),
            orders.Pause(),
            orders.Cancel(),
        ]
        listing = event.posted.listing
        if listing in self.discord.listings and rng.random() < 0.2:
            as_it_is = self.discord.listings.pop(listing)
            if rng.random() < 0.5:
                self.discord.listings[listing] = replace(as_it_is, start=now + 900)
            self.tally["changes to a listing"] += 1
            runner.listing_changed()
            runner.interest_changed()
        else:
            await self._order(runner, rng.choice(whims))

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
        self._believed.setdefault(event.id, {round(one.start) for one in event.schedule.planned})
        if event.first_week and not runner.restored and event.id not in self._weeks_seen:
            self._weeks_seen.add(event.id)
            self.tally["later weeks"] += 1
            fresh = Progress(deadline=event.progress.deadline)
            self._weeks_began_clean &= event.progress == fresh and not event.posted.outbox

    def _read(self, event, entry):
        """Take in the dates of a message as a guest would: one that is struck out is off."""
        believed = self._believed.setdefault(event.id, set())
        self.tally["changes of schedule"] += entry.news is News.SCHEDULE
        for notice in news.notices(event, entry, ENGLISH) if entry.news is not News.ROLE else []:
            for date in _DATE.finditer(notice.text):
                (believed.discard if date["struck"] else believed.add)(int(date["start"]))

    def _check_what_was_told(self, event):
        """Of a weekly night that is the next week's, since its rule is told in words."""
        is_at_rest = event.stage is Stage.SIGN_UP and not event.posted.outbox
        if not is_at_rest or event.progress.deadline <= self.clock.now():
            return
        believed = self._believed[event.id]
        assert {round(one.start) for one in event.sittings_left} <= believed, "not told a date"
        skipped = [one for one in event.schedule.sittings if one.status == "skipped"]
        off = {round(one.start) for one in skipped if one.slot is Slot.FIRST}
        off -= {round(one.start) for one in event.schedule.planned}
        assert event.plan.weekly or event.schedule.also_at or not off & believed, "not told a date"

    def _check_prizes(self, event):
        """Add the points up anew, and compare the ledger with them."""
        by_night, chips, movers = {}, Counter(), set()
        for played in event.progress.rounds:
            for table in played.tables:
                for user, purse, points in zip(
                    table.players, table.purses, table.points, strict=False
                ):
                    by_night.setdefault(user, Counter())[played.night] += points
                    chips[user] += purse - event.plan.options.stake
                    movers |= {user} - set(table.idle)
        able = {one.id for one in event.roster.entrants if not one.removed} & movers - {_GONE}
        best = event.plan.counted_nights
        merit = {
            user: (sum(sorted(by_night[user].values(), reverse=True)[:best]), chips[user])
            for user in able
        }
        due = {}
        for user in able if event.stage is Stage.FINISHED else ():
            above = sum(other > merit[user] for other in merit.values())
            level = sum(other == merit[user] for other in merit.values())
            due[user] = sum(_PRIZES[above : above + level]) // level
        select = "SELECT target, amount FROM ledger WHERE key GLOB ?"
        paid = {
            wallet[-1]: amount
            for wallet, amount in self.db.execute(select, (f"prize:{event.id}*",))
        }
        assert paid == {user: coins for user, coins in due.items() if coins}, "the wrong prizes"

    def _check_one_sitting_each(self, event):
        sittings_of = {}
        sitting = 0
        for played in event.progress.rounds:
            sitting += played.number == 1
            for user in itertools.chain(*(table.players for table in played.tables)):
                sittings_of.setdefault((user, played.night), set()).add(sitting)
        assert all(len(one) == 1 for one in sittings_of.values()), "played twice in a night"
        if sitting > len(event.progress.nights_played) > 0 and event.over:
            self.tally["nights with two sittings"] = 1

    def _check(self):
        assert self._weeks_began_clean, "state from last week"
        self._replace_the_leaver()
        self.check_erasures()

        def once(things):
            return max(Counter(things).values(), default=1) == 1

        tables = games.running(self.db)
        assert once(player.id for one in tables for player in one.game.players), "two tables"
        assert once(map(self.discord.listed_for.get, self.discord.listings)), "two listings"
        assert once(name for _, name in self.discord.threads), "two threads"
        assert once((event, entry.number) for event, entry in self.discord.told), "told twice"
        for runner in self.live_events.runners():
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
            self._check_prizes(event)
            self._check_one_sitting_each(event)
            self._check_what_was_told(event)


def simulate_events(seed):
    return simulate(seed, EventSimulation)


if __name__ == "__main__":
    print(simulate_events(int(sys.argv[1])))
