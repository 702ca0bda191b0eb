"""Rankings, statistics and past games."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

import discord
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply, turn_page
from schimmel.game.state import Phase
from schimmel.store import events, games, rankings, seats
from schimmel.store.database import Database
from schimmel.store.games import StoredGame
from schimmel.store.rankings import Measure
from schimmel.views import clicks
from schimmel.views.pages import history as pages
from schimmel.views.panel import Panel
from schimmel_cogs.cog import Cog, Declined, button, enforce_cooldown, guild_of
from schimmel_cogs.cooldown import Cooldown

_NEAR_PAGES = 100


def _recent(db: Connection, guild: int) -> tuple[list[StoredGame], list[str | None]]:
    recent = games.recent(db, guild, pages.RECENT_GAMES)
    return recent, [events.name_of(db, guild, stored.event) for stored in recent]


@dataclass(eq=False)
class History(Cog):
    database: Database
    in_public: Cooldown
    costly: Cooldown

    @app_commands.command()
    async def leaderboard(
        self, interaction: Interaction, by: Literal["coins", "wins"] = "coins", page: int = 1
    ) -> None:
        await reply(
            interaction,
            await self._ranks(interaction, Measure(by), page),
            public=not self.in_public.wait(interaction.user.id),
        )

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        found = await self.database.read(seats.statistics, guild_of(interaction), str(who.id))
        await reply(interaction, pages.statistics(who.display_name, found, self.theme(interaction)))

    @app_commands.command()
    async def history(self, interaction: Interaction, game: str | None = None) -> None:
        guild, theme = guild_of(interaction), self.theme(interaction)
        if game:
            panel = pages.replay(await self._find(interaction, game), 1, theme)
        else:
            panel = pages.history(*await self.database.read(_recent, guild), theme)
        await reply(interaction, panel)

    @app_commands.command()
    async def verify(self, interaction: Interaction, game: str | None = None) -> None:
        stored = await self._find(interaction, game)
        await reply(interaction, pages.verification(stored, self.theme(interaction)))

    @button
    async def ranks_clicked(self, interaction: Interaction, click: clicks.Ranks) -> None:
        await turn_page(interaction, await self._ranks(interaction, click.measure, click.page))

    @button
    async def replay_clicked(self, interaction: Interaction, click: clicks.Replay) -> None:
        stored = await self._find(interaction, click.game)
        await turn_page(interaction, pages.replay(stored, click.page, self.theme(interaction)))

    async def _ranks(self, interaction: Interaction, measure: Measure, page: int) -> Panel:
        read = self.database.scan if page > _NEAR_PAGES else self.database.read
        if page > _NEAR_PAGES:
            enforce_cooldown(self.costly, interaction)
        ranking = await read(
            rankings.ranking, guild_of(interaction), measure, page, str(interaction.user.id)
        )
        return pages.leaderboard(ranking, measure, self.theme(interaction))

    async def _find(self, interaction: Interaction, game: str | None) -> StoredGame:
        """A finished game by its id or its seal, or else the latest."""
        guild, database = guild_of(interaction), self.database
        if game is None:
            if latest := await database.read(games.recent, guild, 1):
                return latest[0]
            raise Declined("history-empty")
        stored = await database.read(games.get, guild, game.strip("` ").lower()[:12])
        if stored is None:
            raise Declined("game-unknown")
        if stored.game.phase is not Phase.FINISHED:
            raise Declined("game-unfinished")
        return stored
