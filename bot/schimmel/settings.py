"""Each server's settings, kept in memory, and what follows from them."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import datetime, tzinfo

from schimmel.events.holidays import Festival, festival_on
from schimmel.runtime.clock import Clock
from schimmel.runtime.zone_names import zone_named
from schimmel.store import servers
from schimmel.store.database import Database
from schimmel.store.servers import Settings
from schimmel.text.catalogue import Words, language_of, words_for
from schimmel.views.icons import Icons
from schimmel.views.theme import Theme

_DEFAULTS = Settings()


class ServerSettings:
    def __init__(
        self, database: Database, clock: Clock, locale_of: Callable[[int], object], reads_chat: bool
    ) -> None:
        self.icons = Icons()
        self.reads_chat = reads_chat
        self._database = database
        self._clock = clock
        self._locale_of = locale_of  # a server's own locale in Discord
        self._by_server: dict[int, Settings] = {}
        self._command_ids: Mapping[str, int] = {}
        self._words_by_language: dict[str, Words] = {}
        self._changing = asyncio.Lock()  # so that no change overwrites another

    async def load(self) -> None:
        self._by_server = await self._database.read(servers.all_settings)

    def of(self, guild: int) -> Settings:
        return self._by_server.get(guild, _DEFAULTS)

    async def change(self, guild: int, edit: Callable[[Settings], Settings]) -> None:
        """Store what `edit` makes of the settings. On a `StorageError` they stay as they were."""
        async with self._changing:
            settings = edit(self.of(guild))
            await self._database.write(servers.save_settings, guild, settings)
            self._by_server[guild] = settings

    def forget(self, guild: int) -> None:
        """Drop from memory a server whose rows have been deleted."""
        self._by_server.pop(guild, None)

    def words(self, guild: int) -> Words:
        """Return the catalogue for the language that a server chose, or else for its locale."""
        return self.words_in(language_of(self.of(guild).language or self._locale_of(guild)))

    def words_in(self, language: str) -> Words:
        if language not in self._words_by_language:
            self._words_by_language[language] = words_for(language).linking(self._command_ids)
        return self._words_by_language[language]

    def link_commands(self, ids: Mapping[str, int]) -> None:
        """Make these commands tappable in every text from now on."""
        self._command_ids = ids
        self._words_by_language = {}

    def zone(self, guild: int) -> tzinfo:
        return zone_named(self.of(guild).timezone)

    def zone_name(self, guild: int) -> str:
        return self.of(guild).timezone or "UTC"

    def festival(self, guild: int) -> Festival | None:
        """Return today's holiday by the server's own date, unless it has switched holidays off."""
        if not self.of(guild).festive:
            return None
        today = datetime.fromtimestamp(self._clock.now(), self.zone(guild)).date()
        return festival_on(today)

    def gelt(self, guild: int) -> int:
        """Return what today's holiday adds to `/daily`."""
        festival = self.festival(guild)
        return festival.holiday.gelt if festival else 0

    def theme(self, guild: int) -> Theme:
        return Theme(
            words=self.words(guild),
            icons=self.icons,
            festival=self.festival(guild),
            reads_chat=self.reads_chat,
        )
