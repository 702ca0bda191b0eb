"""An event's presence in Discord: its scoreboard, announcements, threads and listing."""

import logging
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import discord

from schimmel.clock import Clock
from schimmel.events.event import Event, News, Stage
from schimmel.events.standings import standings
from schimmel.events.steward import Steward, TryLater
from schimmel.ui import scoreboard
from schimmel.ui.live_message import LiveMessage
from schimmel.ui.look import Servers
from schimmel.ui.markup import moment, plain
from schimmel.ui.outlet import DISCORD_FAULTS, Outlet, Outlets, passing, shut_out
from schimmel.ui.panel import Panel
from schimmel.ui.results import results
from schimmel.ui.studio import Studio

log = logging.getLogger(__name__)

_MENTIONS_A_MESSAGE = 70


class Scoreboard(LiveMessage):
    def __init__(self, steward: Steward, outlet: Outlet, servers: Servers, clock: Clock) -> None:
        super().__init__(outlet, clock, steward.event.board)
        self._steward = steward
        self._servers = servers

    def __str__(self) -> str:
        return str(self._steward.event)

    def draw(self) -> Panel:
        event = self._steward.event
        return scoreboard.scoreboard(event, self._servers.look(event.guild))

    def chapter(self) -> Hashable:
        event = self._steward.event
        return event.night, event.round, event.stage

    async def posted(self, message: int) -> None:
        await self._steward.change(lambda event: replace(event, board=message))

    async def shown(self, panel: Panel, at: float) -> None:
        """Nothing in an event waits for its scoreboard."""

    async def shut_out(self) -> None:
        log.warning("The bot may not post an event's scoreboard: %s", self)


class DiscordVenue:
    def __init__(
        self,
        client: discord.Client,
        reaches: Callable[[int], bool],
        servers: Servers,
        outlets: Outlets,
        studio: Studio,
        clock: Clock,
    ) -> None:
        self._client = client
        self._reaches = reaches
        self._servers = servers
        self._outlets = outlets
        self._studio = studio
        self._clock = clock
        self._scoreboards: dict[int, dict[str, Scoreboard]] = {}

    def scoreboards(self, channel: int) -> list[Scoreboard]:
        return list(self._scoreboards.get(channel, {}).values())

    def reaches(self, guild: int) -> bool:
        return self._reaches(guild)

    def show(self, steward: Steward) -> None:
        event = steward.event
        here = self._scoreboards.setdefault(event.channel, {})
        if event.id not in here:
            here[event.id] = Scoreboard(steward, self._outlet(event), self._servers, self._clock)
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
                await self._outlets.limits.turn()
                listed = await guild.fetch_scheduled_event(event.listing, with_counts=False)
                await self._outlets.limits.turn()
                await listed.delete()
        # Discord refuses a start in the past.
        if guild is None or event.to_list is None or event.to_list < self._clock.now() + 30:
            return None
        words, start = self._servers.words(event.guild), datetime.fromtimestamp(event.start, UTC)
        with _attempt("make the scheduled event", event):
            await self._outlets.limits.turn()
            listed = await guild.create_scheduled_event(
                name=event.name,
                description=words("event-listing", channel=f"<#{event.channel}>"),
                start_time=start,
                end_time=start + timedelta(minutes=event.length),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=self._outlet(event).channel.jump_url,
            )
            return listed.id
        return None

    async def open_thread(self, event: Event) -> int | None:
        channel = self._client.get_channel(event.channel)
        if isinstance(channel, discord.TextChannel):
            name = self._servers.words(event.guild)("event-thread", number=len(event.threads) + 1)
            with _attempt("make a thread", event):
                await self._outlet(event).turn()
                thread = await channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=1440
                )
                return thread.id
        return None

    async def can_use(self, event: Event, thread: int) -> bool:
        found = self._client.get_channel(thread)
        if found is None:  # archived threads are not cached, but a message wakes them
            with _attempt("find a thread", event), suppress(discord.NotFound):
                await self._outlets.limits.turn()
                found = await self._client.fetch_channel(thread)
        return isinstance(found, discord.Thread) and not found.locked

    def _outlet(self, event: Event) -> Outlet:
        return self._outlets.to(event.guild, event.channel)

    async def _announce(self, event: Event, news: News) -> None:
        start = event.deadline if event.stage is Stage.CHECK_IN and event.deadline else event.start
        text = self._servers.words(event.guild).say(
            f"news-{news}", event=plain(event.name), date=moment(start, "F"), clock=moment(start)
        )
        quiet = news in (News.NIGHT_OVER, News.NIGHT_SKIPPED)
        users = [] if quiet else [entrant.id for entrant in event.signed_up]
        for first in range(0, len(users) or 1, _MENTIONS_A_MESSAGE):
            some = users[first : first + _MENTIONS_A_MESSAGE]
            mentions = " ".join(f"<@{user}>" for user in some)
            await self._outlet(event).say(
                f"{text}\n{mentions}".strip(), some, nonce=f"{event.id}-{event.told}-{first}"
            )

    async def _podium(self, event: Event) -> None:
        look, ranked = self._servers.look(event.guild), standings(event)
        if not ranked:
            return
        words, winner = look.words, ranked[0].id
        text = words.lines(
            words("news-podium", event=plain(event.name), winner=f"<@{winner}>"),
            words("news-prize", prize=event.prize) if event.prize else None,
            *(scoreboard.row(number, row, look) for number, row in enumerate(ranked[:3], 1)),
        )
        picture = await self._studio.podium(event.name, ranked, look)
        outlet, nonce = self._outlet(event), f"{event.id}-{event.told}"
        # Discord shows a file's raw text, which would push the podium out of view.
        if outlet.may("attach_files"):
            await outlet.say(words.say("csv-alt"), [], [results(event, words)], nonce=f"{nonce}-0")
        await outlet.say(text, [winner], filter(None, [picture]), nonce=nonce)

    async def _give_role(self, event: Event) -> None:
        guild, ranked = self._client.get_guild(event.guild), standings(event)
        if not (guild and event.role and ranked):
            return
        try:
            await self._outlets.limits.turn()
            winner = await guild.fetch_member(int(ranked[0].id))
            await self._outlets.limits.turn()
            await winner.add_roles(discord.Object(event.role), reason=event.name)
        except discord.HTTPException as error:
            if not shut_out(error):
                raise
            note = self._servers.words(event.guild).say("news-no-role", role=f"<@&{event.role}>")
            await self._outlet(event).say(note)


@contextmanager
def _attempt(what: str, event: Event) -> Iterator[None]:
    """A passing fault is tried again. After a lasting one, the event goes on without."""
    try:
        yield
    except DISCORD_FAULTS as error:
        log.warning("Could not %s (%s): %s", what, error, event)
        if passing(error):
            raise TryLater from error
