"""`schimmel doctor --channel`: sends Discord one of everything that a game sends, and cleans up.

It opens no gateway and no database, so it works beside a running bot and moves no coins.
"""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from http import HTTPStatus

import discord

from schimmel.cli.application import in_short
from schimmel.cli.report import Report
from schimmel.delivery import emoji
from schimmel.delivery.client.components import arguments, posting
from schimmel.delivery.client.faults import DISCORD_FAULTS, Blocked, is_temporary
from schimmel.delivery.client.pacer import Pacer
from schimmel.events.state.event import Event
from schimmel.events.state.plan import Plan
from schimmel.events.state.schedule import Schedule, Sitting
from schimmel.game import auction, lobby, throwing
from schimmel.game.options import Options
from schimmel.game.state import Ending, Game
from schimmel.runtime.clock import Clock
from schimmel.tables.hall import new_secret
from schimmel.text.catalogue import words_for
from schimmel.views import board, scoreboard
from schimmel.views.calls import Scene
from schimmel.views.icons import Icons
from schimmel.views.panel import Notice, Panel
from schimmel.views.pictures import scenes
from schimmel.views.theme import Theme

_NAME = "Schimmel self-test"
_REQUESTS_A_SECOND = 4  # few, so that a running bot keeps its share of Discord's limit
_RECENT_MESSAGES = 20  # how far back to look for what the test has just caused
_SAMPLE_ANTE_CHIPS = 10

_Playable = discord.TextChannel | discord.Thread | discord.VoiceChannel


class _Failed(Exception):
    """Discord answered without an error, but not as it should have."""


async def try_channel(client: discord.Client, channel_id: int, report: Report) -> None:
    """Report each step there as ok or as a fault. What was posted goes again, even after Ctrl-C."""
    clock = Clock()
    async with AsyncExitStack() as clean_up:
        clean_up.push_async_callback(clock.stop)
        pacer = Pacer(clock, _REQUESTS_A_SECOND)
        await _SelfTest(client, pacer, report, clean_up).run(channel_id)


class _SelfTest:
    def __init__(
        self, client: discord.Client, pacer: Pacer, report: Report, clean_up: AsyncExitStack
    ) -> None:
        self._client = client
        self._pacer = pacer
        self._report = report
        self._clean_up = clean_up
        self._channel_gate = pacer.channel_gate()
        self._theme = Theme(words_for("en"), Icons())
        self._last_step_was_forbidden = False

    async def run(self, channel_id: int) -> None:
        channel = await self._find_channel(channel_id)
        if channel is None:
            return
        await self._try_emoji()
        games = _game_in_each_phase()
        can_post = await self._try_panels(channel, games)
        if can_post:
            await self._try_picture(channel, finished_game=games[-1])
            await self._try_tick(channel)
        if isinstance(channel, discord.TextChannel):
            await self._try_threads(channel)
        await self._try_listing(channel)

    async def _find_channel(self, channel_id: int) -> _Playable | None:
        """Return the channel, or report why no game can be played there."""
        channel = None
        remedy = "Check the id, and give the bot View Channel."
        async with self._step("Find the channel", remedy=remedy):
            channel = await self._client.fetch_channel(channel_id)
        if channel is None:
            return None
        if not isinstance(channel, _Playable):
            self._report.fault("Nobody can write there. Give the id of a text channel.")
            return None
        return channel

    async def _try_emoji(self) -> None:
        remedy = "Make room for them in the developer portal."
        async with self._step("Upload the dice and cards as emoji", remedy=remedy):
            if not await emoji.install(self._theme.icons, self._client, self._pacer, upload=True):
                raise _Failed("not all of them were taken")

    async def _try_panels(self, channel: _Playable, games: list[Game]) -> bool:
        """Post and edit each kind of panel. Return whether any could be posted."""
        any_posted = False
        post_remedy = "Give the bot Send Messages there."
        edit_remedy = "Give the bot View Channel there."
        for name, panel in _panels_by_name(games, self._theme).items():
            sent = await self._post(channel, name, panel, remedy=post_remedy)
            if self._last_step_was_forbidden:
                break  # the others would only say the same
            if sent is None:
                continue
            any_posted = True
            edited = replace(panel, footer=f"-# {_NAME}")
            async with self._step(f"Edit {name}", remedy=edit_remedy, writes=True):
                await sent.edit(**arguments(edited))
        return any_posted

    async def _try_picture(self, channel: _Playable, finished_game: Game) -> None:
        picture = scenes.draw(Scene.CARDS, finished_game, self._theme)
        notice = Notice(_NAME, attachments=(picture,))
        await self._post(channel, "a picture", notice, remedy="Give the bot Attach Files there.")

    async def _try_tick(self, channel: _Playable) -> None:
        """Find the bot's newest message in the chat, and react to it."""
        own_messages = []
        async with self._step("Read the chat", remedy="Give the bot Read Message History there."):
            async for message in channel.history(limit=_RECENT_MESSAGES):
                if message.author == self._client.user:
                    own_messages.append(message)
            if not own_messages:  # without the permission, Discord gives an empty list
                raise _Failed("what was just posted is not in it")
        if own_messages:
            async with self._step("Put a tick", remedy="Give the bot Add Reactions there."):
                await own_messages[0].add_reaction("✅")

    async def _try_threads(self, channel: discord.TextChannel) -> None:
        """Make two, as an event does, because only the second meets Discord's limit on them."""
        thread = await self._make_thread(channel, "a thread")
        if thread is None:
            return
        await self._make_thread(channel, "a second thread")
        remedy = "Give the bot Send Messages in Threads."
        await self._post(thread, "a message in the thread", Notice(_NAME), remedy=remedy)

    async def _make_thread(self, channel: discord.TextChannel, name: str) -> discord.Thread | None:
        thread = None
        async with self._step(f"Make {name}", remedy="Give the bot Create Public Threads."):
            thread = await channel.create_thread(
                name=f"{_NAME}: {name}", type=discord.ChannelType.public_thread
            )
            self._clean_up.push_async_callback(self._put_thread_away, channel, thread)
        return thread

    async def _put_thread_away(self, channel: discord.TextChannel, thread: discord.Thread) -> None:
        """Delete the thread or else archive it, and delete Discord's own line about it."""
        async with self._step("Put the thread away", remedy="Delete it by hand."):
            try:
                await thread.delete()
            except discord.Forbidden:
                await thread.edit(archived=True)
                self._report.note("The thread is archived: to delete one takes Manage Threads.")
            async for message in channel.history(limit=_RECENT_MESSAGES):
                if message.reference and message.reference.channel_id == thread.id:
                    with suppress(discord.HTTPException):
                        await message.delete()

    async def _try_listing(self, channel: _Playable) -> None:
        start = discord.utils.utcnow() + timedelta(days=1)
        async with self._step("List an event", remedy="Give the bot Create Events."):
            listing = await channel.guild.create_scheduled_event(
                name=_NAME,
                start_time=start,
                end_time=start + timedelta(hours=1),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=channel.jump_url,
            )
            self._delete_at_the_end("the listing", listing.delete)

    async def _post(
        self, channel: _Playable, name: str, message: Panel | Notice, *, remedy: str
    ) -> discord.Message | None:
        """Post a message that is deleted at the end. Return None if that fails."""
        sent = None
        async with self._step(f"Post {name}", remedy=remedy, writes=True):
            sent = await channel.send(**posting(message))
            self._delete_at_the_end(name, sent.delete)
        return sent

    def _delete_at_the_end(self, name: str, delete: Callable[[], Awaitable[None]]) -> None:
        async def delete_as_a_step() -> None:
            async with self._step(f"Delete {name}", remedy="Delete it by hand."):
                await delete()

        self._clean_up.push_async_callback(delete_as_a_step)

    @asynccontextmanager
    async def _step(self, what: str, *, remedy: str, writes: bool = False) -> AsyncIterator[None]:
        """Pace, time and report the block. Whatever goes wrong ends the block, and is not raised.

        A step that `writes` also keeps to the channel's own rate limit.
        """
        gate = self._channel_gate if writes else None
        await self._pacer.turn(gate=gate)
        began = time.perf_counter()
        self._last_step_was_forbidden = False
        try:
            yield
        except Exception as error:
            self._last_step_was_forbidden = isinstance(error, discord.Forbidden)
            advice = _remedy_for(error, usual=remedy)
            self._report.fault(f"{what} ({_time_since(began)}): {in_short(error)}. {advice}")
        else:
            self._report.ok(f"{what} ({_time_since(began)})")


