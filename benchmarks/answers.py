"""Time to acknowledge. The bots being compared run at once, and are asked in turn."""

import asyncio
from functools import partial
from statistics import median, quantiles

from benchmarks.bench import new_game, new_users, open_bench, open_floor

WARM_UP = 100


async def in_turn(count, *askers):
    """The times of each, in milliseconds. A pause lets one's after-work end before the next."""
    times = [[] for _ in askers]
    for _ in range(count):
        for taken, ask in zip(times, askers, strict=True):
            taken.append(1000 * (await ask()).took)
            await asyncio.sleep(0.008)
    return times


async def command(bench, name, expected, user=None, **options):
    asked = await bench.world.slash(user or int(*new_users(1)), bench.channel, name, **options)
    assert expected in asked.text, asked.text
    return asked


def claim(floor):
    return partial(command, floor, "daily", "Paid")


async def daily(report, folder):
    """Each claim is by a new player, so it also opens a wallet."""
    async with open_floor(folder) as floor, open_bench(folder) as ours:
        ours.stock(wallet_count=1000)
        await asyncio.gather(floor.start(), ours.start())
        askers = claim(floor), partial(command, ours, "daily", "now holds")
        await in_turn(WARM_UP, *askers)
        before = floor.cpu_ms(), ours.cpu_ms()
        base, times = await in_turn(1000, *askers)
        report.ratio("/daily, median time", median(times), median(base), 1.3)
        cpu = (ours.cpu_ms() - before[1]) / 1000, (floor.cpu_ms() - before[0]) / 1000
        report.ratio("/daily, CPU", *cpu, 2)


async def roll(report, folder):
    def thrower(bench):
        async def throw():
            channel = next(iter(bench.tables))
            bench.tables[channel] = bench.tables.pop(channel)  # to the back of the queue
            return await bench.throw(channel)

        return throw

    async with (
        open_floor(folder) as floor,
        open_bench(folder / "small") as small,
        open_bench(folder / "large") as large,
    ):
        for bench, scale in ((small, 1), (large, 10)):
            live = [new_game(pace="relaxed", price=20) for _ in range(200)]
            bench.stock(6000 * scale, 1000 * scale, live)
        await asyncio.gather(floor.start(), small.start(), large.start())
        askers = claim(floor), thrower(small), thrower(large)
        await in_turn(WARM_UP, *askers)
        base, few, many = await in_turn(1000, *askers)
        report.ratio("/roll with 200 live tables, median time", median(few), median(base), 1.6)
        report.ratio("the same with ten times the data", median(many), median(few), 1.2)


async def leaderboard(report, folder):
    async with open_floor(folder) as floor, open_bench(folder) as ours:
        ours.stock(wallet_count=100_000)
        await asyncio.gather(floor.start(), ours.start())
        await command(ours, "balance", "250", user=1)  # near the bottom, the slowest to place
        askers = claim(floor), partial(command, ours, "leaderboard", "Your place", user=1)
        await in_turn(WARM_UP, *askers)
        base, times = await in_turn(500, *askers)
        report.ratio("/leaderboard with 100,000 wallets", median(times), median(base), 3)


async def burst(report, folder):
    """The tables are near their end, so that many of the throws call for a picture."""
    async with open_bench(folder) as ours:
        ours.stock(live=[new_game(pace="relaxed", price=1) for _ in range(500)])
        await ours.start()
        answers = await asyncio.gather(*map(ours.throw, list(ours.tables)))
        last = max(asked.sent + asked.took for asked in answers) - answers[0].sent
        report.at_most("500 throws at once, the last answer", last, 3, " s")
        await ours.quiet()
        report.at_most("answers of 429 as their boards catch up", ours.world.traffic.count(429), 0)

        times = [1000 * (await ours.throw(channel)).took for channel in list(ours.tables)[:300]]
        report.note(
            "throws while pictures are drawn",
            f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms",
        )
