"""`schimmel doctor --channel`: sends Discord one of everything that a game sends, and cleans up.

It opens no gateway and no database, so it works beside a running bot and moves no coins.
"""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import timedelta

import discord

from schimmel.cli.report import Report
from schimmel.clock import Clock
from schimmel.delivery import emoji
from schimmel.delivery.components import arguments
from schimmel.delivery.faults import DISCORD_FAULTS, is_temporary
from schimmel.delivery.pacer import Pacer
from schimmel.events.event import Event, Night
from schimmel.game import auction, lobby, throwing
from schimmel.game.options import Options
from schimmel.game.state import Ending, Game
from schimmel.tables.hall import new_secret
from schimmel.text.catalogue import words_for
from schimmel.views import board, scoreboard
from schimmel.views.calls import Scene
from schimmel.views.icons import Icons
from schimmel.views.panel import Notice, Panel
from schimmel.views.pictures import scenes
from schimmel.views.theme import Theme

_NAME = "Schimmel self-test"
_REQUESTS_A_SECOND = 4  # which leaves a running bot its own


async def try_channel(client: discord.Client, channel: int, report: Report) -> None:
    clock = Clock()
    async with AsyncExitStack() as litter:
        litter.push_async_callback(clock.stop)
        await _Trial(client, Pacer(clock, _REQUESTS_A_SECOND), report, litter).run(channel)


@dataclass
class _Trial:
    client: discord.Client
    pacer: Pacer
    report: Report
    litter: AsyncExitStack  # which is cleared even after Ctrl-C

    def __post_init__(self) -> None:
        self._gate = self.pacer.channel_gate()
        self._theme = Theme(words_for("en"), Icons())

    async def run(self, channel_id: int) -> None:
        channel = None
        async with self._step("Find the channel", "Check the id, and give the bot View Channel."):
            channel = await self.client.fetch_channel(channel_id)
        if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
            if channel:
                self.report.fault("Nobody can write there. Give the id of a text channel.")
            return
        if await emoji.install(self._theme.icons, self.client, self.pacer, upload=True):
            self.report.ok("The dice and cards are the application's emoji.")
        else:
            self.report.fault("Could not upload the emoji. Make room in the developer portal.")
        games = _games()
        if await self._boards(channel, games):
            await self._picture_and_tick(channel, games[-1])
        if isinstance(channel, discord.TextChannel):
            await self._thread(channel)
        await self._listing(channel.guild, channel.jump_url)

    async def _boards(self, channel: discord.abc.Messageable, games: list[Game]) -> bool:
        now, theme = time.time(), self._theme
        event = Event("self-test", 0, 0, _NAME, (Night(1, now),), 1, games[0].options)
        panels = {f"the {game.phase} board": board.board(game, theme, now) for game in games}
        for name, panel in (panels | {"a scoreboard": scoreboard.scoreboard(event, theme)}).items():
            sent = await self._post(channel, name, panel, "Give the bot Send Messages there.")
            if sent is None:
                return False
            async with self._step(f"Edit {name}", "Give the bot View Channel there.", writes=True):
                await sent.edit(**arguments(replace(panel, footer=f"-# {_NAME}")))
        return True

    async def _picture_and_tick(self, channel: discord.abc.Messageable, game: Game) -> None:
        notice = Notice(_NAME, attachments=(scenes.draw(Scene.CARDS, game, self._theme),))
        await self._post(channel, "a picture", notice, "Give the bot Attach Files there.")
        latest = []
        async with self._step("Read the chat", "Give the bot Read Message History there."):
            latest = [m async for m in channel.history(limit=20) if m.author == self.client.user]
        for message in latest[:1]:
            async with self._step("Put a tick", "Give the bot Add Reactions there."):
                await message.add_reaction("✅")

    async def _thread(self, channel: discord.TextChannel) -> None:
        thread = None
        async with self._step("Make a thread", "Give the bot Create Public Threads.", writes=True):
            thread = await channel.create_thread(name=_NAME, type=discord.ChannelType.public_thread)
            self.litter.push_async_callback(self._close, channel, thread)
        if thread:
            remedy = "Give the bot Send Messages in Threads."
            await self._post(thread, "a message in the thread", Notice(_NAME), remedy)

    async def _close(self, channel: discord.TextChannel, thread: discord.Thread) -> None:
        async with self._step("Put the thread away", "Delete it by hand."):
            try:
                await thread.delete()
            except discord.Forbidden:
                await thread.edit(archived=True)
                self.report.note("The thread is archived: to delete one takes Manage Threads.")
            async for message in channel.history(limit=20):  # Discord's own line about it
                if message.reference and message.reference.channel_id == thread.id:
                    with suppress(discord.HTTPException):
                        await message.delete()

    async def _listing(self, guild: discord.Guild, place: str) -> None:
        start = discord.utils.utcnow() + timedelta(1)
        async with self._step("List an event", "Give the bot Create Events."):
            listing = await guild.create_scheduled_event(
                name=_NAME,
                start_time=start,
                end_time=start + timedelta(hours=1),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=place,
            )
            self._clear("the listing", listing.delete)

    async def _post(
        self, channel: discord.abc.Messageable, name: str, message: Panel | Notice, remedy: str
    ) -> discord.Message | None:
        async with self._step(f"Post {name}", remedy, writes=True):
            sent = await channel.send(**arguments(message))
            self._clear(name, sent.delete)
            return sent
        return None

    def _clear(self, name: str, delete: Callable[[], Awaitable[None]]) -> None:
        async def clear() -> None:
            async with self._step(f"Delete {name}", "Delete it by hand."):
                await delete()

        self.litter.push_async_callback(clear)

    @asynccontextmanager
    async def _step(self, what: str, remedy: str, writes: bool = False) -> AsyncIterator[None]:
        await self.pacer.turn(gate=self._gate if writes else None)
        began = time.perf_counter()
        try:
            yield
        except DISCORD_FAULTS as error:
            if is_temporary(error):
                remedy = "Discord is failing. Try again in a few minutes."
            elif getattr(error, "status", None) == 400:
                remedy = "Discord refuses what Schimmel sends. Report this line as a bug."
            reason = " ".join(str(error).split())
            self.report.fault(f"{what} ({_since(began)}): {reason}. {remedy}")
        else:
            self.report.ok(f"{what} ({_since(began)})")


def _since(began: float) -> str:
    return f"{1000 * (time.perf_counter() - began):.0f} ms"


def _games() -> list[Game]:
    """One game of house chips: in its lobby, its auction, its throws and at its end."""
    secret, now = new_secret(), time.time()
    opened = lobby.open_lobby(Options(ante=10, friendly=True), "1", _NAME, secret, now)
    opened = replace(opened, players=(*opened.players, replace(opened.players[0], id="2")))
    game = bidding = auction.begin(opened, secret, now)
    while game.in_auction:
        game = auction.next_lot(auction.sell(game, secret, now), secret, now)
    return [opened, bidding, game, throwing.throw_out(game, secret, Ending.OUT_OF_TIME)]
