import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import Mock

import aiohttp
import pytest

from schimmel.cli import application
from schimmel.delivery import emoji
from schimmel.runtime.errors import OperatorError
from schimmel.views.icons import UNICODE
from tests.rigs.games import bidding
from tests.rigs.loopback.payloads import BOT, TOKEN
from tests.rigs.loopback.process import Process
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import text, until

ROOT = Path(__file__).parents[2]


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


async def test_a_block_at_the_start_is_waited_out_in_silence(world, bot):
    world.traffic.block(600)
    await bot.launch()
    await until(lambda: "has blocked this host's address until" in bot.log)
    await asyncio.sleep(1)
    assert (await bot.stop(), len(world.traffic.log)) == (0, 1)
    assert "Check the network" not in bot.log
    assert "<title>" not in bot.log


@pytest.mark.parametrize("logins_before", [0, 1])
async def test_the_bot_starts_when_a_block_has_ended(world, bot, logins_before):
    world.traffic.faults.append(Fault("GET /users/@me", times=logins_before))
    world.traffic.faults.append(Fault("GET /users/@me", blocks_for=1))
    await bot.start()
    assert (world.traffic.count(429), bot.log.count("has blocked")) == (1, 1)


def test_missing_certificates_are_given_their_step():
    unverified = ssl.SSLCertVerificationError()
    unverified.verify_message = "unable to get local issuer certificate"
    with pytest.raises(OperatorError) as raised, application.plain_errors():
        raise aiohttp.ClientConnectorCertificateError(Mock(), unverified)
    assert "local issuer" in str(raised.value)
    assert "open `Install Certificates.command`" in str(raised.value)


def test_systemd_never_waits_more_than_a_minute_to_restart_it():
    unit = (ROOT / "deploy" / "schimmel.service").read_text()
    assert max(map(int, re.findall(r"(?m)^Restart\w*Sec=(\d+)$", unit))) == 60


def test_the_windows_script_waits_before_a_restart_and_leaves_78_to_a_person():
    script = (ROOT / "deploy" / "schimmel.cmd").read_text()
    assert re.search(r"(?s)start\.py.*equ 78 exit /b 78\n.*\nping -n 11 .*\ngoto again", script)


async def test_a_crash_loop_waits_before_it_costs_the_token(world, bot):
    world.sessions_left = 10
    await bot.launch()
    await until(lambda: "started too often" in bot.log)
    assert (await bot.stop(), world.gateway.identified) == (0, 0)


async def test_a_second_bot_a_restore_and_an_import_keep_off_a_live_database(world, bot, seat):
    channel = seat(bot, bidding(pace="relaxed"))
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


async def test_the_self_test_works_beside_a_running_bot_and_cleans_up(world, bot):
    channel = world.add_channel()
    await bot.start()
    await until(lambda: len(world.emoji) == 20)
    status, out, _ = await bot.command("doctor", "--channel", str(channel))
    steps = re.findall(r"(?m)^ok +(.*) \(\d+ ms\)$", out)
    for kind in ("lobby", "bidding", "throwing", "finished"):
        assert {f"{verb} the {kind} board" for verb in ("Post", "Edit", "Delete")} <= set(steps)
    assert {"Post a picture", "Put a tick", "Make a second thread", "List an event"} <= set(steps)
    assert any("<:horse_" in str(request.body) for request in world.traffic.log)
    assert (status, world.traffic.count(429), bot.wallets()) == (0, 0, {})
    assert (world.listings, list(world.channels)) == ({}, [channel])
    assert not any(world.messages.values())


async def test_the_self_test_gives_a_failed_step_its_remedy(world, bot):
    channel = world.add_channel()
    world.emoji += [{"id": "1", "name": emoji.label(name)} for name in UNICODE]
    world.traffic.faults.append(Fault("POST .*/(messages|scheduled-events)", 403, times=9))
    status, out, _ = await bot.command("doctor", "--channel", str(channel))
    faults = [line for line in out.splitlines() if line.startswith("FAULT")]
    assert status == 1
    assert [line.rpartition("the bot ")[2] for line in faults] == [
        "Send Messages there.",
        "Send Messages in Threads.",
        "Create Events.",
    ]


async def test_a_new_database_is_logged_and_is_private(world, bot):
    await bot.start()
    assert "newly created" in bot.log
    modes = {file.stat().st_mode & 0o777 for file in bot.database.parent.glob("*.db-*")}
    assert modes | {bot.database.stat().st_mode & 0o777} == {0o600}


async def test_a_panel_starts_it_from_its_one_file(world, tmp_path):
    """CI runs this again in an environment that has only requirements.txt."""
    panel = Path(os.environ.get("PANEL") or tmp_path / "panel")
    if not panel.exists():
        panel.mkdir()
        shutil.copy(ROOT / "start.py", panel)
    channel, start = world.add_channel(), str(panel / "start.py")
    async with Process(world, tmp_path, hurry=False, module=start, DISCORD_TOKEN="") as bot:
        status, _, errors = await bot.command()
        assert (status, f"Put it in .env, in {panel}" in errors) == (78, True)
        (panel / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
        await bot.start()
        assert "Join" in str((await world.slash(1, channel, "schimmel")).answer)
    assert (panel / "data" / "schimmel.db").exists()


async def test_it_runs_and_stops_with_nowhere_to_log_as_under_pythonw(world, tmp_path):
    pythonw = tmp_path / "pythonw.py"
    pythonw.write_text("import sys; sys.stdout = sys.stderr = None; import schimmel.__main__")
    async with Process(world, tmp_path, module=str(pythonw)) as bot:
        await bot.launch()
        await until(lambda: world.gateway.identified, 60)
        assert await bot.stop() == 0


@pytest.mark.parametrize("old", ["data/schimmel_data", "cogs/schimmel_cogs"])
def test_a_folder_that_is_left_from_an_older_release_gets_one_line(tmp_path, old):
    shutil.copy(ROOT / "start.py", tmp_path)
    (tmp_path / old).parent.mkdir()
    shutil.copytree(ROOT / old, tmp_path / old)
    first_file = tmp_path / old / "__init__.py"
    first_file.write_text(re.sub("__version__.*", "", first_file.read_text()))
    ran = subprocess.run([sys.executable, tmp_path / "start.py"], capture_output=True, text=True)
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, f"The folder {Path(old).name} is not from" in line) == (78, True)


async def test_forget_beside_a_running_bot_takes_someone_out_of_its_live_event(world, bot):
    channel = world.add_channel()
    await bot.start()
    await world.slash(1, channel, "event create", name="Cup", start="in 9 days")
    await world.shows(channel, "Signed up")
    await world.press(7777, channel, "Join")
    await world.shows(channel, "player 7777")
    status, out, _ = await bot.command("forget", "--user", "7777")
    assert (status, out) == (0, "Deleted the data of user 7777. Servers that had some: 1.\n")
    await until(lambda: "player 7777" not in text(world.board(channel)))


def test_the_requirements_are_the_projects_own():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (ROOT / "requirements.txt").read_text().splitlines()[2:] == project["dependencies"]
