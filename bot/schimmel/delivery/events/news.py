"""Posts an event's news, its tables' results and its podium."""

from functools import partial

import discord

from schimmel.delivery.client.faults import is_denied
from schimmel.delivery.events.members import DiscordMembers
from schimmel.delivery.events.server import Servers, attempt
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.events.rules import outbox
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry, News
from schimmel.settings import ServerSettings
from schimmel.views import news as news_views
from schimmel.views.panel import Notice, with_picture


class DiscordNews:
    def __init__(
        self,
        servers: Servers,
        members: DiscordMembers,
        settings: ServerSettings,
        pictures: PictureQueue,
    ) -> None:
        self._servers = servers
        self._members = members
        self._settings = settings
        self._pictures = pictures

    async def post(self, event: Event, entry: Entry, *, maybe_told: bool) -> None:
        channel = self._servers.channels.to(event.guild, outbox.channel_of(event, entry))
        if entry.about.old_board is not None:
            channel.discard(entry.about.old_board)
        # Only the event's own channel is worth waiting for, if it is locked.
        waits = entry.news not in (News.TABLE_RESULT, News.NEW_CHANNEL)
        with attempt("tell its news", event, waits_out_locks=waits):
            for part, notice in enumerate(await self._notices(event, entry)):
                if waits:
                    channel.require_posting()
                if maybe_told and await channel.has_said(notice, since=entry.at):
                    continue
                message = await channel.send(notice, f"{event.id}-{entry.number}-{part}")
                if entry.news is News.PODIUM:
                    channel.illustrate(message, partial(self._with_the_podium, event, notice))

    async def _notices(self, event: Event, entry: Entry) -> list[Notice]:
        if entry.news is News.ROLE:
            return await self._pass_role(event)
        return news_views.notices(event, entry, self._settings.theme(event.guild))

    async def _with_the_podium(self, event: Event, notice: Notice) -> Notice | None:
        theme = self._settings.theme(event.guild)
        picture = await self._pictures.podium(event.plan.name, winners(event), theme)
        return None if picture is None else with_picture(notice, picture)

    async def _pass_role(self, event: Event) -> list[Notice]:
        """Give the winners the role. Return a word for the channel if the bot may not."""
        role = event.plan.role
        if role is None:
            return []
        try:
            for user in event.posted.champions:
                await self._members.give_role(event, role, user)
        except discord.HTTPException as error:
            if not is_denied(error):
                raise
            words = self._settings.words(event.guild)
            return [Notice(words.say("news-no-role", role=f"<@&{role}>"))]
        return []
