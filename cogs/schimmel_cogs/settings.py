"""A server's settings."""

import re
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.delivery.boards import Boards
from schimmel.game.options import PartialOptions, choose
from schimmel.store.servers import Settings
from schimmel.text.catalogue import LANGUAGES, Words
from schimmel.views.pages import settings as pages
from schimmel_cogs.cog import Cog, Declined, granted, guild_of
from schimmel_cogs.options import AuctionName, PaceName, RulesName, Stake

_MOST_CHANNELS = 25


@dataclass(eq=False)
class Configure(Cog):
    boards: Boards

    @app_commands.command(name="settings")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(
        language=[app_commands.Choice(name=code, value=code) for code in LANGUAGES]
    )
    async def configure(
        self,
        interaction: Interaction,
        language: str | None = None,
        timezone: str | None = None,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        friendly: bool | None = None,
        pace: PaceName | None = None,
        channels: str | None = None,
        daily: app_commands.Range[int, 0, 10_000] | None = None,
        festive: bool | None = None,
        reset: bool = False,
    ) -> None:
        self.require_caller(interaction, "manage_guild")
        guild, table = (
            guild_of(interaction),
            PartialOptions(stake, rules, auction, ante, friendly, pace),
        )
        given = {
            "language": language,
            "timezone": timezone and _zone(timezone),
            "channels": channels and _channels(channels, interaction, self.words(interaction)),
            "daily": daily,
            "festive": festive,
        }

        def edit(settings: Settings) -> Settings:
            settings = Settings() if reset else settings
            granted(choose(table, settings.table))
            usual = replace(settings.table, **_given(asdict(table)))
            return replace(settings, table=usual, **_given(given))

        if reset or _given(given) or table != PartialOptions():
            await self.settings.change(guild, edit)
            self.boards.refresh(lambda one: one == guild)
        chosen = self.settings.of(guild)
        options = granted(choose(PartialOptions(), chosen.table))
        await reply(interaction, pages.settings(chosen, options, self.words(interaction)))

    @configure.autocomplete("timezone")
    async def zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = [zone for key, zone in _zones().items() if _key(typed) in key]
        return [app_commands.Choice(name=zone, value=zone) for zone in found[:25]]


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


@cache
def _zones() -> dict[str, str]:
    # Names like EST and Etc/GMT+2 are left out: they ignore summer time, or mean the opposite.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return {_key(zone): zone for zone in ["UTC", *sorted(places)]}


def _key(name: str) -> str:
    return name.strip().casefold().replace(" ", "_")


def _zone(typed: str) -> str:
    """A zone by its full name, or by its city."""
    for key, zone in _zones().items():
        if _key(typed) in (key, key.rpartition("/")[2]):
            return zone
    raise Declined("settings-bad-zone")


def _channels(typed: str, interaction: Interaction, words: Words) -> tuple[int, ...]:
    if typed.strip().casefold() in (
        "all",
        words("settings-all-channels").casefold(),
    ):
        return ()
    channels = tuple(dict.fromkeys(map(int, re.findall(r"<#([0-9]{1,19})>", typed))))
    guild, rest = interaction.guild, re.sub(r"<#\d+>|[\s,]", "", typed)
    known = guild is not None and all(map(guild.get_channel_or_thread, channels))
    if rest or not known or not 0 < len(channels) <= _MOST_CHANNELS:
        raise Declined("settings-bad-channels", most=_MOST_CHANNELS)
    return channels
