"""These tests run the real `schimmel run` as a process, against the loopback Discord."""

import pytest

from schimmel.store.database import writing
from tests.rigs.loopback.process import Process
from tests.rigs.loopback.world import open_world
from tests.rigs.stock import store_game


@pytest.fixture
async def world():
    async with open_world() as world:
        yield world
    for request in world.traffic.log:
        message = request.body.get("data", request.body) if isinstance(request.body, dict) else {}
        if "content" in message or "components" in message:
            assert message["allowed_mentions"]["parse"] == [], request.route


@pytest.fixture
async def bot(request, world, tmp_path):
    async with Process(world, tmp_path) as bot:
        bot.starts_warm = not request.node.get_closest_marker("cold_start")
        yield bot
    assert "Traceback" not in bot.log, bot.log


@pytest.fixture
def seat(world):
    """Put a game into a new channel of a bot that has not started yet."""

    def seat(bot, play, guild=None):
        channel = world.add_channel(guild)
        bot.database.parent.mkdir(exist_ok=True)
        with writing(bot.database) as db:
            store_game(db, world.guild_of(channel), channel, play)
        return channel

    return seat
