"""The bot: one of each part, wired together, started and stopped in order."""

import logging
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from schimmel.clock import Clock
from schimmel.events.calendar import Calendar
from schimmel.pulse import Pulse
from schimmel.shards import Shards
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.ui.boards import Boards
from schimmel.ui.commands import Translator, describe
from schimmel.ui.limits import Limits
from schimmel.ui.look import Servers
from schimmel.ui.outlet import DISCORD_FAULTS, Outlets
from schimmel.ui.studio import Studio
from schimmel.ui.venue import DiscordVenue
from schimmel.upkeep.housekeeper import Housekeeper

log = logging.getLogger(__name__)

_TRY_AGAIN = 60

# Or discord.py warns at each start that it cannot do voice.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@dataclass(frozen=True)
class Setup:
    """The defaults are those of a real bot. The demo and the tests change the last few."""

    database: Database
    reads_chat: bool = True
    shards: Shards = field(default_factory=Shards)
    daily_copies: int = 0
    pulse: Pulse = field(default_factory=Pulse)
    trace: aiohttp.TraceConfig = field(default_factory=aiohttp.TraceConfig)
    clock: Clock = field(default_factory=Clock)
    new_secret: Callable[[], str] = secrets.token_hex
    paced: bool = True
    art: bool = True


class SchimmelBot(commands.AutoShardedBot):
    def __init__(
        self, setup: Setup, cogs: Sequence[Callable[["SchimmelBot"], commands.Cog]]
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(
                guilds=True, guild_messages=True, message_content=setup.reads_chat
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            shard_count=setup.shards.count,
            shard_ids=list(setup.shards.mine),
            http_trace=setup.trace,
        )
        self.setup = setup
        self.clock = clock = setup.clock
        self.online: set[int] = set()  # shards
        self.database = database = setup.database
        self.limits = Limits(setup.shards.share, setup.paced)
        self.servers = servers = Servers(self, database, clock, setup.reads_chat)
        self.studio = studio = Studio(setup.art)
        outlets = Outlets(self, self.limits)
        self.hall = Hall(database, clock, self.reaches, setup.new_secret)
        self.boards = Boards(self.hall, database, servers, outlets, studio, clock)
        self.venue = DiscordVenue(self, self.reaches, servers, outlets, studio, clock)
        self.calendar = Calendar(database, clock, self.hall, self.venue)
        self._cog_types = cogs

    def reaches(self, guild: int) -> bool:
        return self.setup.shards.of(guild) in self.online

    def connected(self) -> bool:
        return self.online == set(self.setup.shards.mine)

    async def stop_work(self) -> None:
        """Nothing needs saving: each move is already on disk."""
        await self.clock.stop()
        self.studio.close()

    async def setup_hook(self) -> None:
        mine = self.setup.shards.owns
        await self.servers.load()
        await self.hall.load(mine)
        await self.boards.load(mine)
        await self.calendar.load(mine)
        for cog in self._cog_types:
            await self.add_cog(cog(self))
        describe(self.tree.walk_commands())
        await self.tree.set_translator(Translator())
        # Commands and emoji belong to the application, so one process looks after them.
        if 0 in self.setup.shards.mine:
            await self._register_commands()
        if self.setup.art:
            self.clock.spawn(self._install_icons)
        copies = self.setup.daily_copies
        Housekeeper(self.database, self.clock, copies, self.connected, self._forget).start()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The arguments may hold chat text, which is never logged.
        self.setup.pulse.failed()
        log.exception("Handling %s failed", event)

    def _forget(self, guild: int) -> None:
        self.servers.forget(guild)
        self.calendar.forget(guild)

    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
        except DISCORD_FAULTS as error:
            log.warning("Could not register the commands, and will try again: %s", error)
            self.clock.call_at(self.clock.now() + _TRY_AGAIN, self._register_commands)

    async def _install_icons(self) -> None:
        if not await self.servers.icons.install(self, self.limits, 0 in self.setup.shards.mine):
            self.clock.call_at(self.clock.now() + 10 * _TRY_AGAIN, self._install_icons)


Interaction = discord.Interaction[SchimmelBot]
