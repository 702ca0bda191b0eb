"""How far one bot goes: in tables under Discord's limits, and in servers on one machine."""

import asyncio
import time
from random import Random
from statistics import quantiles

from benchmarks.answers import WARM_UP, claim
from benchmarks.bench import new_game, open_bench, open_floor
from tests.rigs.games import bidding, throwing
from tests.rigs.loopback.crowd import progress_shown
from tests.rigs.loopback.world import until

_A_MOVE = 4  # seconds
_MOST_THROWING_TABLES = 1000
_FLOOR_COMMANDS_A_THROW = 4  # the CPU that a throw and its chat may take


async def capacity(report, folder):
    """The tables are spread over 50 servers, and two lines of chat follow each move."""
    await _carry(report, folder / "bids", "chat bids", 150)
    await _carry(report, folder / "more bids", "chat bids", 200, is_a_target=False)
    # Bids are bound by Discord's limit, but throws by the CPU. So the floor says how many.
    floor_ms = await _cpu_of_the_floor(folder)
    report.note("the floor's CPU for a command", f"{floor_ms:.2f} ms")
    throws_a_second = 1000 / (floor_ms * _FLOOR_COMMANDS_A_THROW)
    count = min(_MOST_THROWING_TABLES, round(throws_a_second * _A_MOVE))
    await _carry(report, folder / "command", "/roll", count)
    await _carry(report, folder / "button", "the Roll button", count)


async def _cpu_of_the_floor(folder, commands=15_000):
    """In milliseconds for each command, when one follows another without a pause.

    It takes about as long as a load does: over a few seconds, a shared host varies by a quarter.
    """
    async with open_floor(folder) as floor:
        await floor.start()
        for _ in range(WARM_UP):
            await claim(floor)()
        before = floor.cpu_ms()
        for _ in range(commands):
            await claim(floor)()
        return (floor.cpu_ms() - before) / commands


async def _carry(report, folder, how, count, is_a_target=True):
    start = bidding if how == "chat bids" else throwing
    async with open_bench(folder) as bench:
        bench.stock(live=[new_game(start) for _ in range(count)], servers=50)
        await bench.start()
        before = bench.cpu_ms()
        what = f"{count} tables moving by {how}, 95% on the board within"
        try:
            lags = await _board_lags(bench, how)
        except ExceptionGroup as failures:
            report.check(what, met=False, detail=repr(failures.exceptions[0]))
            return
        lag = quantiles(lags, n=20)[-1]
        if is_a_target:
            report.at_most(what, lag, 1, " s")
        else:
            report.note(what, f"{lag:.2f} s")
        report.note(
            "CPU for a move and its chat", f"{(bench.cpu_ms() - before) / len(lags):.1f} ms"
        )
        report.at_most("answers of 429", bench.world.traffic.count(429), 0)


async def _board_lags(bench, how):
    """Up to eight moves at each table, and how long each took to show on its board."""
    world, rng, waiting, lags = bench.world, Random(1), {}, []

    def shown(message):
        game, progress = progress_shown(message)
        while waiting.get(game) and waiting[game][0][0] <= progress:
            lags.append(time.perf_counter() - waiting[game].pop(0)[1])

    async def play(channel, game):
        await asyncio.sleep(rng.uniform(0, _A_MOVE))
        for number in range(1, 9):
            if channel not in bench.tables:
                return
            progress = (1, 0, number) if game.in_auction else (2, number)
            waiting.setdefault(game.id, []).append((progress, time.perf_counter()))
            if game.in_auction:
                await world.say(int(game.players[number % 4].id), channel, str(number))
            else:
                await bench.throw(channel, by_button=how != "/roll")
            pause = rng.uniform(0.5, 1.5) * _A_MOVE
            for _ in range(2):
                await asyncio.sleep(pause / 3)
                await world.say(1, channel, "just chatting")
            await asyncio.sleep(pause / 3)

    world.on_shown = shown
    async with asyncio.TaskGroup() as tables:
        for channel, one in bench.tables.items():
            tables.create_task(play(channel, one.game))
    await until(lambda: not any(waiting.values()), 60)
    return lags


async def costs(report, folder):
    """What a server, a line of ordinary chat, a throw and a stored game each cost."""
    async with open_bench(folder / "one") as one, open_bench(folder / "many") as many:
        for _ in range(1000):
            guild = many.world.add_guild()
            for _ in range(30):
                many.world.add_channel(guild)
        await asyncio.gather(one.start(), many.start())
        extra = (many.resident_kb() - one.resident_kb()) / 1000
        report.note("memory for a server with 30 channels", f"{extra:.0f} KB")

    async with open_bench(folder / "busy") as bench:
        bench.stock(finished=1000)
        report.note("disk for a game", f"{bench.bot.database.stat().st_size / 1000 / 1024:.1f} KB")
        bench.stock(live=[new_game(pace="relaxed", price=20) for _ in range(200)])
        await bench.start()
        before = bench.cpu_ms()
        for channel in list(bench.tables) * 5:
            await bench.throw(channel, by_button=True)
        report.note("CPU for a throw by the button", f"{(bench.cpu_ms() - before) / 1000:.1f} ms")
        before = bench.cpu_ms()
        for _ in range(10_000):
            await bench.world.say(1, bench.channel, "just chatting")
        await bench.world.slash(1, bench.channel, "balance")
        report.note("CPU for a line of chat", f"{(bench.cpu_ms() - before) / 10_000:.2f} ms")
