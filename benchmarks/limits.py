"""How the bot lives within Discord's rate limits."""

import asyncio
import time

from benchmarks.bench import new_game, new_users, open_bench
from schimmel.game.actions import AddComputer, Start
from schimmel.store.database import writing
from tests.rigs.games import bidding, in_lobby
from tests.rigs.loopback.night import open_check_in_early
from tests.rigs.loopback.world import buttons, text, until
from tests.rigs.stock import store_game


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
    """1,000 are interested, 200 check in within half a minute, and the organiser starts at once."""
    async with open_bench(folder, patient=False) as bench:
        await bench.start()
        world, channel = bench.world, bench.channel
        await world.slash(1, channel, "event create", name="Cup", start="in 2 days")
        await until(lambda: bench.bot.event().posted.listing)
        guests = new_users(1000)
        world.interested = set(map(int, guests))
        await open_check_in_early(world, channel, 1)
        await until(lambda: "Check in" in buttons(world.board(channel)))
        for user in guests[::5]:
            assert "checked in" in (await world.press(int(user), channel, "Check in")).text
            await asyncio.sleep(0.05)

        def playing():
            threads = [id for id, one in world.channels.items() if one["type"] == 11]
            return sum("Lot " in text(world.board(thread)) for thread in threads)

        began = time.perf_counter()
        await world.slash(1, channel, "event start")
        await until(playing, 300)
        first = time.perf_counter() - began
        report.at_most("1,000 sign-ups, 200 check-ins: the first table", first, 5, " s")
        await until(lambda: playing() == 40, 300)
        report.note("the fortieth", f"{time.perf_counter() - began:.0f} s")
        await until(lambda: not bench.bot.event().posted.outbox, 60)
        called = sum(1 for user in guests if world.pings[int(user)])
        report.check("all are called", called == 1000, f"{called} of 1,000")
        report.at_most("answers of 429", world.traffic.count(429), 0)


async def fairness(report, folder):
    """One server's 200 tables each have a person and three computers, who bid without pause."""
    async with open_bench(folder) as bench:
        bench.stock(live=[_with_computers(*new_users(1)) for _ in range(200)])
        world, quiet = bench.world, new_game(bidding, stake=100)
        channel = world.add_channel(world.add_guild())
        with writing(bench.bot.database) as db:
            store_game(db, world.guild_of(channel), channel, quiet)
        await bench.bot.start()
        await world.shows(channel, "Lot 1")
        world.traffic.log.clear()
        began, lags = time.perf_counter(), []
        for amount in range(1, 7):
            await asyncio.sleep(1.5)
            said = time.perf_counter()
            await world.say(int(quiet.game.players[amount % 4].id), channel, str(amount))
            await world.shows(channel, f"bids {amount}")
            lags.append(time.perf_counter() - said)
        rate = len(world.traffic.log) / (time.perf_counter() - began)
        report.check(
            "the busy server takes all that it can", rate > 38, f"{rate:.0f} requests a second"
        )
        report.at_most("the slowest bid in another server", max(lags), 1, " s")
        report.at_most("answers of 429", world.traffic.count(429), 0)


def _with_computers(host):
    return in_lobby([host], host).do(*[AddComputer(host)] * 3, Start(host)).show()
