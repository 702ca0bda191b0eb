import socket

import aiohttp
import pytest

from tests.rigs.games import bidding
from tests.rigs.loopback.payloads import BOT, TOKEN
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import until


def one_line(result):
    """The last words of a command that must fail without a trace or the token."""
    status, _, errors = result
    assert status != 0
    assert "Traceback" not in errors
    assert TOKEN not in errors
    return errors.splitlines()[-1]


async def test_a_rejected_token_is_not_tried_again(world, bot):
    bot.settings["DISCORD_TOKEN"] = f"{TOKEN}x"
    result = await bot.command("run")
    assert "Discord rejects DISCORD_TOKEN" in one_line(result)
    assert (result[0], len(world.traffic.log)) == (78, 1)


async def test_an_outage_at_the_start_is_worth_a_restart(world, bot):
    world.traffic.faults.append(Fault("GET /users/@me", 503))
    result = await bot.command("run")
    assert "Cannot reach Discord" in one_line(result)
    assert result[0] == 1


async def test_a_crash_loop_waits_before_it_costs_the_token(world, bot):
    world.sessions_left = 10
    await bot.launch()
    await until(lambda: "started too often" in bot.log)
    assert (await bot.stop(), world.gateway.identified) == (0, 0)


async def test_a_second_bot_a_restore_and_an_import_keep_off_a_live_database(world, bot, seat):
    channel = seat(bot, bidding())
    await bot.start()
    assert (await bot.command("backup", "copy.db"))[0] == 0
    (bot.folder / "all.json").write_text((await bot.command("export", "--full"))[1])
    for words in (["run"], ["restore", "copy.db"], ["import", "all.json"]):
        assert "A running Schimmel has" in one_line(await bot.command(*words))
    assert (await world.slash(1, channel, "bid", amount=3)).public


async def test_the_doctor_passes_a_sound_set_up_and_prints_the_invite_link(world, bot):
    world.add_guild()
    status, out, _ = await bot.command("doctor")
    assert (status, out.splitlines()[-1]) == (0, "All is well.")
    assert f"authorize?client_id={BOT}" in out
    assert TOKEN not in out
    assert not bot.database.exists()


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        ({"content_intent": False}, "Switch on Message Content Intent"),
        ({"permissions": 1024}, "Open the invite link for it again"),
    ],
)
async def test_the_doctor_gives_each_fault_its_remedy(world, bot, fault, remedy):
    world.add_guild()
    vars(world).update(fault)
    status, out, _ = await bot.command("doctor")
    (line,) = [line for line in out.splitlines() if line.startswith("FAULT")]
    assert status == 1
    assert remedy in line


async def test_health_and_metrics(world, bot, seat):
    channel = seat(bot, bidding())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = bot.settings["SCHIMMEL_METRICS_PORT"] = str(taken.getsockname()[1])
        assert "Change SCHIMMEL_METRICS_PORT" in one_line(await bot.command("run"))
    world.traffic.faults.append(Fault("POST /channels", 429))
    await bot.start()
    await world.slash(1, channel, "daily")
    await world.shows(channel, "Lot 1")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        assert await (await session.get("/health")).json() == {"discord": True, "database": True}
        metrics = (await (await session.get("/metrics")).text()).splitlines()
    assert {
        "schimmel_live_tables 1.0",
        "schimmel_rate_limits_total 1.0",
        "schimmel_errors_total 0.0",
        'schimmel_answer_seconds_count{what="daily"} 1.0',
    } <= set(metrics)
