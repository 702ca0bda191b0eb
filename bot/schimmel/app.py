"""The bot: one of each part, wired together, started and stopped in order."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from schimmel.delivery import emoji
from schimmel.delivery.client import heartbeat
from schimmel.delivery.client.base import Client
from schimmel.delivery.client.channel import Channels
from schimmel.delivery.client.faults import DISCORD_FAULTS, Blocked, try_later
from schimmel.delivery.client.membership import Membership
from schimmel.delivery.client.pacer import REQUESTS_A_SECOND, Pacer
from schimmel.delivery.client.wire import Wire
from schimmel.delivery.commands import Translator, describe, register
from schimmel.delivery.events.listings import DiscordListings
from schimmel.delivery.events.members import DiscordMembers
from schimmel.delivery.events.news import DiscordNews
from schimmel.delivery.events.scoreboard import Scoreboards
from schimmel.delivery.events.server import Servers
from schimmel.delivery.events.threads import DiscordThreads
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.delivery.table.board import BoardParts
from schimmel.delivery.table.boards import Boards
from schimmel.delivery.table.call_list import CallList
from schimmel.delivery.table.crownings import Crownings
from schimmel.events.live import LiveEvents
from schimmel.events.ports import DiscordPorts
from schimmel.events.runner import Parts
from schimmel.outages import Cause, Outages
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.repeats import Repeats
from schimmel.runtime.retries import Backoff, Chore
from schimmel.runtime.shards import Shards
from schimmel.runtime.telemetry import Telemetry
from schimmel.settings import ServerSettings
from schimmel.store.database import Database
from schimmel.tables.hall import Hall, new_secret
from schimmel.upkeep import health
from schimmel.upkeep.checkpoints import Checkpoints
from schimmel.upkeep.eraser import Eraser, InTheBot
from schimmel.upkeep.housekeeper import Housekeeper
from schimmel.upkeep.presence import Presence

log = logging.getLogger(__name__)

_LONGEST_WISH_CHARACTERS = 40  # such as "help", with a mention of the bot
_DAY_SECONDS = 86400
_COMMANDS_BACKOFF = Backoff((10, 60, 300, 900), patience_seconds=_DAY_SECONDS)
_ICONS_BACKOFF = Backoff((600,), patience_seconds=_DAY_SECONDS)  # Unicode stands in meanwhile


@dataclass(frozen=True)
class Setup:
    """The defaults are those of a real bot. The demo and the tests change the last few."""

    database: Database
    reads_chat: bool = True
    shards: Shards = field(default_factory=Shards)
    daily_copies: int = 0
    requests_a_second: int = REQUESTS_A_SECOND
    telemetry: Telemetry = field(default_factory=Telemetry)
    trace: aiohttp.TraceConfig = field(default_factory=aiohttp.TraceConfig)
    clock: Clock = field(default_factory=Clock)
    new_secret: Callable[[], str] = new_secret
    simulated: bool = False  # there are no rate limits to keep, and no socket to listen to
    art: bool = True
    translates_commands: bool = True  # which loads every language, and only Discord's menu shows


class ServerBeingErased(app_commands.CheckFailure):
    """A server has invited the bot again before its old data is all gone."""


class _Tree(app_commands.CommandTree["SchimmelBot"]):
    async def interaction_check(self, interaction: discord.Interaction["SchimmelBot"], /) -> bool:
        is_admitted = interaction.client.admit(interaction)
        if is_admitted:
            interaction.client.require_open(interaction)
        return is_admitted


class SchimmelBot(Client):
    def __init__(
        self, setup: Setup, cogs: Callable[["SchimmelBot"], Iterable[commands.Cog]]
    ) -> None:
        super().__init__(
            Wire(setup.clock, setup.trace),
            reads_chat=setup.reads_chat,
            tree_cls=_Tree,
            shard_count=setup.shards.count,
            shard_ids=list(setup.shards.mine),
        )
        self.setup = setup
        self.clock = setup.clock
        self.database = setup.database
        self.repeats = Repeats()
        self.pacer = Pacer(
            self.clock, setup.requests_a_second * setup.shards.share, paced=not setup.simulated
        )
        self.settings = ServerSettings(
            self.database, self.clock, self._locale, reads_chat=setup.reads_chat
        )
        self.pictures = PictureQueue(draws=setup.art)
        self.channels = Channels(self, self.pacer, self.clock)
        self.outages = Outages(self.clock, self.database, setup.shards, self._hears)
        self.outages.listeners.append(lambda among, gap: self.channels.try_again(among))

        self.hall = Hall(self.database, self.clock, self.outages, setup.new_secret)
        board_parts = BoardParts(
            hall=self.hall,
            database=self.database,
            settings=self.settings,
            pictures=self.pictures,
            clock=self.clock,
        )
        self.boards = Boards(self.channels, board_parts)

        servers = Servers(self, self.channels)
        membership = Membership(self, self.pacer)
        members = DiscordMembers(servers, membership)
        self.listings = DiscordListings(servers, self.settings, self.clock)
        self.threads = DiscordThreads(servers, self.settings, self.clock)
        ports = DiscordPorts(
            news=DiscordNews(self.channels, members, self.settings, self.pictures),
            listings=self.listings,
            threads=self.threads,
            members=members,
        )
        parts = Parts(self.database, self.clock, self.outages, self.hall, ports)
        self.live_events = LiveEvents(parts)
        self.scoreboards = Scoreboards(self.live_events, self.channels, self.settings, self.clock)
        live_things = InTheBot(self.hall, self.live_events, members)
        self.eraser = Eraser(self.database, self.clock, live_things)
        self.presence = Presence(
            self.database,
            self.clock,
            self.hall,
            self.eraser,
            is_in=self._is_in,
            on_return=lambda guild: self.boards.catch_up(lambda other: other == guild),
            on_erasure=self._forget,
        )
        self.call_list = CallList(
            self.hall,
            self.live_events,
            self.channels,
            membership,
            self.database,
            self.settings,
            self.clock,
        )
        self.crownings = Crownings(
            self.hall,
            self.channels,
            membership,
            self.database,
            self.settings,
            self.pictures,
            self.clock,
        )
        self._make_cogs = cogs

    def admit(self, interaction: discord.Interaction) -> bool:
        """Take in a command or a click. Return False if the gateway has sent it before.

        During a block none is taken: Discord tells its sender that it failed, which must be true.
        """
        if self.outages.blocked:
            return False
        interaction.extras["received"] = time.perf_counter()
        answer = asyncio.current_task()
        assert answer is not None
        self.pictures.give_way_to(answer)
        return self.repeats.is_new(interaction.id)

    def require_open(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id in self.eraser.servers:
            raise ServerBeingErased

    def connected(self) -> bool:
        all_online = self.outages.online_shards == len(self.setup.shards.mine)
        return all_online and not self.outages.blocked

    async def stop_work(self) -> None:
        """Nothing needs saving: each move is already on disk."""
        await self.clock.stop()
        self.pictures.close()

    async def close(self) -> None:
        """discord.py also calls this itself, when the gateway turns the bot away."""
        await self.stop_work()
        await super().close()

    async def setup_hook(self) -> None:
        mine = self.setup.shards.owns
        self.outages.watch(self._ask_the_time)
        self.wire.on_block = self._begin_block
        self.wire.on_block_end = partial(self.outages.end, Cause.BLOCKED)
        if not self.setup.simulated:
            self.outages.keep_listening()
        Checkpoints(self.database, self.clock).start()
        await self.database.write(health.set_aside, self.clock.now())
        await self.settings.load()
        await self.hall.load(mine)
        await self.boards.load(mine)
        await self.live_events.load(mine)
        await self.eraser.load()
        self.eraser.go_on()
        if not self.setup.simulated:
            self.eraser.keep_looking()

        for cog in self._make_cogs(self):
            await self.add_cog(cog)
        describe(self.tree.walk_commands())
        if self.setup.translates_commands:
            await self.tree.set_translator(Translator())

        self._start_chore("Registering the commands", self._register_commands, _COMMANDS_BACKOFF)
        if self.setup.art:
            self._start_chore("Uploading the dice and cards", self._install_icons, _ICONS_BACKOFF)
        Housekeeper(self.database, self.clock, self.setup.daily_copies).start()

    async def on_message(self, message: discord.Message, /) -> None:
        """Pass on what may be meant for the bot. There are no prefix commands to look for."""
        is_short = 0 < len(message.content) <= _LONGEST_WISH_CHARACTERS
        if is_short and message.guild is not None and not message.author.bot:
            self.dispatch("short_message", message, message.guild)
        channel = self.channels.in_use(message.channel.id)
        if channel is None:
            return
        channel.echoed(message)
        channel.heard(message)
        table = self.hall.at(message.channel.id)
        if table is not None and table.game.seat_of(str(message.author.id)) is not None:
            self.dispatch("chat_at_a_table", message)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The arguments may hold chat text, which is never logged.
        self.setup.telemetry.failed()
        log.exception("Handling %s failed", event)

    def _start_chore(
        self, what: str, work: Callable[[], Awaitable[None]], backoff: Backoff
    ) -> None:
        about = f"application={self.application_id}"
        Chore(self.clock, work, backoff, what=what, about=about).wake()

    def _begin_block(self, blocked: Blocked) -> None:
        log.error("%s Games and events wait, and nothing is sent until then.", blocked.explanation)
        self.outages.begin(Cause.BLOCKED)

    async def _ask_the_time(self) -> None:
        try:
            await self.application_info()
        except DISCORD_FAULTS as error:
            raise try_later(error) from error

    async def _hears(self, shard: int, within: float) -> bool:
        return self.setup.simulated or await heartbeat.hears(self, shard, within, self.clock)

    def _is_in(self, guild: int) -> bool | None:
        """Return None unless the bot is connected to the shard that would carry this server."""
        shards = self.setup.shards
        if shards.owns(guild) and self.outages.is_online(shards.of(guild)):
            return self.get_guild(guild) is not None
        return None

    def _locale(self, guild: int) -> discord.Locale | None:
        known = self.get_guild(guild)
        return None if known is None else known.preferred_locale

    def _forget(self, guild: int) -> None:
        """Drop from memory a server whose data is deleted, so that nothing is written back."""
        self.settings.forget(guild)
        self.live_events.forget(guild)
        self.scoreboards.forget(guild)
        self.hall.forget(guild)
        self.boards.forget(guild)
        self.outages.end(Cause.UNAVAILABLE, guild)

    @property
    def _looks_after_the_application(self) -> bool:
        """Commands and emoji belong to the application, so only one process changes them."""
        return 0 in self.setup.shards.mine

    async def _register_commands(self) -> None:
        try:
            ids = await register(
                self.tree, self.database, may_change=self._looks_after_the_application
            )
        except DISCORD_FAULTS as error:
            raise try_later(error) from error
        self.settings.link_commands(ids)

    async def _install_icons(self) -> None:
        all_installed = await emoji.install(
            self.settings.icons, self, self.pacer, upload=self._looks_after_the_application
        )
        if not all_installed:
            raise TryLater
