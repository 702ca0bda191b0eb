"""Finds out whether a shard can still hear. By itself, discord.py takes a minute to notice.

It has no public way to send a heartbeat, or to tell when a shard last heard anything, so this uses
its private parts. tests/test_private_api.py guards them.
"""

import asyncio
import time
from contextlib import suppress
from functools import partial

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.runtime.clock import Clock

_GIVE_UP_AFTER_SECONDS = 3
_LOOK_EVERY_SECONDS = 0.02
_BETWEEN_BEATS_SECONDS = 1  # Discord allows 120 sends a minute on a connection
_RESUMABLE_CLOSE_CODE = 4000  # 1000 and 1001 would end the session
_WAIT_FOR_CLOSE_SECONDS = 1


async def hears(client: discord.AutoShardedClient, shard: int, within: float, clock: Clock) -> bool:
    """Return whether a shard has heard from Discord in the last `within` seconds, or does so soon.

    If it has heard nothing, send heartbeats, and wait a few seconds for any answer. If none comes,
    close the connection, which discord.py then resumes.
    """
    asked_at = time.perf_counter()  # the clock by which discord.py notes these times
    shard_info = client.get_shard(shard)
    if shard_info is None:
        return False
    socket = shard_info._parent.ws
    keep_alive = socket._keep_alive
    if keep_alive is None:  # the connection is closed, or not yet greeted
        return False
    while keep_alive._last_recv < asked_at - within:
        now = time.perf_counter()
        if socket._keep_alive is None:  # it has been closed meanwhile
            return False
        if now > asked_at + _GIVE_UP_AFTER_SECONDS:
            clock.spawn(partial(_hang_up, socket))
            return False
        if now > keep_alive._last_send + _BETWEEN_BEATS_SECONDS:
            with suppress(discord.ConnectionClosed, *DISCORD_FAULTS):
                await socket.send_heartbeat(keep_alive.beat())
        await asyncio.sleep(_LOOK_EVERY_SECONDS)
    return True


async def _hang_up(socket: DiscordWebSocket) -> None:
    # A dead connection does not answer a close either, and discord.py would wait 30 s for that.
    socket.socket._timeout = aiohttp.ClientWSTimeout(ws_close=_WAIT_FOR_CLOSE_SECONDS)
    await socket.close(_RESUMABLE_CLOSE_CODE)
