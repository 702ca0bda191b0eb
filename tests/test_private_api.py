"""If one of these fails after an upgrade, the library changed a private part that the bot uses."""

import inspect
import threading
from unittest.mock import Mock

import discord
from aiohttp import ClientWebSocketResponse
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import HTTPClient
from discord.shard import ShardInfo

from schimmel.store.database import Database


async def test_aiosqlite_runs_a_whole_function_on_its_thread(tmp_path):
    """Used in store/database.py."""
    async with Database(tmp_path / "test.db") as database:
        thread = await database.write(lambda db: db.in_transaction and threading.current_thread())
    assert thread not in (False, threading.current_thread())


def test_discord_py_sends_a_heartbeat_and_knows_when_it_last_heard():
    """Used in delivery/client/heartbeat.py. tests/process/test_outages.py shows it at work."""
    pulse = KeepAliveHandler(ws=Mock(sequence=7))
    assert pulse.beat()["d"] == 7
    assert abs(pulse._last_recv - pulse._last_send) < 60
    assert ShardInfo(Mock(ws="socket"), 1)._parent.ws == "socket"
    assert inspect.iscoroutinefunction(DiscordWebSocket.send_heartbeat)
    assert "self._keep_alive.tick()" in inspect.getsource(DiscordWebSocket.received_message)


def test_aiohttp_keeps_the_time_for_which_a_close_waits_on_the_socket():
    """Used in delivery/client/heartbeat.py."""
    assert "self._timeout.ws_close" in inspect.getsource(ClientWebSocketResponse.close)


def test_discord_py_lists_raw_servers_and_the_gateways_limits():
    """Used in cli/application.py."""
    assert {"after", "with_counts"} <= set(inspect.signature(HTTPClient.get_guilds).parameters)
    assert "SessionStartLimit" in inspect.signature(HTTPClient.get_bot_gateway).return_annotation


def test_discord_py_takes_ids_alone_for_a_member_and_their_roles():
    """Used in delivery/client/membership.py and delivery/events/members.py."""
    assert [*inspect.signature(HTTPClient.get_member).parameters][1:] == ["guild_id", "member_id"]
    for request in (HTTPClient.add_role, HTTPClient.remove_role):
        taken = [*inspect.signature(request).parameters][1:]
        assert taken == ["guild_id", "user_id", "role_id", "reason"]


def test_discord_py_lists_the_interested_as_members():
    """Used in delivery/events/listings.py."""
    taken = [*inspect.signature(HTTPClient.get_scheduled_event_users).parameters][1:]
    assert taken[2:] == ["limit", "with_member", "before", "after"]


async def test_discord_py_keeps_its_gateway_parsers_in_a_table():
    """Used in delivery/client/base.py."""
    client = discord.Client(intents=discord.Intents.none())
    assert {"GUILD_SCHEDULED_EVENT_USER_ADD", "READY"} <= set(client._connection.parsers)
    assert callable(client._connection._remove_guild)
    assert "_discord_parsers = client._connection.parsers" in inspect.getsource(DiscordWebSocket)
