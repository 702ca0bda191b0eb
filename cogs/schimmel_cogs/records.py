"""Rankings, statistics and past games."""

from typing import Literal

import discord
from discord import app_commands

from schimmel.app import Interaction
from schimmel.game.state import Phase
from schimmel.store import games, rankings, seats
from schimmel.store.games import Stored
from schimmel.store.rankings import Measure
from schimmel.ui.pages import records
from schimmel.ui.panel import Panel
from schimmel_cogs.base import Cog, Declined, button, guild_of, look_of, reply, turn_page


class Records(Cog):
    @app_commands.command()
    async def leaderboard(
        self, interaction: Interaction, by: Literal["coins", "wins"] = "coins", page: int = 1
    ) -> None:
        await reply(interaction, await self._ranks(interaction, Measure(by), page), public=True)

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        found = await self.bot.database.read(seats.statistics, guild_of(interaction), str(who.id))
        await reply(interaction, records.statistics(who.display_name, found, look_of(interaction)))

    @app_commands.command()
    async def history(self, interaction: Interaction, game: str | None = None) -> None:
        guild, look = guild_of(interaction), look_of(interaction)
        if game:
            panel = records.replay(await self._find(interaction, game), 1, look)
        else:
            recent = await self.bot.database.read(games.recent, guild, records.RECENT_GAMES)
            panel = records.history(recent, look)
        await reply(interaction, panel)

    @app_commands.command()
    async def verify(self, interaction: Interaction, game: str | None = None) -> None:
        stored = await self._find(interaction, game)
        await reply(interaction, records.verification(stored, look_of(interaction)))

    @button("ranks")
    async def ranks_clicked(self, interaction: Interaction, measure: str, page: str) -> None:
        await turn_page(interaction, await self._ranks(interaction, Measure(measure), int(page)))

    @button("replay")
    async def replay_clicked(self, interaction: Interaction, game: str, page: str) -> None:
        stored = await self._find(interaction, game)
        await turn_page(interaction, records.replay(stored, int(page), look_of(interaction)))

    async def _ranks(self, interaction: Interaction, measure: Measure, page: int) -> Panel:
        ranking = await self.bot.database.read(
            rankings.ranking, guild_of(interaction), measure, page, str(interaction.user.id)
        )
        return records.leaderboard(ranking, measure, look_of(interaction))

    async def _find(self, interaction: Interaction, game: str | None) -> Stored:
        """A finished game by its id or its seal, or else the latest."""
        guild, database = guild_of(interaction), self.bot.database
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
