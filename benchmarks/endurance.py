"""The long runs of the simulation and of the kill test."""

import logging
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.rigs.event_simulation import EVENTS, simulate_events
from tests.rigs.loopback.crowd import Crowd
from tests.rigs.loopback.process import Process
from tests.rigs.loopback.world import open_world
from tests.rigs.simulation import GAMES, simulate


async def simulation(report, folder):
    """A broken invariant ends the run with its seed."""
    with ProcessPoolExecutor(initializer=logging.disable) as pool:
        tally = sum(pool.map(simulate, range(10_000 // GAMES)), Counter())
    report.check(
        "simulated games, with every check passed",
        tally["finished"] >= 10_000,
        f"{tally['finished']} finished and {tally['cancelled']} called off, with "
        f"{tally['restarts']} crashes and {tally['refused: storage']} failed commits",
    )


async def events(report, folder):
    """A broken invariant ends the run with its seed."""
    with ProcessPoolExecutor(initializer=logging.disable) as pool:
        tally = sum(pool.map(simulate_events, range(1000 // EVENTS)), Counter())
    ended = tally["events finished"], tally["events cancelled"]
    report.check(
        "simulated events, with every check passed",
        sum(ended) >= 1000,
        f"{ended[0]} finished and {ended[1]} not, with {tally['restarts']} crashes, "
        f"{tally['outages']} outages, {tally['jumps']} clock jumps, {tally['failed requests']} "
        f"failed and {tally['half-done requests']} half-done requests",
    )
    share = ended[0] / sum(ended)
    report.check("played to the end", share > 0.5, f"{share:.0%} (over 50%)")


async def kills(report, folder):
    """A lost move or coin ends the run."""
    async with open_world() as world, Process(world, folder) as bot:
        crowd = Crowd(world, tables=10, seed=1)
        for _ in range(100):
            await crowd.play_and_kill(bot, seconds=3)
            crowd.check(bot)
        finished = sum(bool(game.winners) for game in bot.games().values())
        report.check(
            "100 kills, with nothing lost",
            finished > 0 and "Traceback" not in bot.log,
            f"{crowd.moves} acknowledged moves, {finished} finished games",
        )
