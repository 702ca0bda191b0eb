"""A Discord on 127.0.0.1, for what SimCord cannot show: kills, races, rate limits and timing."""

import asyncio
import os
import re
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

from schimmel.cli.demo.room import components
from tests.rigs.loopback import payloads
from tests.rigs.loopback.gateway import Gateway
from tests.rigs.loopback.routes import WORLD, routes
from tests.rigs.loopback.traffic import Traffic

_COMMAND, _CLICK, _SUGGESTIONS = 2, 3, 4
_EDITABLE = ("content", "components", "attachments")


def text(message):
    parts = components(message.get("components", []))
    found = [message.get("content") or "", *(part.get("content", "") for part in parts)]
    unlinked = re.sub(r"<(/[\w ]+):\d+>", r"\1", "\n".join(filter(None, found)))
    return re.sub(r"\*\*|[\u2066-\u2069]", "", unlinked)


def buttons(message):
    """The ids of the buttons that can be pressed, by label, less any stake."""
    parts = components(message["components"] if message else [])
    live = [p for p in parts if "label" in p and not p.get("disabled")]
    return {re.sub(r" for \d+$", "", p["label"]): p["custom_id"] for p in live}


def is_panel(message):
    return bool(message["components"] and not message["content"])


async def until(condition, patience=20):
    """Wait for the bot's process to do something."""
    deadline = time.perf_counter() + patience
    while True:
        asked = time.perf_counter()
        if result := condition():
            return result
        if asked > deadline:
            raise TimeoutError("it did not happen")
        # A condition that audits the database would otherwise take much of a core.
        await asyncio.sleep(min(0.1, 0.01 + 10 * (time.perf_counter() - asked)))


@dataclass
class Asked:
    """An interaction, and its answer if one came within Discord's 3 s."""

    channel: int
    message: str | None
    sent: float = field(default_factory=time.perf_counter)
    took: float | None = None
    deferred: bool = False
    answer: dict = field(default_factory=dict)
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return text(self.answer)

    @property
    def public(self):
        return self.took is not None and not self.answer.get("flags", 0) & payloads.EPHEMERAL


