"""A bot under measurement, with a loopback Discord of its own."""

import asyncio
import itertools
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from schimmel.store import wallets
from schimmel.store.database import writing
from tests.rigs.games import throwing
from tests.rigs.loopback.process import Process
from tests.rigs.loopback.world import World, open_world, until
from tests.rigs.stock import store_game

_secrets = map(str, itertools.count())
_users = itertools.count(10**17)


def new_users(count):
    return [str(next(_users)) for _ in range(count)]


def new_game(start=throwing, seats=4, **options):
    return start(new_users(seats), next(_secrets), **options)


@dataclass
class Bench:
    world: World
    bot: Process
    channel: int
    tables: dict = field(default_factory=dict)  # a `Play` for each channel, kept in step

    def stock(self, wallet_count=0, finished=0, live=(), servers=1):
        rng, guild = Random(1), self.world.guild_of(self.channel)
        self.bot.database.parent.mkdir(exist_ok=True)
        with writing(self.bot.database) as db:
            for user in new_users(wallet_count):
                owner, gain = wallets.Owner(guild, user, "player"), round(rng.expovariate(1 / 400))
                wallets.grant(db, owner, f"grant:{user}", gain + 1, "", 0)
            for _ in range(finished):
                store_game(db, guild, self.channel, new_game().finish())
            guilds = [guild, *(self.world.add_guild() for _ in range(servers - 1))]
            for play, home in zip(live, itertools.cycle(guilds)):
                self.tables[channel := self.world.add_channel(home)] = play
                store_game(db, home, channel, play)

    async def start(self):
        await self.bot.start()
        await until(lambda: all(map(self.world.board, self.tables)), 120)
        await self.quiet()

    async def quiet(self, seconds=1.5):
        log = self.world.traffic.log
        await until(lambda: time.perf_counter() - log[-1].at > seconds, 240)
        await asyncio.sleep(0.1)

    async def throw(self, channel, by_button=False):
        play = self.tables[channel]
        user = int(play.game.players[play.game.turn].id)
        if by_button:
            asked = await self.world.press(user, channel, "Roll")
        else:
            asked = await self.world.slash(user, channel, "roll")
        if asked.took is None:
            raise TimeoutError("no answer within 3 s")
        assert asked.public, asked.text
        if play.roll().game.over:
            del self.tables[channel]
        return asked

    def cpu_ms(self):
        """All threads, in the scheduler's own nanoseconds."""
        threads = Path(f"/proc/{self.bot.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def resident_kb(self):
        status = Path(f"/proc/{self.bot.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0])


@asynccontextmanager
async def open_bench(folder, module="schimmel", hurry=False, patient=True, **settings):
    # The daily copy would start a minute in, and land in some measurements but not in others.
    usual = {"SCHIMMEL_BACKUPS": "0", "LOOPBACK_PATIENT": "1" * patient}
    async with (
        open_world() as world,
        Process(world, folder, hurry, module, **usual | settings) as bot,
    ):
        yield Bench(world, bot, world.add_channel())
        assert "Traceback" not in bot.log, bot.log


def open_floor(folder):
    return open_bench(folder / "floor", "benchmarks.floor", patient=False)
