"""discord.py's client as Schimmel sets it up. The bot and its self-test are both one of these."""

import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from schimmel.delivery.client.wire import Wire

# Or discord.py warns at each start that it cannot do voice.
logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))


class Client(commands.AutoShardedBot):
    def __init__(self, wire: Wire, *, reads_chat: bool = False, **for_the_gateway: Any) -> None:
        # It sets no `max_ratelimit_timeout`. With one, discord.py refuses any request whose limit
        # has a long window, however much of that is left, and making threads has such a limit.
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                guild_scheduled_events=True,
                message_content=reads_chat,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            http_trace=wire.trace,
            **for_the_gateway,
        )
        self.wire = wire
        # There is no public way to these: tests/test_private_api.py guards this one.
        parsers = self._connection.parsers
        self._parse_ready = parsers["READY"]
        parsers["READY"] = self._begin_session
        parsers["GUILD_SCHEDULED_EVENT_USER_ADD"] = partial(self._on_interest, pressed=True)
        parsers["GUILD_SCHEDULED_EVENT_USER_REMOVE"] = partial(self._on_interest, pressed=False)

    def _on_interest(self, data: Any, *, pressed: bool) -> None:
        """discord.py would drop this unless it had the user in its cache, and it caches nobody."""
        guild = int(data["guild_id"])
        listing = int(data["guild_scheduled_event_id"])
        self.dispatch("interest_change", guild, listing, data["user_id"] if pressed else None)

    def _begin_session(self, ready: Any) -> None:
        """Let a new session's list of servers decide. discord.py would keep those it has lost."""
        shard, _ = ready["shard"]
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in list(self.guilds):
            if guild.shard_id == shard and guild.id not in listed:
                self._connection._remove_guild(guild)
        self._parse_ready(ready)
