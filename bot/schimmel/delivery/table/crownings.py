"""Names last month's champion, in the channel of a new month's first game between people."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from schimmel.delivery.client.channel import NOTICE_BACKOFF, Channels
from schimmel.delivery.client.membership import Membership
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.runtime.clock import Clock
from schimmel.runtime.retries import Chore
from schimmel.settings import ServerSettings
from schimmel.store import crownings, rankings
from schimmel.store.crownings import Owed
from schimmel.store.database import Database
from schimmel.store.rankings import Rung
from schimmel.tables.hall import Hall
from schimmel.tables.table import Change
from schimmel.views.narration import month_name
from schimmel.views.pages import leaderboard


@dataclass(eq=False)
class Crownings:
    hall: Hall
    channels: Channels
    membership: Membership
    database: Database
    settings: ServerSettings
    pictures: PictureQueue
    clock: Clock
    _chores: dict[int, Chore] = field(default_factory=dict)  # by server

    def __post_init__(self) -> None:
        self.hall.listeners.append(self._table_changed)

    async def catch_up(self, among: Callable[[int], bool]) -> None:
        for crowning in await self.database.read(crownings.owed):
            if among(crowning.guild):
                self._wake(crowning.guild)

    def _table_changed(self, change: Change) -> None:
        if change.after.season is not None:
            self._wake(change.table.guild)

    def _wake(self, guild: int) -> None:
        if guild not in self._chores:
            work = partial(self._post_all, guild)
            self._chores[guild] = Chore(
                self.clock, work, NOTICE_BACKOFF, what="A crowning", about=f"server={guild}"
            )
        self._chores[guild].wake()

    async def _post_all(self, guild: int) -> None:
        """What is given up here stays owed, and is tried at the next game or the next start."""
        for crowning in await self.database.read(crownings.owed, guild):
            if podium := await self._podium_of_members(crowning):
                await self._post(crowning, podium)
            await self.database.write(crownings.posted, crowning)

    async def _podium_of_members(self, crowning: Owed) -> list[Rung]:
        """Whoever has left the server gives way to the next, who is then asked about too."""
        while True:
            podium = await self.database.read(rankings.podium, crowning.guild, crowning.month)
            gone = await self.membership.gone(crowning.guild, [rung.id for rung in podium])
            if not gone:
                return podium
            for user in gone:
                await self.database.write(crownings.pass_over, crowning, user)

    async def _post(self, crowning: Owed, podium: list[Rung]) -> None:
        theme = self.settings.theme(crowning.guild)
        notice = leaderboard.crowning(crowning.month, podium, theme)
        title = month_name(crowning.month, theme.words)
        await self.channels.to(crowning.guild, crowning.channel).post_once(
            notice,
            f"{crowning.guild}-{crowning.month[-2:]}",
            maybe_said_since=0,  # a crash may have lost only the receipt
            illustrated=partial(self.pictures.with_podium, notice, title, podium, theme),
        )
