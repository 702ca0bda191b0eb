"""A server's settings."""

import re
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from discord import Interaction, app_commands

from schimmel.clock import Clock
from schimmel.delivery.answers import reply
from schimmel.delivery.boards import Boards
from schimmel.events import orders
from schimmel.events.calendar import Calendar
from schimmel.events.runner import Runner
from schimmel.game.options import PartialOptions, choose
from schimmel.store.servers import Settings
from schimmel.text import zones
from schimmel.text.catalogue import LANGUAGES, Words
from schimmel.text.markup import moment, plain
from schimmel.views import clicks
from schimmel.views.pages import settings as pages
from schimmel_cogs.cog import Cog, Declined, button, guild_of, unless_refused
from schimmel_cogs.options import AuctionName, PaceName, RulesName, Stake

_MOST_CHANNELS = 25


@dataclass(eq=False)
class Configure(Cog):
    boards: Boards
    calendar: Calendar
    clock: Clock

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
            unless_refused(choose(table, settings.table))
            usual = replace(settings.table, **_given(asdict(table)))
            return replace(settings, table=usual, **_given(given))

        zone = self.settings.of(guild).timezone or "UTC"
        if reset or _given(given) or table != PartialOptions():
            await self.settings.change(guild, edit)
            self.boards.refresh(lambda one: one == guild)
        chosen = self.settings.of(guild)
        options = unless_refused(choose(PartialOptions(), chosen.table))
        old = zone if self._planned_elsewhere(guild, zone) else None
        await reply(interaction, pages.settings(chosen, options, self.words(interaction), old))

    @button
    async def rezone_clicked(self, interaction: Interaction, click: clicks.Rezone) -> None:
        guild, words, lines = guild_of(interaction), self.words(interaction), []
        zone, now = self.settings.of(guild).timezone or "UTC", self.clock.now()
        for runner in self._planned_elsewhere(guild, click.old):
            event = unless_refused(
                await runner.decide(partial(orders.rezone, old=click.old, new=zone, now=now))
            )
            lines.append(
                words("news-moved", event=plain(event.name), date=moment(event.start, "F"))
            )
        await reply(interaction, words.lines(*lines or [words("refusal-stale")]))

    def _planned_elsewhere(self, guild: int, old: str) -> list[Runner]:
        zone = self.settings.of(guild).timezone or "UTC"
        events = (one for one in self.calendar.upcoming(guild) if not one.event.party)
        return [one for one in events if (one.event.zone or old) != zone]

    @configure.autocomplete("timezone")
    async def suggest_zones(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=one, value=one) for one in zones.suggest(typed)[:25]]


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _zone(typed: str) -> str:
    if zone := zones.find(typed):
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
