"""Whole games among friends who chat, on the real clocks, with 100 to 400 ms of latency."""

import asyncio
import itertools
import time
from collections import Counter, defaultdict, deque
from random import Random
from statistics import median

from benchmarks.bench import new_users, open_bench
from tests.rigs.loopback.crowd import progress_shown
from tests.rigs.loopback.payloads import BOT
from tests.rigs.loopback.world import buttons, is_panel, text, until

_WAYS, _SEATS = ("button", "command", "chat"), (2, 4, 5, 10)
_LAG = 0.875  # with its way to Discord, the board that a raise is tapped on is a second old


class _Friends:
    """The last of them looks away in every fifth turn, and comes back when they are mentioned."""

    def __init__(self, world, way, seats, seed):
        self.world, self.way, self.rng = world, way, Random(seed)
        self.channel = world.add_channel(world.add_guild())
        self.users, self.tally = list(map(int, new_users(seats))), Counter()
        self.history, self._lots = deque(maxlen=50), set()

    @property
    def board(self):
        return self.world.board(self.channel)

    async def play(self):
        world, channel, (host, *guests) = self.world, self.channel, self.users
        await world.slash(host, channel, "schimmel")
        for guest in guests:
            await world.press(guest, channel, "Join")
        began, talk = time.perf_counter(), asyncio.create_task(self._talk())
        await world.press(host, channel, "Start")
        bidding = asyncio.gather(*map(self._bid, self.users))
        await until(lambda: "Roll" in buttons(self.board), 600)
        await asyncio.gather(bidding, self._throw())
        self.length = time.perf_counter() - began
        talk.cancel()
        await asyncio.sleep(6)
        mine = [m for m in world.messages[channel].values() if m["author"]["id"] == str(BOT)]
        self.left, self.result_is_last = len(mine), "Play again" in buttons(mine[-1])

    async def _talk(self):
        while True:
            await asyncio.sleep(self.rng.expovariate(1 / 2))
            await self.world.say(self.rng.choice(self.users), self.channel, "so anyway")

    def _look(self, kind):
        self.tally[kind] += 1
        self.tally[f"{kind} in view"] += self.world.depth(self.channel) < 4

    def shown(self, board):
        self.history.append((time.perf_counter(), board))

    async def _bid(self, user):
        rng, limits, passed = self.rng, {}, set()
        while "Roll" not in buttons(self.board):
            await asyncio.sleep(rng.uniform(2, 5))
            now = time.perf_counter()
            seen = next((m for at, m in reversed(self.history) if at < now - _LAG), self.board)
            _, progress = progress_shown(seen)
            if progress[:1] != (1,) or f"player {user} bids" in text(seen) or progress[1] in passed:
                continue
            _, lot, price = progress
            step = rng.choice([1, 1, 5])
            self._look("bids" if lot in self._lots else "turns and lots")
            self._lots.add(lot)
            if price + step > limits.setdefault(lot, rng.randint(4, 16)):
                passed.add(lot)
                await self._move(user, "Pass", "pass", {}, "pass", seen)
            elif asked := await self._move(
                user, f"+{step}", "bid", {"amount": price + step}, str(price + step), seen
            ):
                counts = self.way == "button" and "already lead" not in asked.text
                self.tally["raises"] += counts
                self.tally["refused"] += counts and not asked.public

    async def _throw(self):
        for turn in itertools.count(1):
            board = self.board
            if "Roll" not in buttons(board):
                return
            user = next(
                one for one in self.users if f"{one} to throw" in text(board).replace(">", "")
            )
            if user == self.users[-1] and turn % 5 == 0:
                before = self.world.pings[user]
                await until(lambda user=user, before=before: self.world.pings[user] > before)
                self.tally["looked away"] += 1
            await asyncio.sleep(self.rng.uniform(1, 3))
            self._look("turns and lots")
            await self._move(user, "Roll", "roll", {}, "roll", self.board)
            await until(lambda board=board: progress_shown(self.board) > progress_shown(board))

    async def _move(self, user, label, command, options, typed, board):
        if self.way == "button":
            return await self.world.press(user, self.channel, label, board)
        if self.way == "command":
            return await self.world.slash(user, self.channel, command, **options)
        await self.world.say(user, self.channel, typed)
        return None


async def chatty(report, folder):
    """Each table has a line of chat every 2 s. Half are of five by button, for the raises."""
    async with open_bench(folder, patient=False) as bench:
        world, rng = bench.world, Random(1)
        kinds = [*itertools.product(_WAYS, _SEATS), *[("button", 5)] * 12]
        tables = {}
        for seed, kind in enumerate(kinds):
            friends = _Friends(world, *kind, seed)
            tables[friends.channel] = friends
        await bench.start()

        def remember(message):
            if is_panel(message):
                tables[int(message["channel_id"])].shown(message)

        world.on_shown, world.traffic.latency = remember, lambda: rng.uniform(0.05, 0.2)
        await asyncio.gather(*(friends.play() for friends in tables.values()))
        _tell(report, world, list(tables.values()))


def _tell(report, world, tables):
    by_way = defaultdict(Counter)
    for friends in tables:
        by_way[friends.way] += friends.tally
    for way, tally in by_way.items():
        share, later = (
            tally[f"{kind} in view"] / tally[kind] for kind in ("turns and lots", "bids")
        )
        detail = f"{share:.1%} of {tally['turns and lots']} turns and lots (at least 95%)"
        report.check(f"the board in view, by {way}", share >= 0.95, detail)
        report.note("for each later bid on a lot", f"{later:.1%} of {tally['bids']}")
    five = sum((one.tally for one in tables if len(one.users) == 5), Counter())
    refused = 100 * five["refused"] / five["raises"]
    report.at_most(f"of {five['raises']} raises among five, refused", refused, 10, "%")
    prompt = max(world.pings[user] for one in tables for user in one.users[:-1])
    report.at_most("pings for a prompt player, with the call to the auction", prompt, 1)
    away = sum(one.tally["looked away"] for one in tables)
    reminders = sum(world.pings[one.users[-1]] - 1 for one in tables)
    report.check(
        "one ping for each turn looked away from", reminders == away, f"{reminders} for {away}"
    )
    report.at_most("messages that a game leaves", max(one.left for one in tables), 10)
    last = sum(one.result_is_last for one in tables)
    report.check("the result is the bot's last", last == len(tables), f"{last} of {len(tables)}")
    lengths = [one.length / 60 for one in tables]
    report.note("a game's length", f"median {median(lengths):.1f} min, longest {max(lengths):.1f}")
    report.at_most("answers of 429", world.traffic.count(429), 0)
