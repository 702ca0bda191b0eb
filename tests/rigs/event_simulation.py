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
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from schimmel.events import orders, storage
from schimmel.events.live import LiveEvents
from schimmel.events.rules import entries, planning
from schimmel.events.rules.standings import standings
from schimmel.events.runner import Parts
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Plan
from schimmel.events.state.posted import News
from schimmel.events.state.progress import Progress
from schimmel.events.state.roster import Entrant
from schimmel.events.state.schedule import AlsoAt, Slot
from schimmel.events.state.stages import Stage
from schimmel.game import actions as do
from schimmel.game.state import Phase
from schimmel.outages import Cause
from schimmel.runtime.zone_names import zone_named
from schimmel.store import audit, games
from schimmel.store.database import StorageError
from schimmel.text.times import Asker, BadTime
from schimmel.views import news
from schimmel.views.clicks import ChangeDates, DateStep
from schimmel.views.pages import planning as answers
from schimmel.views.scoreboard import scoreboard
from schimmel_cogs.events.dates import Dates
from schimmel_cogs.events.planner import schedule_from
from schimmel_cogs.shared.cog import Declined, unless_refused
from tests.rigs import buttons
from tests.rigs.events import DAY, OPTIONS
from tests.rigs.ports import FakeDiscord
from tests.rigs.reading import ENGLISH
from tests.rigs.simulation import Simulation, simulate
from tests.rigs.slips import slip

