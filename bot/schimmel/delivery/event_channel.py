"""An event's presence in Discord: its scoreboard, announcements, threads and listing."""

import logging
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import discord

from schimmel.clock import Clock
from schimmel.delivery.channel import Channel, Channels
from schimmel.delivery.faults import DISCORD_FAULTS, is_barred, is_temporary
from schimmel.delivery.live_panel import LivePanel
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.events.event import Event, News, Stage
from schimmel.events.runner import Runner, TryLater
from schimmel.events.standings import standings
from schimmel.settings import ServerSettings
from schimmel.text.markup import moment, plain
from schimmel.views import scoreboard
from schimmel.views.panel import Panel
from schimmel.views.standings_csv import results

log = logging.getLogger(__name__)

_MENTIONS_A_MESSAGE = 70


class Scoreboard(LivePanel[Event]):
    def __init__(
        self, runner: Runner, channel: Channel, settings: ServerSettings, clock: Clock
    ) -> None:
        super().__init__(channel, clock, runner.event.board)
        self._runner = runner
        self._settings = settings

    def __str__(self) -> str:
        return str(self._runner.event)

    @property
    def state(self) -> Event:
        return self._runner.event

    def draw(self, state: Event) -> Panel:
        return scoreboard.scoreboard(state, self._settings.theme(state.guild))

    def chapter(self) -> Hashable:
        event = self._runner.event
        return event.night, event.round, event.stage

    async def remember(self, message: int) -> None:
        await self._runner.change(lambda event: replace(event, board=message))

    async def give_up(self) -> None:
        log.warning("The bot may not post an event's scoreboard: %s", self)


class DiscordEventChannel:
    def __init__(
        self,
        client: discord.Client,
        reaches: Callable[[int], bool],
        settings: ServerSettings,
        channels: Channels,
        pictures: PictureQueue,
        clock: Clock,
    ) -> None:
        self._client = client
        self._reaches = reaches
        self._settings = settings
        self._channels = channels
        self._pictures = pictures
        self._clock = clock
        self._scoreboards: dict[int, dict[str, Scoreboard]] = {}

    def scoreboards(self, channel: int) -> list[Scoreboard]:
        return list(self._scoreboards.get(channel, {}).values())

    def reaches(self, guild: int) -> bool:
        return self._reaches(guild)

    def show(self, runner: Runner) -> None:
        event = runner.event
        here = self._scoreboards.setdefault(event.channel, {})
        if event.id not in here:
            here[event.id] = Scoreboard(runner, self._channel(event), self._settings, self._clock)
        here[event.id].refresh()
        if event.settled:
            del here[event.id]
        if not here:
            del self._scoreboards[event.channel]

    async def tell(self, event: Event, news: News) -> None:
        with _attempt(f"tell the channel ({news})", event):
            match news:
                case News.PODIUM:
                    await self._podium(event)
                case News.ROLE:
                    await self._give_role(event)
                case _:
                    await self._announce(event, news)

    async def relist(self, event: Event) -> int | None:
        guild = self._client.get_guild(event.guild)
        if guild and event.listing:
            with _attempt("take down the scheduled event", event), suppress(discord.NotFound):
                await self._channels.pacer.turn()
                listed = await guild.fetch_scheduled_event(event.listing, with_counts=False)
                await self._channels.pacer.turn()
                await listed.delete()
        # Discord refuses a start in the past.
        if guild is None or event.to_list is None or event.to_list < self._clock.now() + 30:
            return None
        words, start = self._settings.words(event.guild), datetime.fromtimestamp(event.start, UTC)
        with _attempt("make the scheduled event", event):
            await self._channels.pacer.turn()
            listed = await guild.create_scheduled_event(
                name=event.name,
                description=words("event-listing", channel=f"<#{event.channel}>"),
                start_time=start,
                end_time=start + timedelta(minutes=event.length),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=self._channel(event).api.jump_url,
            )
            return listed.id
        return None

    async def open_thread(self, event: Event) -> int | None:
        channel = self._client.get_channel(event.channel)
        if isinstance(channel, discord.TextChannel):
            name = self._settings.words(event.guild)("event-thread", number=len(event.threads) + 1)
            with _attempt("make a thread", event):
                await self._channel(event).turn()
                thread = await channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=1440
                )
                return thread.id
        return None

    async def can_use(self, event: Event, thread: int) -> bool:
        found = self._client.get_channel(thread)
        if found is None:  # archived threads are not cached, but a message wakes them
            with _attempt("find a thread", event), suppress(discord.NotFound):
                await self._channels.pacer.turn()
                found = await self._client.fetch_channel(thread)
        return isinstance(found, discord.Thread) and not found.locked

    def _channel(self, event: Event) -> Channel:
        return self._channels.to(event.guild, event.channel)

    async def _announce(self, event: Event, news: News) -> None:
        start = event.deadline if event.stage is Stage.CHECK_IN and event.deadline else event.start
        text = self._settings.words(event.guild).say(
            f"news-{news}", event=plain(event.name), date=moment(start, "F"), clock=moment(start)
        )
        quiet = news in (News.NIGHT_OVER, News.NIGHT_SKIPPED)
        users = [] if quiet else [entrant.id for entrant in event.signed_up]
        for first in range(0, len(users) or 1, _MENTIONS_A_MESSAGE):
            some = users[first : first + _MENTIONS_A_MESSAGE]
            mentions = " ".join(f"<@{user}>" for user in some)
            await self._channel(event).say(
                f"{text}\n{mentions}".strip(), some, nonce=f"{event.id}-{event.told}-{first}"
            )

    async def _podium(self, event: Event) -> None:
        theme, ranked = self._settings.theme(event.guild), standings(event)
        if not ranked:
            return
        words, winner = theme.words, ranked[0].id
        text = words.lines(
            words("news-podium", event=plain(event.name), winner=f"<@{winner}>"),
            words("news-prize", prize=event.prize) if event.prize else None,
            *(scoreboard.row(number, row, theme) for number, row in enumerate(ranked[:3], 1)),
        )
        picture = await self._pictures.podium(event.name, ranked, theme)
        channel, nonce = self._channel(event), f"{event.id}-{event.told}"
        # Discord shows a file's raw text, which would push the podium out of view.
        if channel.may("attach_files"):
            await channel.say(words.say("csv-alt"), [], [results(event, words)], nonce=f"{nonce}-0")
        await channel.say(text, [winner], filter(None, [picture]), nonce=nonce)

    async def _give_role(self, event: Event) -> None:
        guild, ranked = self._client.get_guild(event.guild), standings(event)
        if not (guild and event.role and ranked):
            return
        try:
            await self._channels.pacer.turn()
            winner = await guild.fetch_member(int(ranked[0].id))
            await self._channels.pacer.turn()
            await winner.add_roles(discord.Object(event.role), reason=event.name)
        except discord.HTTPException as error:
            if not is_barred(error):
                raise
            note = self._settings.words(event.guild).say("news-no-role", role=f"<@&{event.role}>")
            await self._channel(event).say(note)


@contextmanager
def _attempt(what: str, event: Event) -> Iterator[None]:
    """A passing fault is tried again. After a lasting one, the event goes on without."""
    try:
        yield
    except DISCORD_FAULTS as error:
        log.warning("Could not %s (%s): %s", what, error, event)
        if is_temporary(error):
            raise TryLater from error
