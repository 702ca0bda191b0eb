"""Whole games on the real clocks, each in a channel with a fault of its own."""

import asyncio
import math
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

from benchmarks.bench import new_users, open_bench
from tests.rigs.loopback.crowd import progress_shown
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import is_panel, text, until

_THINK_SECONDS = 1
_CALM_SECONDS = 20  # between two faults
_FIRST_FAULT_SECONDS = 5
_PRICE = 5


@dataclass
class Table:
    """Three people who type their moves, so that every board takes a request of its own."""

    world: object
    channel: int
    players: list
    shown: list  # when a board reached the channel
    fault_ends: list = field(default_factory=list)
    faults: int = 0
    rolls: int = 0

    async def play(self):
        """Answer each board that shows, and nothing else. Return the game's id."""
        world, channel = self.world, self.channel
        answered = set()
        while True:
            board = world.board(channel)
            game, progress = progress_shown(board)
            if progress == (3,):
                return game
            if progress and progress not in answered:
                answered.add(progress)
                await asyncio.sleep(_THINK_SECONDS)
                await self._answer(progress, text(board))
            await asyncio.sleep(0.05)

    async def open(self):
        host, *guests = self.players
        await self.world.slash(host, self.channel, "schimmel")
        for guest in guests:
            await self.world.press(guest, self.channel, "Join")
        await self.world.press(host, self.channel, "Start")

    async def _answer(self, progress, board):
        match progress:
            case (1, lot, 0):
                await self.world.say(self.players[lot % 3], self.channel, str(_PRICE))
            case (1, lot, _):
                for other in set(self.players) - {self.players[lot % 3]}:
                    await self.world.say(other, self.channel, "pass")
            case (2, _):
                self.rolls += 1
                thrower = int(re.search(r"player (\d+) to throw", board)[1])
                await self.world.say(thrower, self.channel, "roll")

    async def suffer(self, fault):
        while True:
            await asyncio.sleep(_FIRST_FAULT_SECONDS)
            self.faults += 1
            await fault(self)
            self.fault_ends.append(time.perf_counter())
            await asyncio.sleep(_CALM_SECONDS - _FIRST_FAULT_SECONDS)

    async def fail(self, methods, seconds, **how):
        ends = time.perf_counter() + seconds
        route = rf"({methods}) /channels/{self.channel}/messages(/\d+)?$"
        self.world.traffic.faults.append(Fault(route, times=math.inf, until=ends, **how))
        await asyncio.sleep(seconds)

    @property
    def longest_stall(self):
        """From the end of a fault to the next board. The last fault may outlast the game."""
        waits = (
            min((at - end for at in self.shown if at > end), default=0) for end in self.fault_ends
        )
        return max(waits, default=0)


async def _hung_request(table):
    fault = Fault(rf"(POST|PATCH) /channels/{table.channel}/", delay=600)
    table.world.traffic.faults.append(fault)
    await until(lambda: not fault.times, 60)


async def _deleting_bot(table):
    table.world.deleting_bot[table.channel] = 0.5
    await table.world.delete(await until(lambda: table.world.board(table.channel)))
    await asyncio.sleep(40)
    del table.world.deleting_bot[table.channel]


_FAULTS = {
    "a request hangs": _hung_request,
    "posts are refused for 4 s": lambda table: table.fail("POST", 4, status=403, code=50013),
    "all is refused for 20 s": lambda table: table.fail("POST|PATCH", 20, status=403, code=50001),
    "500s for 20 s": lambda table: table.fail("POST|PATCH", 20, status=500),
    "uploads hang": lambda table: table.fail("POST", 40, delay=600, with_a_file=True),
    "a bot deletes ours for 40 s": _deleting_bot,
}


async def faults(report, folder):
    async with open_bench(folder / "tables", patient=False) as bench:
        world = bench.world
        channels = {name: world.add_channel(world.add_guild()) for name in _FAULTS}
        shown = defaultdict(list)

        def note(message):
            if is_panel(message):
                shown[int(message["channel_id"])].append(time.perf_counter())

        world.on_shown = note
        await bench.start()
        await asyncio.gather(
            *(
                _game(report, bench, name, channel, shown[channel])
                for name, channel in channels.items()
            )
        )
        await _silent_gateway(report, world)


async def _game(report, bench, name, channel, shown):
    world = bench.world
    table = Table(world, channel, [int(user) for user in new_users(3)], shown)
    await table.open()
    suffering = asyncio.create_task(table.suffer(_FAULTS[name]))
    id = await table.play()
    assert suffering.cancel(), suffering.exception()

    game = bench.bot.games()[id]
    lots_missed = sum(sale.price != _PRICE for sale in game.sales)
    turns_missed = len(game.throws) - table.rolls
    report.check(
        f"{name}: played to its end",
        table.faults > 0
        and bool(game.winners)
        and game.ending is None
        and lots_missed == turns_missed == 0,
        f"{table.faults} faults, {lots_missed} lots and {turns_missed} turns missed",
    )
    report.at_most(f"{name}: the longest stall after it", table.longest_stall, 15, " s")
    own = [one for one in world.traffic.log if f"/channels/{channel}/" in one.route]
    failed = [one.at for one in own if one.status >= 400]
    in_a_minute = max((sum(at <= other < at + 60 for other in failed) for at in failed), default=0)
    report.at_most(f"{name}: failed requests in the worst minute", in_a_minute, 40)
    if _FAULTS[name] is _deleting_bot:
        posts = [one.at for one in own if one.route.startswith("POST")]
        during = max(sum(end - 40 < at < end for at in posts) for end in table.fault_ends)
        report.at_most(f"{name}: posts meanwhile", during, 12)


async def _silent_gateway(report, world):
    """With no game on, so that no deadline makes the bot listen."""
    began = time.perf_counter()
    world.gateway.go_silent()
    await until(lambda: world.gateway.resumed, 120)
    report.at_most("a silent gateway is resumed within", time.perf_counter() - began, 15, " s")
