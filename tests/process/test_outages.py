import asyncio
import signal

import pytest

from schimmel.game.actions import Bid
from schimmel.views.icons import UNICODE
from tests.rigs.games import bidding
from tests.rigs.loopback import payloads
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import buttons, until


@pytest.fixture
async def lot(world, bot, seat):
    """A lot on a clock of two seconds, which player 1 leads."""
    bot.settings["LOOPBACK_HURRY"] = "lots"
    channel = seat(bot, bidding("12", pace="quick").do(Bid("1", 3)))
    await bot.start()
    await world.shows(channel, "please bid again")
    return channel


async def test_a_silent_gateway_is_resumed_and_no_lot_is_sold_meanwhile(world, bot, lot):
    world.gateway.go_silent()
    await world.say(2, lot, "9")
    await until(lambda: bot.game().sales)  # by itself, discord.py would take a minute
    assert bot.game().sales[0].price == 9
    assert "hears nothing" in bot.log
    assert (world.gateway.identified, world.gateway.resumed) == (1, 1)


async def test_no_lot_is_sold_while_the_server_is_unavailable(world, bot, lot):
    guild = world.guild_of(lot)
    await world.gateway.dispatch("GUILD_DELETE", {"id": str(guild), "unavailable": True})
    await asyncio.sleep(2.5)
    assert (bot.game().sales, bot.game().over) == ((), False)
    await world.gateway.dispatch(
        "GUILD_CREATE", payloads.guild(guild, world.channels_by_guild()[guild])
    )
    await until(lambda: bot.game().sales)


async def test_in_a_block_nothing_is_sent_or_sold_and_afterwards_the_lot_goes_on(world, bot, lot):
    await until(lambda: len(world.emoji) == len(UNICODE))
    world.traffic.faults.append(Fault("(POST|PATCH) /channels/.*/messages", blocks_for=5))
    await world.say(2, lot, "9")
    await until(lambda: "has blocked" in bot.log)
    sales = bot.game().sales
    unanswered = await world.slash(7, lot, "daily")
    assert (unanswered.took, bot.game().sales) == (None, sales)
    assert 7 not in bot.wallets()

    await until(lambda: len(bot.game().sales) > len(sales))
    assert world.traffic.count(429) == 1
    assert [line for line in bot.log.splitlines() if "blocked" in line][1:] == []


@pytest.mark.parametrize("jump", [signal.SIGUSR1, signal.SIGUSR2])
async def test_a_jump_of_the_hosts_clock_neither_ends_a_game_nor_stalls_it(world, bot, lot, jump):
    bot.send(jump)
    await until(lambda: "clock jumped" in bot.log)
    assert bot.game().sales == ()
    await until(lambda: len(bot.game().sales) == 2)


async def test_the_games_go_on_when_the_message_content_intent_is_taken_away(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
    await bot.start()
    await world.shows(channel, "type a number")
    world.content_intent = False
    await world.gateway.drop(4014)
    await world.shows(channel, "mentioning me")
    assert (await world.press(1, channel, "+5")).public
    assert "may not read chat" in bot.log
    assert await bot.stop() == 0


async def test_a_slow_registration_holds_up_no_game_and_is_not_repeated(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
    world.traffic.faults.append(Fault("PUT /applications", delay=600))
    await bot.start()
    assert (await world.slash(1, channel, "bid", amount=3)).public
    await bot.stop()
    for _ in range(2):
        await bot.start()
        while "</schimmel:" not in str((await world.slash(1, world.add_channel(), "help")).answer):
            await asyncio.sleep(0.05)
        await bot.stop()
    assert (
        sum(one.route.startswith("PUT /app") and one.status == 200 for one in world.traffic.log)
        == 1
    )
    assert all(command["contexts"] for command in world.commands)


@pytest.mark.parametrize("fault", ["502", "kill"])
async def test_a_fault_just_after_making_something_leaves_one_of_each(world, bot, fault):
    channel = world.add_channel()
    for route in ("POST .*/threads", "POST .*/scheduled-events", "POST .*/messages"):
        delay = 0 if fault == "502" else 600
        world.traffic.faults.append(Fault(route, 502, delay, after=True))

    await bot.start()
    await world.slash(1, channel, "event create", name="❄️ Cup", start="in 10 minutes")
    said = world.messages[channel].values()
    call = await until(lambda: next((one for one in said if buttons(one)), None))
    await until(lambda: bot.event().stage == "check_in")
    for user in (1, 2):
        await world.press(user, channel, next(iter(buttons(call))), call)
    await until(lambda: world.threads() and world.listings)
    if fault == "kill":
        await bot.stop(signal.SIGKILL)
        world.nonces.clear()
        await bot.start()
    await until(
        lambda: (posted := bot.event().posted).threads and posted.listing and not posted.outbox
    )
    await until(lambda: len(world.boards(channel)) == 1)
    await world.shows(channel, "Checked in: 2")
    calls = [one for one in world.messages[channel].values() if one["content"]]
    assert (len(world.threads()), len(world.listings), len(calls)) == (1, 1, 1)
    assert "Check in" in buttons(calls[0])
