"""Finds out whether a shard can still hear. By itself, discord.py takes a minute to notice.

It has no public way to send a heartbeat, or to tell when a shard last heard anything, so this uses
its private parts. tests/test_private_api.py guards them.
"""

import asyncio
import time
from contextlib import suppress

import discord

from schimmel.delivery.faults import DISCORD_FAULTS

_PATIENCE, _GLANCE = 3, 0.02
_BETWEEN_BEATS = 1  # Discord allows 120 sends a minute on a connection


async def hears(client: discord.AutoShardedClient, shard: int, within: float) -> bool:
    info, asked = client.get_shard(shard), time.perf_counter()
    if info is None:
        return False
    socket = info._parent.ws
    if (pulse := socket._keep_alive) is None:
        return False
    while pulse._last_recv < asked - within:
        if time.perf_counter() > asked + _PATIENCE:
            return False
        if time.perf_counter() > pulse._last_send + _BETWEEN_BEATS:
            with suppress(discord.ConnectionClosed, *DISCORD_FAULTS):
                await socket.send_heartbeat(pulse.beat())
        await asyncio.sleep(_GLANCE)
    return True
