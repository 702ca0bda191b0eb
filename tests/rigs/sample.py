"""Makes the newest format's sample database, export and description. Older ones never change.

python -m tests.rigs.sample
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from schimmel import __version__
from schimmel.store import backups, schema
from schimmel.upkeep import json_stream
from schimmel.upkeep.export import export
from tests.rigs import stored_format
from tests.rigs.club import open_club
from tests.rigs.tournament import everyone

SAMPLES = Path(__file__).parents[1] / "store" / "samples"


async def fill(club):
    first, second, _ = club.players
    await club.slash(club.owner, "settings", timezone="Asia/Jerusalem", daily=70)
    await club.slash(first, "daily")
    await club.slash(club.owner, "help")
    await club.press(club.owner, "Call me")
    await club.auction()
    await club.wait(25)
    for lot in range(4):
        await club.sell(club.players[lot % 3], 8)
    await club.finish()

    lobby, auction, throws = map(club.guild.create_text_channel, ("lobby", "auction", "throws"))
    await club.wait()
    await club.throws(channel=throws, rules="victorian", pace="relaxed", stake=20, ante=1)
    for _ in range(3):
        await club.slash(club.thrower(channel=throws), "roll", throws)
    await club.lobby([first], lobby)
    await club.press(first, "Add computer", lobby)
    await club.auction(channel=auction)
    await club.sell(second, 12, channel=auction)
    await club.say(first, "7", auction)

    await club.slash(club.owner, "event create", name="גביע", start="in 5 minutes", prize=99)
    await everyone(club, "Check in", club.players)
    await club.slash(club.owner, "event start")
    for member in club.members("erased", "idle"):
        await club.slash(member, "daily")
        if member.name == "erased":
            await club.slash(member, "privacy")
            await club.press(member, "Delete my data")
            await club.press(member, "Yes, delete it all")


async def main():
    target = SAMPLES / f"format-{schema.latest()}.db"
    if target.exists():
        sys.exit(f"{target.name} exists. A released format keeps its sample as it is.")
    described = SAMPLES / f"release-{__version__}.txt"
    if described.exists():
        sys.exit(f"{described.name} exists. A new format needs a new version.")
    described.write_text(stored_format.description())
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder, "sample.db")) as club:
            await fill(club)
            backups.copy(club.bot.database.path, target)
            with schema.reading(target) as db, target.with_suffix(".json").open("w") as file:
                json_stream.write(export(db, None, full=True), file)


if __name__ == "__main__":
    asyncio.run(main())
