"""Measures all that docs/performance.md reports, and exits 1 if a target is missed."""

import argparse
import asyncio
import gc
import os
import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from benchmarks import (
    advice,
    answers,
    chatty,
    endurance,
    faults,
    first_night,
    incentives,
    large,
    limits,
    memory,
    players,
    seasons,
    size,
    typing_speed,
)
from benchmarks.report import Report

PARTS = {
    "daily": answers.daily,
    "roll": answers.roll,
    "leaderboard": answers.leaderboard,
    "burst": answers.burst,
    "memory": memory.memory,
    "chatty": chatty.chatty,
    "bids": limits.bids,
    "capacity": size.capacity,
    "fairness": limits.fairness,
    "reads": large.reads,
    "season": seasons.season,
    "import": large.importing,
    "costs": size.costs,
    "event": limits.event,
    "parser": typing_speed.parser,
    "players": players.players,
    "incentives": incentives.incentives,
    "advice": advice.advice,
    "faults": faults.faults,
    "night": first_night.first_night,
    "kills": endurance.kills,
    "simulation": endurance.simulation,
    "events": endurance.events,
}


def main():
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}. Choose from: {', '.join(PARTS)}")
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}"
    )
    gc.set_threshold(200_000, 50, 50)  # or the rig's own pauses would count as the bot's
    report = Report()
    for name in names:
        # Beside the checkout, because /tmp can be in memory, where a synced commit costs nothing.
        with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
            asyncio.run(PARTS[name](report, Path(folder)))
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
