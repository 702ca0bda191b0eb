"""A staked game and a night for 20, on the real clocks: as Discord is, and with slow answers."""

import asyncio
import time

from benchmarks.bench import new_users, open_bench
from tests.rigs.loopback.night import PRICE, Typists, play_at_every_table, seat_guests
from tests.rigs.loopback.world import text, until

_THINK_SECONDS = 1
_PRIZE = 100
_PATIENCE_SECONDS = 1500


async def first_night(report, folder):
    await asyncio.gather(
        _both(report, folder / "prompt", "answered at once", late_by=0),
        _both(report, folder / "slow", "answered 6 s late", late_by=6),
    )


async def _both(report, folder, name, late_by):
    async with open_bench(folder, patient=False) as bench:
        world = bench.world
        world.traffic.answers_late_by = late_by
        hall = world.add_channel()
        await bench.bot.start()
        await asyncio.gather(_game(report, bench, name), _night(report, bench, name, hall))
        report.at_most(f"{name}: answers of 429", world.traffic.count(429), 0)
        warnings = [line for line in bench.bot.log.splitlines() if " INFO " not in line]
        report.check(f"{name}: the log is quiet", not warnings, warnings or "no warning")


async def _game(report, bench, name):
    table = Typists(bench.world, bench.channel, list(map(int, new_users(3))), _THINK_SECONDS)
    began = time.perf_counter()
    await table.open()
    id = await table.play()
    game = bench.bot.games()[id]
    wallets = bench.bot.wallets()
    is_paid = [wallets[player] - 200 for player in table.players] == list(game.purses)
    report.check(
        f"{name}: a staked game is played and paid, with no lot or turn missed",
        is_paid and _missed_lots([game]) == 0 and len(game.throws) == table.rolls,
        f"in {time.perf_counter() - began:.0f} s",
    )


async def _night(report, bench, name, channel):
    world = bench.world
    guests = list(map(int, new_users(20)))
    await seat_guests(world, channel, guests, _PATIENCE_SECONDS, rounds=1, prize=_PRIZE)
    began = time.perf_counter()
    playing = asyncio.create_task(play_at_every_table(world, _THINK_SECONDS))
    await until(lambda: sum(bool(world.board(int(one["id"]))) for one in world.threads()) >= 4, 60)
    report.at_most(f"{name}: all 20 guests have a table", time.perf_counter() - began, 15, " s")

    def podiums():
        return [one for one in world.messages[channel].values() if one["attachments"]]

    await until(podiums, _PATIENCE_SECONDS)
    assert playing.cancel(), playing.exception()
    games = [game for game in bench.bot.games().values() if game.refereed]
    prizes = [balance - 250 for user, balance in bench.bot.wallets().items() if user in guests]
    (podium,) = podiums()
    report.check(
        f"{name}: a night for 20 ends with its winner named and paid, and no lot missed",
        "🥇" in text(podium)
        and prizes == [_PRIZE]
        and all(game.ending is None for game in games)
        and _missed_lots(games) == 0,
        f"{len(games)} games in {len(world.threads())} threads, "
        f"in {time.perf_counter() - began:.0f} s",
    )


def _missed_lots(games):
    return sum(sale.price != PRICE for game in games for sale in game.sales)
