"""Posts an event's news, its tables' results and its podium."""

from functools import partial

import discord

from schimmel.clock import Clock
from schimmel.delivery.events.members import DiscordMembers
from schimmel.delivery.events.server import Servers, attempt
from schimmel.delivery.faults import is_denied
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import News
from schimmel.events.state.progress import EventTable
from schimmel.settings import ServerSettings
from schimmel.views import news as news_views
from schimmel.views.panel import Notice, with_picture


class DiscordHerald:
    def __init__(
        self,
        servers: Servers,
        members: DiscordMembers,
        settings: ServerSettings,
        pictures: PictureQueue,
        clock: Clock,
    ) -> None:
        self._servers = servers
        self._members = members
        self._settings = settings
        self._pictures = pictures
        self._clock = clock

    async def tell_news(self, event: Event, news: News, *, maybe_told: bool) -> None:
        where = event.plan.channel
        if news is News.ANNOUNCED and event.plan.announced_in is not None:
            where = event.plan.announced_in
        nonce = f"{event.id}-{event.posted.news_count}"
        with attempt("tell its news", event, waits_out_locks=True):
            notices = await self._notices(event, news)
            if notices:
                self._servers.channels.to(event.guild, where).require_posting()
            posted = await self._post(event, where, notices, nonce, maybe_told=maybe_told)
            if news is News.PODIUM and posted:
                draw = partial(self._with_the_podium, event, notices[0])
                self._servers.home(event).illustrate(posted[0], draw)

    async def tell_result(self, event: Event, table: EventTable, *, maybe_told: bool) -> None:
        notice = news_views.table_result(event, table, self._settings.theme(event.guild))
        # A thread that is locked must not hold up the news for everyone else.
        with attempt("tell a table its result", event):
            await self._post(event, table.thread, [notice], table.game, maybe_told=maybe_told)

    async def _post(
        self, event: Event, where: int, notices: list[Notice], nonce: str, *, maybe_told: bool
    ) -> list[int]:
        """Post those that the chat does not show yet, and return their ids."""
        channel = self._servers.channels.to(event.guild, where)
        posted = []
        for number, notice in enumerate(notices):
            if maybe_told and await channel.has_said(notice, since=event.posted.news_told_at):
                continue
            posted.append(await channel.send(notice, f"{nonce}-{number}"))
        return posted

    async def _notices(self, event: Event, news: News) -> list[Notice]:
        if news is News.ROLE:
            return await self._pass_role(event)
        theme = self._settings.theme(event.guild)
        if news is News.PODIUM:
            podium = news_views.podium(event, theme)
            return [] if podium is None else [podium]
        return news_views.announcement(event, news, theme, self._clock.now())

    async def _with_the_podium(self, event: Event, notice: Notice) -> Notice | None:
        theme = self._settings.theme(event.guild)
        picture = await self._pictures.podium(event.plan.name, winners(event), theme)
        return None if picture is None else with_picture(notice, picture)

    async def _pass_role(self, event: Event) -> list[Notice]:
        """Give the winner the role. Return a word for the channel if the bot may not."""
        role = event.plan.role
        placed = winners(event)
        if role is None or not placed:
            return []
        try:
            await self._members.pass_role(event, role, placed[0].id)
        except discord.HTTPException as error:
            if not is_denied(error):
                raise
            words = self._settings.words(event.guild)
            return [Notice(words.say("news-no-role", role=f"<@&{role}>"))]
        return []
