import socket
from types import SimpleNamespace

import aiohttp
import pytest

from tests.rigs.loopback.traffic import Fault

pytestmark = pytest.mark.usefixtures("token")


@pytest.fixture
def taken_port(monkeypatch, own_settings):
    """A socket of the test's own, on the port that the bot is told to use."""
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("SCHIMMEL_METRICS_PORT", str(taken.getsockname()[1]))
        yield taken


@pytest.fixture
def ask(schimmel, gateway, taken_port):
    """Run the bot, do something to it `first`, and return its port's answer for a path."""
    port = taken_port.getsockname()[1]
    taken_port.close()

    def ask(path, first):
        answer = SimpleNamespace()

        async def fetch(bot):
            await first(bot)
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
                answer.status = response.status
                answer.text = await response.text()

        gateway.while_connected = fetch
        schimmel("run")
        return answer

    return ask


def test_a_port_that_is_taken_is_named(schimmel, taken_port):
    assert "Change SCHIMMEL_METRICS_PORT" in schimmel("run").errors


@pytest.mark.parametrize(
    ("connected", "disk_fails", "status"),
    [(True, False, 200), (False, False, 503), (True, True, 503)],
)
def test_health_needs_both_discord_and_the_database(ask, connected, disk_fails, status):
    async def set_the_scene(bot):
        bot.connected = lambda: connected
        bot.database.failing = disk_fails

    assert ask("/health", first=set_the_scene).status == status


def test_requests_are_counted_and_so_are_rate_limits_among_them(ask, world):
    async def make_requests(bot):
        world.traffic.faults.append(Fault("GET /anything", 429))
        async with aiohttp.ClientSession(world.url, trace_configs=[bot.setup.trace]) as session:
            await session.get("/api/anything")
            await session.get("/api/users/@me")  # with no token

    lines = ask("/metrics", first=make_requests).text.splitlines()
    assert 'schimmel_discord_requests_total{status="429"} 1.0' in lines
    assert 'schimmel_discord_requests_total{status="401"} 1.0' in lines
    assert "schimmel_rate_limits_total 1.0" in lines
