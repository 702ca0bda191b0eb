import asyncio
import threading
from contextlib import AsyncExitStack
from types import SimpleNamespace

import discord
import pytest

from schimmel.app import SchimmelBot
from schimmel.cli import run
from schimmel.cli.main import main
from tests.rigs.loopback import traffic
from tests.rigs.loopback.payloads import TOKEN
from tests.rigs.loopback.world import open_world


@pytest.fixture
def schimmel(capsys, world, gateway):
    """Run a command in this process, in the test's own folder."""

    def schimmel(*words):
        capsys.readouterr()
        status = main(list(map(str, words)))
        out, errors = capsys.readouterr()
        assert len(errors.splitlines()) <= 1
        return SimpleNamespace(status=status, out=out, errors=errors)

    return schimmel


@pytest.fixture
def token(monkeypatch, own_settings):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)


@pytest.fixture
def world(monkeypatch):
    """The loopback Discord with no rate limits. It has a thread, since a command runs a loop."""
    loop = asyncio.new_event_loop()
    stack = AsyncExitStack()
    world = loop.run_until_complete(stack.enter_async_context(open_world()))
    world.traffic.a_second = 10_000
    monkeypatch.setattr(traffic, "_BUCKETS", {})
    monkeypatch.setattr(discord.http.Route, "BASE", f"{world.url}/api")
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    yield world
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.run_until_complete(stack.aclose())
    loop.close()


@pytest.fixture
def gateway(monkeypatch, caplog):
    """Stands in for the bot's connection, which lasts as long as `while_connected` does."""

    async def hang_up_at_once(bot):
        pass

    gateway = SimpleNamespace(setups=[], while_connected=hang_up_at_once)

    async def start(bot, token):
        gateway.setups.append(bot.setup)
        await gateway.while_connected(bot)

    monkeypatch.setattr(SchimmelBot, "start", start)
    # `schimmel run` must not change this process for the tests after it.
    monkeypatch.setattr(run, "_tune_python", lambda: None)
    for logger in ("schimmel", "schimmel_cogs"):
        caplog.set_level("NOTSET", logger)  # which pytest undoes, whatever is set later
    return gateway
