"""The WebSocket side: sessions that identify, receive events, drop and resume."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.rigs.loopback import payloads

_MESSAGE_CONTENT = 1 << 15


@dataclass
class Session:
    id: str
    shard: list
    intents: int
    socket: web.WebSocketResponse
    sequence: int = 0
    backlog: deque = field(default_factory=lambda: deque(maxlen=500))

    def serves(self, guild):
        return (guild >> 22) % self.shard[1] == self.shard[0]

    async def send(self, event, data, lost=False):
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        with suppress(ConnectionError):
            if not lost:
                await self.socket.send_str(frame)


class Gateway:
    def __init__(self, world):
        self.sessions = {}  # by shard
        self.identified = 0
        self.resumed = 0
        self._transports = {}  # by socket
        self._dead = set()  # sockets
        self._world = world

    async def dispatch(self, event, data):
        for session in list(self.sessions.values()):
            if session.serves(int(data.get("guild_id") or data["id"])):
                unread = event == "MESSAGE_CREATE" and not session.intents & _MESSAGE_CONTENT
                hidden = unread and f"<@{payloads.BOT}>" not in data["content"]
                shown = data | {"content": ""} if hidden else data
                await session.send(event, shown, lost=session.socket in self._dead)

    def go_silent(self):
        """Kill every connection, and tell nobody. It answers nothing, not even a close."""
        for session in self.sessions.values():
            self._dead.add(session.socket)
            self._transports[session.socket].pause_reading()

    async def drop(self, code=4000):
        """Cut every connection. A bot can resume, and gets what it missed."""
        for session in list(self.sessions.values()):
            await session.socket.close(code=code)

    async def invalidate(self):
        """End every session. What is sent before the next one is lost."""
        sessions, self.sessions = self.sessions, {}
        for session in sessions.values():
            await session.socket.send_json({"op": 9, "d": False})

    async def connect(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=0.5)
        await socket.prepare(request)
        self._transports[socket] = request.transport
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, **frame.json())
        return socket

    async def _receive(self, socket, op, d):
        if op == 1:
            await asyncio.sleep(0.03)  # discord.py notes a heartbeat only after it has sent it
            await socket.send_json({"op": 11})
        elif op == 2:
            await self._identify(socket, d)
        elif op == 6:
            await self._resume(socket, d)

    async def _identify(self, socket, data):
        world, shard = self._world, data.get("shard", [0, 1])
        self.identified += 1
        if data["intents"] & _MESSAGE_CONTENT and not world.content_intent:
            await socket.close(code=4014)
            return
        session = Session(f"session-{self.identified}", shard, data["intents"], socket)
        guilds = [guild for guild in world.guilds if session.serves(guild)]
        ready = {
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": world.url.replace("http", "ws"),
            "shard": shard,
        }
        await session.send("READY", ready)
        channels = world.channels_by_guild()
        for guild in guilds:
            await session.send("GUILD_CREATE", world.guild_payload(guild, channels[guild]))
        self.sessions[shard[0]] = session

    async def _resume(self, socket, data):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            await socket.send_json({"op": 9, "d": False})
            return
        session.socket = socket
        self.resumed += 1
        for sequence, frame in list(session.backlog):
            if sequence > data["seq"]:
                await socket.send_str(frame)
        await session.send("RESUMED", {})
