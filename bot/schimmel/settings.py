"""Each server's settings, kept in memory, and what follows from them."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

from schimmel.clock import Clock
from schimmel.events.holidays import Festival, festival_on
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
        self._database = database
        self._clock = clock
        self._locale_of = locale_of
        self.reads_chat = reads_chat
        self._settings: dict[int, Settings] = {}
        self._commands: Mapping[str, int] = {}
        self._words: dict[str, Words] = {}
        self._changing = asyncio.Lock()

    async def load(self) -> None:
        self._settings = await self._database.read(servers.all_settings)

    def of(self, guild: int) -> Settings:
        return self._settings.get(guild, _DEFAULTS)

    async def change(self, guild: int, edit: Callable[[Settings], Settings]) -> None:
        async with self._changing:
            settings = edit(self.of(guild))
            await self._database.write(servers.save_settings, guild, settings)
            self._settings[guild] = settings

    def forget(self, guild: int) -> None:
        self._settings.pop(guild, None)

    def words(self, guild: int) -> Words:
        language = language_of(self.of(guild).language or self._locale_of(guild))
        if language not in self._words:
            self._words[language] = words_for(language).linking(self._commands)
        return self._words[language]

    def link_commands(self, ids: Mapping[str, int]) -> None:
        self._commands, self._words = ids, {}

    def zone(self, guild: int) -> tzinfo:
        name = self.of(guild).timezone
        return ZoneInfo(name) if name else UTC

    def festival(self, guild: int) -> Festival | None:
        if not self.of(guild).festive:
            return None
        return festival_on(datetime.fromtimestamp(self._clock.now(), self.zone(guild)).date())

    def theme(self, guild: int) -> Theme:
        return Theme(self.words(guild), self.icons, self.festival(guild), self.reads_chat)
