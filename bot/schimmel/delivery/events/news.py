"""Posts an event's news, its tables' results and its podium."""

from dataclasses import dataclass
from functools import partial

from schimmel.delivery.client.channel import Channels
from schimmel.delivery.events.members import DiscordMembers
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.events.rules import outbox
from schimmel.events.rules.standings import winners
from schimmel.events.state.event import Event
from schimmel.events.state.posted import Entry, News
from schimmel.settings import ServerSettings
from schimmel.views import news as news_views
from schimmel.views.panel import Notice
from schimmel.views.theme import Theme


@dataclass(frozen=True)
class DiscordNews:
    channels: Channels
    members: DiscordMembers
    settings: ServerSettings
    pictures: PictureQueue

    async def post(self, event: Event, entry: Entry, *, maybe_told: bool) -> None:
        channel = self.channels.to(event.guild, outbox.channel_of(event, entry))
        if entry.about.old_board is not None:
            channel.discard(entry.about.old_board)
        theme = self.settings.theme(event.guild)
        for part, notice in enumerate(await self._notices(event, entry, theme)):
            podium = partial(self._with_podium, notice, event, theme)
            await channel.post_once(
                notice,
                f"{event.id}-{entry.number}-{part}",
                maybe_said_since=entry.at if maybe_told else None,
                illustrated=podium if entry.news is News.PODIUM else None,
            )

    async def _notices(self, event: Event, entry: Entry, theme: Theme) -> list[Notice]:
        if entry.news is not News.ROLE:
            return news_views.notices(event, entry, theme)
        if await self.members.give_role(event):
            return []
        return [Notice(theme.words.say("news-no-role", role=f"<@&{event.plan.role}>"))]

    async def _with_podium(self, notice: Notice, event: Event, theme: Theme) -> Notice | None:
        return await self.pictures.with_podium(notice, event.plan.name, winners(event), theme)