class World:
    def __init__(self):
        self.url = None
        self.gateway, self.traffic = Gateway(self), Traffic()
        self.content_intent, self.sessions_left = True, 1000
        self.portal = {}  # what has been set in the developer portal
        self.permissions = payloads.ALL_PERMISSIONS
        self.guilds, self.commands, self.emoji = [], [], []
        self.channels, self.interactions, self.nonces = {}, {}, {}
        self.messages = defaultdict(dict)  # public ones, by channel and then by id
        self.reacted, self.listings = set(), {}
        self.blockers = set()  # people who have blocked the bot
        self.closed = set()  # private threads that it is not in
        self.pings = Counter()
        self.pushed = []  # the bot's messages that notified members who are on All Messages
        self.interested = set()  # in every listing
        self.old_edits = defaultdict(list)  # their times, by channel
        self.blocked_word = None  # by AutoMod
        self.most_threads = 1000
        self.deleting_bot = {}  # by channel: after how many seconds it deletes the bot's posts
        self._deletions = set()
        self.on_shown = lambda message: None

    def add_guild(self, shard=0):
        """It lives on this shard of two."""
        self.guilds.append((2**30 + 2 * len(self.guilds) + shard) << 22)
        return self.guilds[-1]

    def add_channel(self, guild=None):
        id, guild = payloads.snowflake(), guild or (self.guilds or [self.add_guild()])[0]
        self.channels[id] = payloads.channel(id, guild)
        return id

    def guild_of(self, channel):
        return int(self.channels[channel]["guild_id"])

    def channels_by_guild(self):
        channels = defaultdict(list)
        for one in self.channels.values():
            channels[int(one["guild_id"])].append(one)
        return channels

    def guild_payload(self, guild, channels):
        listings = [one for one in self.listings.values() if int(one["guild_id"]) == guild]
        return payloads.guild(guild, channels) | {"guild_scheduled_events": listings}

    def threads(self):
        return [one for one in self.channels.values() if one["type"] == 11]

    def blocks(self, body):
        return self.blocked_word is not None and self.blocked_word in str(body)

    def age(self, message, seconds):
        """Return a message as if it had been posted so much earlier, and put that in its place."""
        here = self.messages[int(message["channel_id"])]
        older = here.pop(message["id"]) | {"id": str(int(message["id"]) - (seconds * 1000 << 22))}
        here[older["id"]] = older
        return older

    def boards(self, channel):
        return [message for message in self.messages[channel].values() if is_panel(message)]

    def board(self, channel):
        return next((m for m in reversed(self.messages[channel].values()) if is_panel(m)), {})

    def depth(self, channel):
        """How many messages stand below the board."""
        board = int(self.board(channel).get("id", 0))
        return sum(int(id) > board for id in self.messages[channel])

    async def shows(self, channel, words):
        await until(lambda: words in text(self.board(channel)))

    async def say(self, user, channel, words):
        return await self.post(channel, user, {"content": words})

    async def slash(self, user, channel, name, /, copies=1, **options):
        """Where Discord offers suggestions, pick the first, and send its label as a client may."""
        for option, typed in options.items():
            if isinstance(typed, str) and await self._has_suggestions(name, option):
                data = payloads.command(name, options, focused=option)
                payload = payloads.interaction(self.channels[channel], user, _SUGGESTIONS, data)
                offered = (await self._ask(payload, Asked(channel, None))).answer.get("choices")
                options[option] = offered[0]["name"] if offered else typed
        data = payloads.command(name, options)
        payload = payloads.interaction(self.channels[channel], user, _COMMAND, data)
        return await self._ask(payload, Asked(channel, None), copies)

    async def press(self, user, channel, label, board=None):
        board = board or self.board(channel)
        data = {"custom_id": buttons(board)[label], "component_type": 2}
        payload = payloads.interaction(self.channels[channel], user, _CLICK, data)
        return await self._ask(payload | {"message": board}, Asked(channel, board["id"]))

    async def press_on_answer(self, user, asked, label):
        """Press a button of a private answer, which the channel does not show."""
        await until(lambda: asked.answer.get("components"))
        answer = payloads.message(self.channels[asked.channel], payloads.BOT, asked.answer)
        return await self.press(user, asked.channel, label, answer)

    async def post(self, channel, author, body):
        message = payloads.message(self.channels[channel], author, body)
        self.pings.update(map(int, body.get("allowed_mentions", {}).get("users", ())))
        if message["flags"] & payloads.EPHEMERAL:
            return message
        await self._show("MESSAGE_CREATE", message)
        if author == payloads.BOT and not message["flags"] & payloads.SILENT:
            self.pushed.append(message)
        if author == payloads.BOT and channel in self.deleting_bot:
            deletion = asyncio.create_task(self._delete_later(message, self.deleting_bot[channel]))
            self._deletions.add(deletion)
            deletion.add_done_callback(self._deletions.discard)
        return message

    async def _has_suggestions(self, command, option):
        found = {"options": await until(lambda: self.commands, 60)}
        for name in (*command.split(), option):
            found = next(one for one in found["options"] if one["name"] == name)
        return found.get("autocomplete", False)

    async def _delete_later(self, message, seconds):
        await asyncio.sleep(seconds)
        await self.delete(message)

    async def edit(self, message, body):
        anew = payloads.message(self.channels[int(message["channel_id"])], payloads.BOT, body)
        changed = {part: anew[part] for part in _EDITABLE if part in body}
        edited = message | changed
        if edited["content"] != message["content"]:  # bot authors report no stamp for the rest
            edited["edited_timestamp"] = payloads.now()
        await self._show("MESSAGE_UPDATE", edited)
        return edited

    async def delete(self, message):
        self.messages[int(message["channel_id"])].pop(message["id"], None)
        await self.gateway.dispatch("MESSAGE_DELETE", message)

    async def _show(self, event, message):
        self.messages[int(message["channel_id"])][message["id"]] = message
        self.on_shown(message)
        await self.gateway.dispatch(event, message)

    async def _ask(self, payload, asked, copies=1):
        self.interactions[payload["token"]] = asked
        for _ in range(copies):
            await self.gateway.dispatch("INTERACTION_CREATE", payload)
        with suppress(TimeoutError):
            async with asyncio.timeout(3):
                await asked.done.wait()
        return asked


@asynccontextmanager
async def open_world():
    world = World()
    app = web.Application(middlewares=[world.traffic.middleware], client_max_size=10**7)
    app[WORLD] = world
    app.add_routes([*routes, web.get("/", world.gateway.connect)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    world.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield world
    finally:
        await runner.cleanup()
        if path := os.environ.get("LOOPBACK_RECORD"):
            with Path(path).open("a", encoding="utf-8") as record:
                record.write("".join(f"{request.line}\n" for request in world.traffic.log))