def _remedy_for(error: Exception, usual: str) -> str:
    if isinstance(error, _Failed):
        return usual
    if not isinstance(error, DISCORD_FAULTS):
        return "Schimmel did not expect that reply. Report this line as a bug."
    if isinstance(error, Blocked):
        return error.explanation
    if is_temporary(error):
        return "Discord is failing. Try again in a few minutes."
    if getattr(error, "status", None) == HTTPStatus.BAD_REQUEST:
        return "Discord refuses what Schimmel sends. Report this line as a bug."
    return usual


def _time_since(began: float) -> str:
    milliseconds = 1000 * (time.perf_counter() - began)
    return f"{milliseconds:.0f} ms"


def _panels_by_name(games: list[Game], theme: Theme) -> dict[str, Panel]:
    """Draw each game's board, and a scoreboard."""
    now = time.time()
    panels = {}
    for game in games:
        panels[f"the {game.phase} board"] = board.board(game, theme, now)
    schedule = Schedule(sittings=(Sitting(1, now),), usual_start=now)
    plan = Plan(name=_NAME, channel=0, schedule=schedule, rounds=1, options=games[0].options)
    event = Event(id="self-test", guild=0, plan=plan)
    panels["a scoreboard"] = scoreboard.scoreboard(event, theme)
    return panels


def _game_in_each_phase() -> list[Game]:
    """Play one game for house chips. Return it in its lobby, auction and throws, and at its end."""
    secret = new_secret()
    now = time.time()
    options = Options(ante=_SAMPLE_ANTE_CHIPS, friendly=True)
    opened = lobby.open_lobby(options, host="1", name=_NAME, secret=secret, now=now)
    host = opened.players[0]
    guest = replace(host, id="2")
    in_lobby = replace(opened, players=(host, guest))

    in_auction = auction.begin(in_lobby, secret, now)
    game = in_auction
    while game.in_auction:
        sold = auction.sell(game, secret, now)
        game = auction.next_lot(sold, secret, now)
    in_throws = game

    finished = throwing.throw_out(in_throws, secret, Ending.OUT_OF_TIME)
    return [in_lobby, in_auction, in_throws, finished]
