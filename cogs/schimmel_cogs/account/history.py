"""Rankings, statistics and past games."""

from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import Literal

import discord
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply, turn_page
from schimmel.delivery.picture_queue import PictureQueue
from schimmel.game.state import GAME_ID_DIGITS, Phase
from schimmel.runtime.clock import Clock
from schimmel.store import events, games, rankings, seasons, seats
from schimmel.store.database import Database
from schimmel.store.games import StoredGame
from schimmel.store.rankings import Measure, Ranking
from schimmel.views import clicks
from schimmel.views.calls import Scene
from schimmel.views.pages import history as pages
from schimmel.views.pages import leaderboard
from schimmel.views.panel import Notice, Panel, with_picture
from schimmel.views.theme import Theme
from schimmel_cogs.shared.cog import (
    Cog,
    Declined,
    button,
    caller,
    enforce_cooldown,
    guild_of,
    user_of,
)
from schimmel_cogs.shared.cooldown import Cooldown
from schimmel_cogs.shared.nicknames import Nicknames

_LAST_CHEAP_PAGE = 100  # to reach a later page of a ranking is a long scan
_EARLIER_MONTHS = 6  # whose champions the season's page names


def _recent_games(db: Connection, guild: int) -> tuple[list[StoredGame], list[str | None]]:
    """Return the latest finished games, and the name of each one's event if it had one."""
    recent = games.recent(db, guild, pages.RECENT_GAMES)
    event_names = [events.name_of(db, guild, stored.event) for stored in recent]
    return recent, event_names


def _season(
    db: Connection, guild: int, now: float, page: int, user: str
) -> tuple[Ranking, leaderboard.Season]:
    today = date.fromisoformat(seasons.day_at(db, guild, now))
    month = f"{today:%Y-%m}"
    champions = rankings.champions(db, guild, before=month, most=_EARLIER_MONTHS)
    ranking = rankings.ranking(db, guild, Measure.SEASON, page, user, month)
    return ranking, leaderboard.Season(today, champions)


@dataclass(eq=False)
class History(Cog):
    database: Database
    public_rankings: Cooldown  # past it, a ranking is shown privately
    costly: Cooldown  # past it, a long scan is refused
    nicknames: Nicknames
    clock: Clock
    pictures: PictureQueue

    @app_commands.command()
    async def leaderboard(
        self,
        interaction: Interaction,
        by: Literal["coins", "wins", "season"] = "coins",
        page: int = 1,
    ) -> None:
        await self.nicknames.note(caller(interaction))  # first, since the page shows their name
        public = self.public_rankings.try_use(interaction.user.id) is None
        theme = self.public_theme(interaction) if public else self.theme(interaction)
        panel = await self._ranking_page(interaction, Measure(by), page, theme)
        await reply(interaction, panel, public=public)

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        person = player or interaction.user
        guild = guild_of(interaction)
        record = await self.database.read(seats.statistics, guild, str(person.id))
        duel = await self.database.read(
            seasons.between, guild, user_of(interaction), str(person.id)
        )
        page = pages.statistics(person.display_name, record, self.theme(interaction), duel)
        await reply(interaction, page)

    @app_commands.command()
    async def history(self, interaction: Interaction, game: str | None = None) -> None:
        theme = self.theme(interaction)
        if game:
            stored = await self._finished_game(interaction, game)
            panel = pages.replay(stored, 1, theme)
        else:
            recent, event_names = await self.database.read(_recent_games, guild_of(interaction))
            panel = pages.history(recent, event_names, theme)
        await reply(interaction, panel)

    @app_commands.command()
    async def verify(self, interaction: Interaction, game: str | None = None) -> None:
        if game is None:
            stored = await self._latest_game(interaction)
        else:
            stored = await self._finished_game(interaction, game)
        await reply(interaction, pages.verification(stored, self.theme(interaction)))

    @button
    async def ranks_clicked(self, interaction: Interaction, click: clicks.Ranks) -> None:
        panel = await self._ranking_page(
            interaction, click.measure, click.page, self.theme(interaction)
        )
        await turn_page(interaction, panel)

    @button
    async def replay_clicked(self, interaction: Interaction, click: clicks.Replay) -> None:
        stored = await self._finished_game(interaction, click.game)
        await turn_page(interaction, pages.replay(stored, click.page, self.theme(interaction)))

    @button
    async def details_clicked(self, interaction: Interaction, click: clicks.Details) -> None:
        game = (await self._finished_game(interaction, click.game)).game
        theme = self.theme(interaction)
        await reply(interaction, pages.details(game, theme))
        may_draw = interaction.app_permissions.attach_files
        if may_draw and self.costly.try_use(interaction.user.id) is None:
            chart = await self.pictures.scene(Scene.END, game, theme)
            if chart is not None:
                await reply(interaction, with_picture(Notice(""), chart))

    @button
    async def verify_clicked(self, interaction: Interaction, click: clicks.Verify) -> None:
        stored = await self._finished_game(interaction, click.game)
        await reply(interaction, pages.verification(stored, self.theme(interaction)))

    async def _ranking_page(
        self, interaction: Interaction, measure: Measure, page: int, theme: Theme
    ) -> Panel:
        """Draw one page of a ranking. Raise `Declined` after too many far pages."""
        if page > _LAST_CHEAP_PAGE:
            enforce_cooldown(self.costly, interaction)
            read = self.database.scan
        else:
            read = self.database.read
        guild = guild_of(interaction)
        user = user_of(interaction)
        if measure is not Measure.SEASON:
            ranking = await read(rankings.ranking, guild, measure, page, user)
            return leaderboard.leaderboard(ranking, measure, theme)
        ranking, season = await read(_season, guild, self.clock.now(), page, user)
        return leaderboard.season(ranking, season, theme)

    async def _latest_game(self, interaction: Interaction) -> StoredGame:
        """Return the server's last finished game. Raise `Declined` if there is none."""
        latest = await self.database.read(games.recent, guild_of(interaction), 1)
        if not latest:
            raise Declined("history-empty")
        return latest[0]

    async def _finished_game(self, interaction: Interaction, id_or_seal: str) -> StoredGame:
        """Find one of the server's games. Raise `Declined` if it is unknown or unfinished."""
        cleaned = id_or_seal.strip("` ").lower()  # it may be copied with its markup
        game_id = cleaned[:GAME_ID_DIGITS]
        stored = await self.database.read(games.get, guild_of(interaction), game_id)
        if stored is None:
            raise Declined("game-unknown")
        if stored.game.phase is not Phase.FINISHED:
            raise Declined("game-unfinished")
        return stored
