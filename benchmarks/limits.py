"""How the bot lives within Discord's rate limits."""

import asyncio
import time
from random import Random
from statistics import quantiles

from benchmarks.bench import new_game, new_users, open_bench
from schimmel.store import schema
from tests.rigs.games import bidding
from tests.rigs.loopback.crowd import progress_shown
from tests.rigs.loopback.world import buttons, text, until

_A_THROW = 4  # seconds


async def requests(report, folder):
    """Slowly enough that no two throws share an edit."""

    async def play(channel, by_button):
        throws = 0
        while channel in bench.tables:
            await bench.throw(channel, by_button)
            await asyncio.sleep(1.5)
            throws += 1
        return throws

    for name, by_button in (("/roll", False), ("the button", True)):
        async with open_bench(folder / str(by_button)) as bench:
            bench.stock(live=[new_game() for _ in range(20)])
            await bench.start()
            log = bench.world.traffic.log
            log.clear()
            throws = await asyncio.gather(*(play(one, by_button) for one in list(bench.tables)))
            limited = sum(request.limited for request in log)
            report.at_most(f"rate-limited requests for a throw by {name}", limited / sum(throws), 1)


async def bids(report, folder):
    async with open_bench(folder) as bench:
        bench.stock(live=[new_game(bidding)])
        await bench.start()
        world, ((channel, play),) = bench.world, bench.tables.items()
        for amount in range(1, 31):
            await asyncio.sleep(5 / 30)
            await world.say(int(play.game.players[amount % 4].id), channel, str(amount))
        last = time.perf_counter()
        await world.shows(channel, "bids 30")
        report.at_most("30 bids in 5 s, the board right after", time.perf_counter() - last, 2, " s")
        counted = [offer.amount for offer in bench.bot.game().lot.offers]
        report.check("counted in order", counted == list(range(1, 31)), f"{len(counted)} of 30")
        report.at_most("answers of 429", world.traffic.count(429), 0)


async def capacity(report, folder):
    """A table is carried while 95% of its moves reach the board within 2 s."""
    for by_button, counts in ((False, (100, 150, 200)), (True, (1000,))):
        for count in counts:
            async with open_bench(folder / f"{by_button}-{count}") as bench:
                bench.stock(live=[new_game(pace="relaxed", price=20) for _ in range(count)])
                await bench.start()
                lag = quantiles(await _board_lags(bench, by_button), n=20)[-1]
                report.check(
                    f"{count} tables, a throw by {'button' if by_button else '/roll'} every 4 s",
                    bench.world.traffic.count(429) == 0,
                    f"95% on the board in {lag:.2f} s; 429s: {bench.world.traffic.count(429)}",
                )
    for count in (50, 75, 100, 150):
        async with open_bench(folder / f"auction-{count}") as bench:
            bench.stock(live=[new_game(bidding, pace="relaxed") for _ in range(count)])
            await bench.start()
            lags = await _board_lags(bench, by_button=None)
            report.check(
                f"{count} tables, a bid in chat every 4 s",
                bench.world.traffic.count(429) == 0,
                f"95% on the board in {quantiles(lags, n=20)[-1]:.2f} s; "
                f"{len(bench.world.reacted) / len(lags):.0%} got a reaction; "
                f"429s: {bench.world.traffic.count(429)}",
            )


async def _board_lags(bench, by_button):
    """Eight moves at each table: throws, or bids if `by_button` is None."""
    world, rng, waiting, lags = bench.world, Random(1), {}, []

    def shown(message):
        game, progress = progress_shown(message)
        while waiting.get(game) and waiting[game][0][0] <= progress:
            lags.append(time.perf_counter() - waiting[game].pop(0)[1])

    async def play(channel, game):
        for number in range(1, 9):
            await asyncio.sleep(
                rng.uniform(0.5, 1.5) * _A_THROW if number > 1 else rng.uniform(0, 4)
            )
            progress = (1, 0, number) if by_button is None else (2, number)
            waiting.setdefault(game.id, []).append((progress, time.perf_counter()))
            if by_button is None:
                await world.say(int(game.players[number % 4].id), channel, str(number))
            else:
                await bench.throw(channel, by_button)

    world.on_shown = shown
    await asyncio.gather(*(play(channel, one.game) for channel, one in bench.tables.items()))
    await until(lambda: not any(waiting.values()), 60)
    return lags


async def event(report, folder):
    """Everyone comes during the shortest check-in that the bot allows: two minutes."""
    async with open_bench(folder) as bench:
        await bench.start()
        world, channel = bench.world, bench.channel
        await world.slash(1, channel, "event create", name="Cup", start="now")
        begins = time.perf_counter() + 120
        await until(lambda: "Check in" in buttons(world.board(channel)))
        for user in new_users(200):
            assert "checked in" in (await world.press(int(user), channel, "Check in")).text
            await asyncio.sleep(0.15)

        def playing():
            threads = [id for id, one in world.channels.items() if one["type"] == 11]
            return sum("Lot 1 of 5" in text(world.board(thread)) for thread in threads) == 40

        await until(playing, 300)
        took = time.perf_counter() - begins
        with schema.reading(bench.bot.database) as db:
            assert db.execute("SELECT count(*) FROM games").fetchone() == (40,)
        report.at_most("200 players seated and bidding, after the start", took, 20, " s")
        await asyncio.sleep(30)
        report.at_most("answers of 429, to the second lot", world.traffic.count(429), 0)
