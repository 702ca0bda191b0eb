"""Resident memory, from /proc."""

import asyncio

from benchmarks.bench import new_game, new_users, open_bench, open_floor
from tests.rigs.loopback.world import buttons, text, until

_TABLES, _AT_ONCE = 500, 100


async def memory(report, folder):
    async with open_floor(folder) as floor, open_bench(folder / "idle", patient=False) as idle:
        await asyncio.gather(floor.start(), idle.start())
        for bench in (floor, idle):
            await bench.world.slash(1, bench.channel, "daily")
        base = idle.resident_kb()
        report.ratio("memory, idle", base / 1024, floor.resident_kb() / 1024, 1.6, "MB")

    async with open_bench(folder / "busy") as busy:
        busy.stock(live=[new_game(pace="relaxed", price=20) for _ in range(_TABLES)])
        await busy.start()
        for channel in list(busy.tables) * 2:
            await busy.throw(channel, by_button=True)
        report.at_most("memory for a live table", (busy.resident_kb() - base) / _TABLES, 100, " KB")

    async with open_bench(
        folder / "long", hurry=True, SCHIMMEL_REQUESTS_PER_SECOND="1000"
    ) as bench:
        bench.world.traffic.a_second = 1000
        channels = [bench.world.add_channel() for _ in range(_AT_ONCE)]
        await bench.start()
        sizes = []
        for games in (2000, 1000):  # the first fill the caches
            await asyncio.gather(*(_play(bench.world, c, games // _AT_ONCE) for c in channels))
            await bench.quiet()
            sizes.append(bench.resident_kb() / 1024)
        finished = sum(bool(game.winners) for game in bench.bot.games().values())
        assert finished == 3000, finished
        # The allocator alone moves the figure by a percent or so.
        report.ratio("memory after 3,000 games against 2,000", sizes[1], sizes[0], 1.02, "MB")


async def _play(world, channel, games):
    """Whole games, from /schimmel on, with their pictures."""

    async def press(user, label):
        await until(lambda: label in buttons(world.board(channel)), 120)
        return await world.press(user, channel, label)

    for _ in range(games):
        pair = list(map(int, new_users(2)))
        await world.slash(pair[0], channel, "schimmel", pace="relaxed")
        await press(pair[1], "Join")
        await press(pair[0], "Start")
        for lot in range(5):
            await until(lambda lot=lot: f"Lot {lot + 1} of" in text(world.board(channel)), 120)
            await press(pair[lot % 2], "+5")
            await world.slash(pair[1 - lot % 2], channel, "pass")
        await until(lambda: "Roll" in buttons(world.board(channel)), 120)
        while "Roll" in buttons(board := world.board(channel)):
            pair.reverse()
            await world.press(pair[0], channel, "Roll", board)
            await asyncio.sleep(0.05)
        await asyncio.sleep(1.5)  # for the chart, and the result below it
