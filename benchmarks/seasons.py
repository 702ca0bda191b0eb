"""The season in a large database: its page, the end of a game, and the upgrade."""

import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial
from statistics import median

from benchmarks.answers import WARM_UP, claim, command, in_turn
from benchmarks.bench import new_game, open_bench, open_floor
from benchmarks.large import REGULAR, fill
from schimmel.store import schema
from tests.rigs.games import Play

_ENDINGS = 150


def _at_the_last_throw():
    play = new_game(pace="relaxed", friendly=True)
    while not Play(play.game, play.secret).roll().game.over:
        play.roll()
    return play


async def season(report, folder):
    async with (
        open_floor(folder) as floor,
        open_bench(folder / "small") as small,
        open_bench(folder / "large") as large,
    ):
        for bench, scale in ((small, 1), (large, 10)):
            fill(bench, 5000 * scale, 30_000 * scale, 0)
            bench.stock(live=[_at_the_last_throw() for _ in range(_ENDINGS)])
        _as_format_3(large.bot.database, folder / "old.db")
        await asyncio.gather(floor.start(), small.start(), large.start())

        page = partial(command, large, "leaderboard", "The season", REGULAR, by="season")
        await in_turn(WARM_UP, claim(floor), page)
        base, times = await in_turn(500, claim(floor), page)
        report.ratio("the season's page, with 50,000 games", median(times), median(base), 3)

        async def end_a_game(bench):
            asked = await bench.throw(next(iter(bench.tables)))
            await asyncio.sleep(0.15)  # for its picture
            return asked

        few, many = await in_turn(_ENDINGS, partial(end_a_game, small), partial(end_a_game, large))
        report.ratio("the end of a game, at ten times the history", median(many), median(few), 1.2)

    async with open_bench(folder / "upgraded") as upgraded:
        upgraded.bot.database.parent.mkdir()
        (folder / "old.db").rename(upgraded.bot.database)
        began = time.perf_counter()
        await upgraded.bot.start()
        report.at_most(
            "a start with the upgrade and its copy", time.perf_counter() - began, 30, " s"
        )


def _as_format_3(database, target):
    with closing(sqlite3.connect(target, isolation_level=None)) as old:
        schema.migrate(old, to=3)
        old.execute("ATTACH ? AS new", (str(database),))
        for table in ("servers", "accounts", "ledger", "games", "seats"):
            old.execute(f"INSERT INTO {table} SELECT * FROM new.{table}")
