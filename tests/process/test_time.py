"""The host's calendar is wrong, and the loopback Discord's is right."""

import re
import signal
import time

import pytest

from schimmel.store import servers
from schimmel.store.database import writing
from tests.rigs.games import bidding
from tests.rigs.loopback.launch import YEAR
from tests.rigs.loopback.world import text, until

REMOVED = 5 << 22


def countdown(world, channel):
    return int(re.search(r"<t:(\d+):R>", text(world.board(channel)))[1]) - time.time()


@pytest.mark.parametrize(("ahead", "words"), [(-40, "behind"), (YEAR, "ahead of")])
async def test_countdowns_follow_discord_and_the_operator_is_told(world, bot, ahead, words):
    bot.settings["LOOPBACK_CLOCK_AHEAD"] = str(ahead)
    channel = world.add_channel()
    await bot.start()
    await world.slash(1, channel, "schimmel")
    assert 170 < countdown(world, channel) < 183
    assert bot.log.count(f"{words} Discord's") == 1
    _, findings, _ = await bot.command("doctor")
    assert findings.count(f"{words} Discord's") == 1


@pytest.mark.parametrize("when", ["at the start", "by a jump"])
async def test_a_host_that_is_a_year_ahead_gives_nothing_up(world, bot, seat, when):
    channel = seat(bot, bidding(pace="relaxed"))
    with writing(bot.database) as db:
        servers.ensure(db, REMOVED)
        servers.set_removal_time(db, REMOVED, time.time())
    await bot.start()
    await world.slash(1, world.add_channel(), "event create", name="Cup", start="in 9 days")
    if when == "by a jump":
        bot.send(signal.SIGUSR1)
        await until(lambda: "ahead of Discord's" in bot.log)
        await world.gateway.invalidate()
        await until(lambda: bot.log.count("is ready") == 2)
    else:
        await bot.stop()
        bot.settings["LOOPBACK_CLOCK_AHEAD"] = str(YEAR)
        await bot.start()
    assert (await world.slash(1, channel, "bid", amount=3)).public
    assert abs(bot.game().moved_at - time.time()) < 10
    assert bot.event().stage == "sign_up"
    _, _, errors = await bot.command("export", "--guild", str(REMOVED))
    assert "holds nothing" not in errors
