"""A large database: no read holds up a game, and an import's memory stays flat."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.bench import new_game, new_users, open_bench, open_floor
from schimmel.events import storage
from schimmel.game.chance import commitment
from schimmel.store import seats, wallets
from schimmel.store.database import writing
from tests.rigs.events import planned
from tests.rigs.games import Play, throwing
from tests.rigs.loopback.world import until
from tests.rigs.stock import store_game

REGULAR = 42  # who has played a thousand of the games


def fill(bench, game_count, wallet_count, servers, guild=None):
    guild = guild or bench.world.guild_of(bench.channel)
    bench.bot.database.parent.mkdir(exist_ok=True)
    with writing(bench.bot.database) as db:
        db.execute("PRAGMA cache_size = -500000")
        people = new_users(wallet_count)
        for user in people:
            wallets.ensure(db, wallets.Owner(guild, user, "player"), 0)
        wallets.grant(db, wallets.Owner(guild, str(REGULAR), "regular"), "grant", 10**5, "", 0)
        # A hundred games, each stored many times with other people: playing them all takes long.
        models = [throwing("0123", str(number), price=5).finish().game for number in range(100)]
        results = [seats.of_game(model) for model in models]
        for number in range(game_count):
            users = [people[(4 * number + seat) % wallet_count] for seat in range(4)]
            users[0] = str(REGULAR) if number < 1000 else users[0]
            model, secret = models[number % 100], f"large {number}"
            players = tuple(replace(one, id=users[int(one.id)]) for one in model.players)
            game = replace(model, players=players, commitment=commitment(secret), secret=secret)
            copied = [
                replace(s, user=users[int(s.user)], game=game.id) for s in results[number % 100]
            ]
            store_game(db, guild, bench.channel, Play(game, secret), results=copied)
        finished = planned().through_the_night(new_users(40)).judged().all_told()
        past = finished.at_the_deadline().all_told().event
        assert past.settled
        for number in range(servers):
            storage.save(db, replace(past, id=str(number), guild=bench.world.add_guild()))


async def reads(report, folder):
    """50,000 games, 300,000 wallets, and an event in each of 2,500 servers."""
    async with open_floor(folder) as floor, open_bench(folder) as ours:
        fill(ours, 50_000, 300_000, 2500)
        fill(ours, 20_000, 20_000, 0, removed := ours.world.add_guild())
        ours.stock(live=[new_game() for _ in range(20)], servers=2)
        await asyncio.gather(floor.start(), ours.start())
        world, channel = ours.world, ours.channel
        elsewhere = [*ours.tables][1]  # in another server

        async def answered(asking, words):
            asked = await asking
            await until(lambda: words in asked.text, 120)

        async def privacy():
            asks = (world.slash(REGULAR, channel, "privacy") for _ in range(5))
            await asyncio.gather(*(answered(ask, "Coin transfers") for ask in asks))

        async def far_pages():
            for user in new_users(10):
                await answered(
                    world.slash(int(user), channel, "leaderboard", page=29_000), "player"
                )

        async def deletion():
            yes = {"type": 2, "style": 4, "label": "Yes", "custom_id": "schimmel:erase"}
            board = world.board(elsewhere) | {"components": [{"type": 1, "components": [yes]}]}
            await answered(world.press(REGULAR, channel, "Yes", board), "is deleted")

        async def removal():
            """Thirty days pass in the database, and the server removes the bot."""
            with closing(sqlite3.connect(ours.bot.database, isolation_level=None)) as db:
                db.execute("UPDATE servers SET removed_at = 0 WHERE guild = ?", (removed,))
                await world.gateway.dispatch("GUILD_DELETE", {"id": str(removed)})
                began = time.perf_counter()
                select = "SELECT 1 FROM servers WHERE guild = ?"
                await until(lambda: not db.execute(select, (removed,)).fetchall(), 600)
            report.note("a server's deletion takes", f"{time.perf_counter() - began:.0f} s")

        async def backup():
            status, _, errors = await ours.bot.command("backup", "copy.db")
            assert status == 0, errors

        for name, work in (
            ("/privacy", privacy),
            ("a far leaderboard page", far_pages),
            ("a person's deletion", deletion),
            ("the deletion of a server with 20,000 games", removal),
            ("a backup", backup),
        ):
            busy, base, times = asyncio.create_task(work()), [], []
            while not busy.done():
                base.append(1000 * (await floor.world.slash(1, floor.channel, "daily")).took)
                times.append(1000 * (await world.slash(7, elsewhere, "balance")).took)
                await asyncio.sleep(0.004)
            busy.result()
            report.ratio(f"/balance during {name}", median(times), median(base), 3)
            report.at_most(f"the slowest of {len(times)}", max(times), 100, " ms")


async def importing(report, folder):
    peaks = []
    for count in (4000, 16_000):
        async with (
            open_bench(folder / f"{count}") as source,
            open_bench(folder / f"to-{count}") as to,
        ):
            fill(source, count, 4 * count, 0)
            _, exported, _ = await source.bot.command("export", "--full")
            (to.bot.folder / "all.json").write_text(exported)
            size, began = len(exported) / 1e6, time.perf_counter()
            peaks.append(await _peak_mb(to.bot, "import", "all.json"))
            what = f"importing {size:.0f} MB, in {time.perf_counter() - began:.0f} s"
            report.at_most(what, peaks[-1], 300, " MB")
    report.ratio("four times the export", peaks[1], peaks[0], 1.2, "MB")


async def _peak_mb(bot, *words):
    child, peak = await bot.spawn(*words, stderr=None), 0
    while child.returncode is None:
        with suppress(OSError, IndexError):
            status = Path(f"/proc/{child.pid}/status").read_text()
            peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
        await asyncio.sleep(0.05)
    assert child.returncode == 0
    return peak
