"""How the bot lives within Discord's rate limits."""

import asyncio
import time

from benchmarks.bench import new_game, new_users, open_bench
from schimmel.store import schema
from tests.rigs.games import bidding
from tests.rigs.loopback.world import buttons, text, until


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
