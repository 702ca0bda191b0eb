"""An event's requests to Discord: its scoreboard, news, threads, listing and winner's role."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from schimmel.clock import Clock
from schimmel.delivery.answers import acknowledge
from schimmel.delivery.channel import Channels
from schimmel.delivery.faults import DISCORD_FAULTS, is_denied, is_temporary
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.delivery.scoreboard import Scoreboard
from schimmel.errors import TryLater
from schimmel.events.channel import Listing
from schimmel.events.event import MAX_ENTRANTS, Event, EventTable, News
from schimmel.events.runner import Runner
from schimmel.events.standings import winners
from schimmel.settings import ServerSettings
from schimmel.views import news as views
from schimmel.views.panel import Notice
from schimmel.views.standings_csv import results

log = logging.getLogger(__name__)


@dataclass
class DiscordEventChannel:
    client: discord.Client
    settings: ServerSettings
    channels: Channels
    pictures: PictureQueue
    clock: Clock
    _scoreboards: dict[Runner, Scoreboard] = field(default_factory=dict)

    def show(self, runner: Runner) -> None:
        event = runner.event
        if (board := self._scoreboards.get(runner)) is None:
            channel = self.channels.to(event.guild, event.channel)
            board = self._scoreboards[runner] = Scoreboard(
                runner, channel, self.settings, self.clock
            )
            if runner.gap:
                self.clock.spawn(board.find_copies)
        board.update()
        if event.settled:
            del self._scoreboards[runner]

    async def answer(self, runner: Runner, interaction: discord.Interaction) -> None:
        board = self._scoreboards.get(runner)
        if not (board and await board.answer(interaction)):
            await acknowledge(interaction)

    async def tell(self, event: Event, news: News | EventTable, unsure: bool) -> None:
        theme, where = self.settings.theme(event.guild), event.channel
        nonce = f"{event.id}-{event.told}"
        with _attempt("tell its news", event):
            if isinstance(news, EventTable):
                notices, where = [views.table_result(event, news, theme)], news.thread
                nonce = news.game
            elif news is News.PODIUM:
                notices = await self._podium(event)
            elif news is News.ROLE:
                notices = await self._pass_role(event)
            else:
                notices = views.announcement(event, news, theme, self.clock.now())
                where = event.origin or where if news is News.ANNOUNCED else where
            channel = self.channels.to(event.guild, where)
            for number, notice in enumerate(notices):
                if not (unsure and await channel.has_said(notice, event.told_at)):
                    await channel.send(notice, f"{nonce}-{number}")

    async def listings(self, event: Event) -> list[Listing]:
        with _attempt("read the scheduled events", event):
            guild = await self._turn(event)
            return [
                Listing(one.id, one.start_time.timestamp(), one.status.name != "scheduled")
                for one in await guild.fetch_scheduled_events(with_counts=False)
                if one.id == event.listing or (one.description or "").endswith(event.id)
            ]
        return []

    async def put_listing(self, event: Event, start: float, listing: int | None) -> int | None:
        words, begins = self.settings.words(event.guild), datetime.fromtimestamp(start, UTC)
        about = words("event-listing", channel=f"<#{event.channel}>")
        given: dict[str, Any] = {
            "name": event.name,
            "description": f"{about}\n\n{event.id}",  # the mark by which it is found again
            "start_time": begins,
            "end_time": begins + timedelta(minutes=event.length),
            "entity_type": discord.EntityType.external,
            "privacy_level": discord.PrivacyLevel.guild_only,
            "location": self.channels.to(event.guild, event.channel).api.jump_url,
        }
        with _attempt("make or change its scheduled event", event):
            if listing:
                return (await (await self._listing(event, listing)).edit(**given)).id
            return (await (await self._turn(event)).create_scheduled_event(**given)).id
        return listing

    async def delete_listing(self, event: Event, listing: int) -> None:
        with _attempt("take down its scheduled event", event), suppress(discord.NotFound):
            await (await self._listing(event, listing)).delete()

    async def interested(self, event: Event) -> list[tuple[str, str]]:
        with _attempt("read who is interested", event), suppress(discord.NotFound):
            users = (await self._listing(event, event.listing or 0)).users(limit=2 * MAX_ENTRANTS)
            return [(str(user.id), user.display_name) async for user in users if not user.bot]
        return []

    async def find_thread(self, event: Event, number: int) -> int | None:
        with _attempt("look for a thread", event), suppress(discord.NotFound):
            name, guild = self._thread_name(event, number), await self._turn(event)
            for thread in await guild.active_threads():
                ours = (thread.parent_id, thread.owner_id) == (event.channel, guild.me.id)
                if ours and thread.name == name and thread.id not in event.threads:
                    return thread.id
        return None

    async def make_thread(self, event: Event, number: int) -> int | None:
        parent, name = self.client.get_channel(event.channel), self._thread_name(event, number)
        if isinstance(parent, discord.TextChannel):
            with _attempt("make a thread", event):
                await self.channels.to(event.guild, event.channel).turn()
                thread = await parent.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=1440
                )
                return thread.id
        return None

    async def can_use(self, event: Event, thread: int) -> bool:
        found = self.client.get_channel(thread)
        if found is None:  # archived threads are not cached, but a message wakes them
            with _attempt("find a thread", event), suppress(discord.NotFound):
                await self._turn(event)
                found = await self.client.fetch_channel(thread)
        return isinstance(found, discord.Thread) and not found.locked

    async def is_member(self, event: Event, user: str) -> bool:
        with _attempt("look for a winner", event):
            return await self._member(event, user) is not None
        return True

    async def _turn(self, event: Event) -> discord.Guild:
        await self.channels.pacer.turn(event.guild)
        guild = self.client.get_guild(event.guild)
        if guild is None:
            raise _Removed
        return guild

    async def _listing(self, event: Event, listing: int) -> discord.ScheduledEvent:
        found = await (await self._turn(event)).fetch_scheduled_event(listing, with_counts=False)
        await self._turn(event)  # for what is done with it
        return found

    async def _member(self, event: Event, user: str) -> discord.Member | None:
        try:
            return await (await self._turn(event)).fetch_member(int(user))
        except discord.NotFound:
            return None

    def _thread_name(self, event: Event, number: int) -> str:
        """A channel's parties share their threads. Events of one name differ in the tag."""
        tag = "" if event.party else f" #{(event.family or event.id)[:4]}"
        table = self.settings.words(event.guild)("event-thread", number=number)
        return f"{table} · {event.name[:70]}{tag}"

    async def _podium(self, event: Event) -> list[Notice]:
        theme = self.settings.theme(event.guild)
        if (podium := views.podium(event, theme)) is None:
            return []
        if not self.channels.to(event.guild, event.channel).may("attach_files"):
            return [podium]
        if picture := await self.pictures.podium(event.name, winners(event), theme):
            text = f"{podium.text}\n{picture.legend}".strip()
            podium = replace(podium, text=text, attachments=(picture,))
        # Discord shows a file's raw text, which would push the podium out of view.
        sheet = Notice(theme.words.say("csv-alt"), attachments=(results(event, theme.words),))
        return [podium] if event.party else [sheet, podium]

    async def _pass_role(self, event: Event) -> list[Notice]:
        placed = winners(event)
        if not (event.role and placed):
            return []
        role, holder = discord.Object(event.role), event.role_holder
        try:
            if winner := await self._member(event, placed[0].id):
                await self._turn(event)
                await winner.add_roles(role, reason=event.name)
            if holder and holder != placed[0].id and (last := await self._member(event, holder)):
                await self._turn(event)
                await last.remove_roles(role, reason=event.name)
        except discord.HTTPException as error:
            if not is_denied(error):
                raise
            words = self.settings.words(event.guild)
            return [Notice(words.say("news-no-role", role=f"<@&{event.role}>"))]
        return []


class _Removed(Exception):
    """The bot is no longer in the event's server."""


@contextmanager
def _attempt(what: str, event: Event) -> Iterator[None]:
    """A passing fault is tried again. After a lasting one, the event goes on without."""
    try:
        yield
    except _Removed:
        pass
    except DISCORD_FAULTS as error:
        log.warning("An event could not %s (%s): %s", what, error, event)
        if is_temporary(error):
            raise TryLater from error
