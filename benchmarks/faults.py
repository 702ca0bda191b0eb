"""Whole games on the real clocks, each in a channel with a fault of its own."""

import asyncio
import math
import time
from collections import defaultdict
from dataclasses import dataclass, field

from benchmarks.bench import new_users, open_bench
from tests.rigs.loopback.night import PRICE, Typists
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import is_panel, until

_THINK_SECONDS = 1
_CALM_SECONDS = 20  # between two faults
_FIRST_FAULT_SECONDS = 5
_LATE_SECONDS = 9
_BLOCK_SECONDS = 30  # longer than a lot or a turn


@dataclass(kw_only=True)
class Table(Typists):
    shown: list  # when a board reached the channel
    fault_ends: list = field(default_factory=list)
    faults: int = 0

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


async def _late_edit(table):
    """It fails at once, and takes effect after the edits that follow it."""
    fault = Fault(rf"PATCH /channels/{table.channel}/", 504, takes_effect_in=_LATE_SECONDS)
    table.world.traffic.faults.append(fault)
    await until(lambda: not fault.times, 600)
    await asyncio.sleep(_LATE_SECONDS + 0.1)


async def _block(table):
    table.world.traffic.block(_BLOCK_SECONDS)
    await asyncio.sleep(_BLOCK_SECONDS)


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
    "answers are 7 s late": lambda table: table.fail("POST|PATCH", 15, delay=7, after=True),
    "answers are lost": lambda table: table.fail("POST|PATCH", 15, delay=600, after=True),
    "an edit takes effect 9 s late": _late_edit,
    "uploads hang": lambda table: table.fail("POST|PATCH", 40, delay=600, with_a_file=True),
    "a bot deletes ours for 40 s": _deleting_bot,
}


async def faults(report, folder):
    # A block holds up every table of its bot, so it gets a bot of its own.
    await asyncio.gather(
        _games(report, folder / "tables", _FAULTS, afterwards=_silent_gateway),
        _games(report, folder / "blocked", {"a block of 30 s": _block}, afterwards=_kept_quiet),
    )


async def _games(report, folder, faults, afterwards):
    async with open_bench(folder, patient=False) as bench:
        world = bench.world
        channels = {name: world.add_channel(world.add_guild()) for name in faults}
        shown = defaultdict(list)

        def note(message):
            if is_panel(message):
                shown[int(message["channel_id"])].append(time.perf_counter())

        world.on_shown = note
        await bench.start()
        await asyncio.gather(
            *(
                _game(report, bench, name, faults[name], channel, shown[channel])
                for name, channel in channels.items()
            )
        )
        await afterwards(report, bench)


async def _game(report, bench, name, fault, channel, shown):
    world = bench.world
    table = Table(world, channel, [int(user) for user in new_users(3)], _THINK_SECONDS, shown=shown)
    await table.open()
    suffering = asyncio.create_task(table.suffer(fault))
    id = await table.play()
    assert suffering.cancel(), suffering.exception()

    game = bench.bot.games()[id]
    lots_missed = sum(sale.price != PRICE for sale in game.sales)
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
    if fault is _deleting_bot:
        posts = [one.at for one in own if one.route.startswith("POST")]
        during = max(sum(end - 40 < at < end for at in posts) for end in table.fault_ends)
        report.at_most(f"{name}: posts meanwhile", during, 12)


async def _kept_quiet(report, bench):
    """A few requests can be on their way when the first of them meets a block."""
    blocks = bench.bot.log.count("has blocked this host's address")
    report.at_most("requests sent into a block", bench.world.traffic.count(429) / blocks, 3)


async def _silent_gateway(report, bench):
    """With no game on, so that no deadline makes the bot listen."""
    world = bench.world
    began = time.perf_counter()
    world.gateway.go_silent()
    await until(lambda: world.gateway.resumed, 120)
    report.at_most("a silent gateway is resumed within", time.perf_counter() - began, 15, " s")