EVENTS = 10
_GUILD = 1
_AWAKE = list("abcdefg")
_ASLEEP = list("xy")
_CROWD = list("hijklmnopqrstuvw")
_GONE = "g"  # has left the server
_BEFORE_THE_CLOCKS_CHANGE = datetime(2027, 3, 12, tzinfo=UTC).timestamp()
_SERVER_ZONES = (None, "America/New_York", "Europe/Berlin")
_TYPED_ZONES = (None, None, "America/New_York", "Asia/Jerusalem")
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
        self._zone = self.rng.choice(_SERVER_ZONES)
        self._standings = {}  # by event, as they last were
        self._faults = []  # found by listeners, whose own errors the bot would catch
        await self._start(now=_BEFORE_THE_CLOCKS_CHANGE)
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
        self.live_events.listeners += [self._check_new_week, self._check_standings]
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
            slip(self.clock)
        elif kind == "asleep":
            slip(self.clock, seconds)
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
        rng, now = self.rng, self.clock.now()
        typed = self._typed(now + rng.choice([190, 300, 1000]), self._zone)
        nights = rng.choice([1, 1, 2, 3])
        how = {"weekly": nights == 1 and rng.random() < 0.2, "skip_friday": rng.random() < 0.2}
        with suppress(Declined, BadTime, StorageError):
            schedule = schedule_from(typed, self._asker, self._zone, nights=nights, **how)
            also_at = self._later_than(schedule, schedule.planned[0].start)
            wishes = orders.Wishes(
                minutes=2, prizes=_PRIZES, also_at=also_at if rng.random() < 0.4 else None
            )
            draft = Plan(name="Cup", channel=2, schedule=schedule, rounds=1, options=OPTIONS)
            id = f"{rng.getrandbits(48):012x}"
            event = unless_refused(planning.new_event(id, _GUILD, draft, wishes, now))
            if rng.random() < 0.15:
                self._crowds[id] = _CROWD
            await self.live_events.create(event)
            self.tally["events"] += 1
            self.tally["typed zones"] += schedule.zone_was_typed
            if self.tally["events"] == EVENTS // 2:
                self._zone = rng.choice([one for one in _SERVER_ZONES if one != self._zone])

    @property
    def _asker(self):
        return Asker(zone_named(self._zone), self.clock.now())

    def _typed(self, when, bare_zone):
        """As an organiser types that moment, with a zone or without."""
        zone = self.rng.choice(_TYPED_ZONES)
        there = datetime.fromtimestamp(when, zone_named(zone or bare_zone))
        return f"{there:%Y-%m-%d %H:%M} {zone or ''}"

    def _later_than(self, schedule, start):
        zone = self.rng.choice(_TYPED_ZONES)
        later = start + 60 * self.rng.choice([25, 300])
        return AlsoAt(datetime.fromtimestamp(later, zone_named(zone or schedule.zone)).time(), zone)

    async def _command(self, runner, step, night=None, start=None):
        """Type a command about dates. Try each button of the answer, and often press one."""
        dates = Dates(runner, self._zone, ENGLISH)
        with suppress(Declined, BadTime):
            if step is DateStep.MOVE:
                typed = self._typed(start, runner.event.schedule.zone_for_a_bare_hour(self._zone))
                answer = await dates.move(typed, night, self._asker)
            else:
                answer = await dates.take(step, night)
            while True:
                self._try_event_buttons(runner.event, answer.buttons, dates)
                offers = [one.click for one in answer.buttons if type(one.click) is ChangeDates]
                is_a_question = any(click.agreed for click in offers)
                self.tally["questions"] += is_a_question
                if not offers or self.rng.random() > (0.9 if is_a_question else 0.5):
                    return
                answer = await dates.press(offers[0] if is_a_question else self.rng.choice(offers))

    async def _cancel(self, runner):
        if isinstance(cancelled := await runner.give(orders.Cancel()), Event):
            self._try_event_buttons(cancelled, answers.cancelled(cancelled, ENGLISH).buttons)

    def _try_event_buttons(self, event, shown, dates=None):
        self.tally["buttons"] += buttons.check_event(event, shown, self.clock.now(), dates)

    async def _attend(self, runner):
        """Its guests and its organiser."""
        rng = self.rng
        event = runner.event
        if event.stage is Stage.CHECK_IN:
            some = rng.sample(_AWAKE, rng.choice([0, 3, 4, 4, 5, 5, 7, 7, 7, 7]))
            if event.schedule.also_at:  # so that enough are left for the other sitting
                fresh = [one for one in _AWAKE if one not in event.played_earlier_tonight]
                some = fresh[:3] + some[:1]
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
            await self._command(runner, DateStep.FINISH)
        if event.progress.paused or event.stage is Stage.PUT_OFF:
            if rng.random() < 0.8:  # or they forget it for now
                await rng.choices(
                    [
                        partial(self._command, runner, DateStep.START),
                        partial(self._command, runner, DateStep.MOVE, None, self.clock.now() + 400),
                        partial(self._cancel, runner),
                    ],
                    [6, 3, 1],
                )[0]()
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
        command = partial(self._command, runner)
        commands = [
            partial(command, DateStep.START),
            partial(command, DateStep.SKIP, rng.choice([None, 2])),
            partial(command, DateStep.MOVE, rng.choice([1, 2]), event.start + 3600),
            partial(command, DateStep.MOVE, rng.choice([1, 2]), event.start + 25 * 3600),
            partial(command, DateStep.MOVE, None, now + rng.choice([200, 2 * DAY])),
            rng.choice([partial(command, DateStep.FINISH), partial(self._cancel, runner)]),
        ]
        others = [
            orders.BringBack(rng.choice([1, 2])),
            orders.UndoDates(event.progress.schedule_changes),
            orders.Edit(orders.Wishes(also_at=self._later_than(event.schedule, event.start))),
            orders.Edit(orders.Wishes(clear="also_at")),
            orders.ChooseSitting(someone, rng.choice(list(Slot))),
            orders.NotTonight(someone, event.sitting.night),
            orders.Withdraw(someone),
            orders.Remove(someone),
            orders.Pause(),
        ]
        if not event.schedule.zone_was_typed:
            others.append(orders.Rezone(self._zone or "UTC"))
        listing = event.posted.listing
        if listing in self.discord.listings and rng.random() < 0.2:
            as_it_is = self.discord.listings.pop(listing)
            if rng.random() < 0.5:
                self.discord.listings[listing] = replace(as_it_is, start=now + 900)
            self.tally["changes to a listing"] += 1
            runner.listing_changed()
            runner.interest_changed()
        else:
            await rng.choice([*commands, *(partial(runner.give, one) for one in others)])()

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

    def _check_standings(self, runner):
        """They change only with a game's result, or with who is in the event."""
        event = runner.event
        scored = [table for table in event.progress.tables if table.scored]
        out = [one.id for one in event.roster.entrants if one.removed]
        causes = (scored, out, event.progress.gone)
        rows = [(row.place, row.id, row.points) for row in standings(event)]
        causes_before, rows_before = self._standings.get(event.id, (causes, rows))
        if causes == causes_before and rows != rows_before:
            self._faults.append("the standings changed with no game")
        self._standings[event.id] = causes, rows

    def _read(self, event, entry):
        """Take in the dates of a message as a guest would: one that is struck out is off."""
        believed = self._believed.setdefault(event.id, set())
        self.tally["changes of schedule"] += entry.news is News.SCHEDULE
        for notice in news.notices(event, entry, ENGLISH) if entry.news is not News.ROLE else []:
            try:
                self._try_event_buttons(event, notice.buttons)
            except AssertionError as fault:
                self._faults.append(f"{fault}, on {entry.news}")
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
        by_night, movers = {}, set()
        for played in event.progress.rounds:
            for table in played.tables:
                for user, points in zip(table.players, table.points, strict=False):
                    by_night.setdefault(user, Counter())[played.night] += points
                    movers |= {user} - set(table.idle)
        able = {one.id for one in event.roster.entrants if not one.removed} & movers - {_GONE}
        best = event.plan.counted_nights
        merit = {user: sum(sorted(by_night[user].values(), reverse=True)[:best]) for user in able}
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
            movers = (set(one.players) - set(one.idle) for one in played.tables if one.scored)
            for user in itertools.chain(*movers):
                sittings_of.setdefault((user, played.night), set()).add(sitting)
        assert all(len(one) == 1 for one in sittings_of.values()), "played twice in a night"
        if sitting > len(event.progress.nights_played) > 0 and event.over:
            self.tally["nights with two sittings"] = 1

    def _check(self):
        assert self._weeks_began_clean, "state from last week"
        assert not self._faults, self._faults[0]
        self._changes.clear()  # the table's own simulation tries those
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
            self._try_event_buttons(event, scoreboard(event, ENGLISH).buttons)
            self._check_prizes(event)
            self._check_one_sitting_each(event)
            self._check_what_was_told(event)


def simulate_events(seed):
    return simulate(seed, EventSimulation)


if __name__ == "__main__":
    print(simulate_events(int(sys.argv[1])))
