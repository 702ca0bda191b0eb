import asyncio
import logging
import signal
import sys
from pathlib import Path

import discord
import pytest

from schimmel import __version__
from schimmel.runtime.shards import Shards
from tests.rigs.loopback.payloads import TOKEN
from tests.rigs.loopback.traffic import Fault

pytestmark = pytest.mark.usefixtures("token")


def test_the_settings_reach_the_bot(schimmel, gateway, monkeypatch):
    monkeypatch.setenv("SCHIMMEL_BACKUPS", "3")
    monkeypatch.setenv("SCHIMMEL_REQUESTS_PER_SECOND", "70")
    monkeypatch.setenv("SCHIMMEL_SHARD_COUNT", "2")
    assert schimmel("run").status == 0
    (setup,) = gateway.setups
    assert setup.reads_chat
    assert setup.daily_copies == 3
    assert setup.requests_a_second == 70
    assert setup.shards == Shards(2, range(2))


def test_a_rejected_token_needs_the_operator(schimmel, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f"{TOKEN}x")
    result = schimmel("run")
    assert "Discord rejects DISCORD_TOKEN" in result.errors
    assert result.status == 78


def test_an_outage_is_worth_a_restart(schimmel, world):
    world.traffic.faults.append(Fault("GET /users/@me", 503))
    result = schimmel("run")
    assert "Cannot reach Discord" in result.errors
    assert result.status == 1


def test_only_the_first_start_calls_the_database_new(schimmel, caplog):
    schimmel("run")
    schimmel("run")
    assert caplog.text.count("Database: ") == 2
    assert caplog.text.count("newly created") == 1
    assert "backups" not in caplog.text


def test_the_log_and_the_doctor_name_the_release(schimmel, caplog):
    schimmel("run")
    assert f"Schimmel {__version__}" in caplog.messages
    assert schimmel("doctor", "--offline").out.startswith(f"Schimmel {__version__}\n")


@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o640, 0o640)])
def test_the_bot_shuts_others_out_of_an_env_file_that_all_can_read(schimmel, before, after):
    settings = Path(".env")
    settings.touch()
    settings.chmod(before)
    schimmel("run")
    assert settings.stat().st_mode & 0o777 == after


def test_without_the_intent_the_bot_runs_and_says_how_to_bid(schimmel, world, gateway, caplog):
    world.content_intent = False
    schimmel("run")
    assert [setup.reads_chat for setup in gateway.setups] == [False]
    assert "bids need buttons" in caplog.text


def test_if_the_gateway_refuses_the_intent_the_bot_connects_without_it(schimmel, gateway):
    async def refuse_the_intent(bot):
        if bot.setup.reads_chat:
            raise discord.PrivilegedIntentsRequired(shard_id=0)

    gateway.while_connected = refuse_the_intent
    schimmel("run")
    assert [setup.reads_chat for setup in gateway.setups] == [True, False]


@pytest.mark.parametrize(("sessions_left", "hours_waited"), [(50, 1), (51, 0)])
def test_a_crash_loop_waits_for_new_sessions(
    schimmel, world, monkeypatch, sessions_left, hours_waited
):
    waits = []
    real_sleep = asyncio.sleep

    async def sleep(seconds):
        waits.append(seconds)
        await real_sleep(0)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    world.sessions_left = sessions_left
    schimmel("run")
    assert waits.count(3600) == hours_waited


def test_a_signal_stops_the_bot_and_a_second_does_not_cut_that_short(schimmel, gateway, caplog):
    steps = []

    async def send_signal():
        signal.raise_signal(signal.SIGTERM)
        for _ in range(10):  # turns of the loop, in which the signal is handled
            await asyncio.sleep(0)

    async def be_signalled_twice(bot):
        try:
            await send_signal()
        except asyncio.CancelledError:
            steps.append("began to stop")
            await send_signal()
            steps.append("finished stopping")
            raise

    gateway.while_connected = be_signalled_twice
    assert schimmel("run").status == 0
    assert steps == ["began to stop", "finished stopping"]
    assert "Games go on at the next start" in caplog.text


def test_the_log_never_shows_the_token(schimmel, gateway, monkeypatch):
    async def log_the_token(bot):
        logging.getLogger("discord").warning("Sent %s", TOKEN)

    gateway.while_connected = log_the_token
    monkeypatch.setenv("SCHIMMEL_LOG_LEVEL", "error")
    with monkeypatch.context() as patch:
        patch.setattr(logging.root, "handlers", [])  # as in a new process
        assert schimmel("run").errors.endswith("Sent [token]\n")


def test_only_the_metrics_port_needs_its_package(schimmel, monkeypatch):
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    assert schimmel("run").status == 0
    monkeypatch.setenv("SCHIMMEL_METRICS_PORT", "9464")
    assert "pip install prometheus-client" in schimmel("run").errors
