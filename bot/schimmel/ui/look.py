"""Each server's settings, and the look that follows from them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

import discord

from schimmel.clock import Clock
from schimmel.events.holidays import Festival, festival_on
from schimmel.game.pieces import Card
from schimmel.game.state import Player
from schimmel.store import servers
from schimmel.store.database import Database
from schimmel.store.servers import Settings
from schimmel.ui.icons import Icons
from schimmel.ui.markup import plain
from schimmel.ui.words import Words, language_of, words_for

_DEFAULTS = Settings()


@dataclass(frozen=True, slots=True)
class Look:
    words: Words
    icons: Icons
    festival: Festival | None = None
    reads_chat: bool = True

    def bare_name(self, player: Player) -> str:
        if player.character:
            number = int(player.id.partition(":")[2])
            again = f" {(number + 3) // 4}" if number > 4 else ""
            return self.words(f"character-{player.character}") + again
        return player.name or self.words("former-player")

    def name(self, player: Player) -> str:
        return f"**{plain(self.bare_name(player))}**"

    def card(self, card: Card) -> str:
        return f"{self.icons[card]} {self.words(f'card-{card}')}"

    def coins(self, amount: int) -> str:
        return f"{self.icons['coin']} {amount}"


class Servers:
    def __init__(
        self, client: discord.Client, database: Database, clock: Clock, reads_chat: bool
    ) -> None:
        self.icons = Icons()
        self._client = client
        self._database = database
        self._clock = clock
        self._reads_chat = reads_chat
        self._settings: dict[int, Settings] = {}
        self._changing = asyncio.Lock()

    async def load(self) -> None:
        self._settings = await self._database.read(servers.all_settings)

    def settings(self, guild: int) -> Settings:
        return self._settings.get(guild, _DEFAULTS)

    async def change(self, guild: int, edit: Callable[[Settings], Settings]) -> None:
        async with self._changing:
            settings = edit(self.settings(guild))
            await self._database.write(servers.save_settings, guild, settings)
            self._settings[guild] = settings

    def forget(self, guild: int) -> None:
        self._settings.pop(guild, None)

    def words(self, guild: int) -> Words:
        if language := self.settings(guild).language:
            return words_for(language_of(language))
        known = self._client.get_guild(guild)
        return words_for(language_of(known.preferred_locale if known else "en"))

    def zone(self, guild: int) -> tzinfo:
        name = self.settings(guild).timezone
        return ZoneInfo(name) if name else UTC

    def festival(self, guild: int) -> Festival | None:
        if not self.settings(guild).festive:
            return None
        return festival_on(datetime.fromtimestamp(self._clock.now(), self.zone(guild)).date())

    def look(self, guild: int) -> Look:
        return Look(self.words(guild), self.icons, self.festival(guild), self._reads_chat)
