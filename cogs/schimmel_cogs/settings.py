"""A server's settings."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Any

import discord
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.delivery.table.boards import Boards
from schimmel.events import orders
from schimmel.events.live import LiveEvents
from schimmel.events.runner import Runner
from schimmel.game.options import PartialOptions, choose
from schimmel.store.servers import Settings
from schimmel.text import zones
from schimmel.text.catalogue import LANGUAGES, Languages, Words, languages_read
from schimmel.text.markup import moment, plain
from schimmel.views import clicks
from schimmel.views.pages import settings as pages
from schimmel_cogs.events.lookup import give
from schimmel_cogs.shared.cog import Cog, Declined, button, guild_of, unless_refused
from schimmel_cogs.shared.options import AuctionName, PaceName, RulesName, Stake

_MOST_CHANNELS = 25
_MOST_CHOICES = 25  # Discord's limit
_CHANNEL_MENTION = re.compile(r"<#([0-9]{1,19})>")


@dataclass(eq=False)
class Configure(Cog):
    boards: Boards
    live_events: LiveEvents

    needs = discord.Permissions(manage_guild=True)

    @app_commands.command(name="settings")
    @app_commands.default_permissions(needs)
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
        guild = guild_of(interaction)
        table = PartialOptions(
            stake=stake, rules=rules, auction=auction, ante=ante, friendly=friendly, pace=pace
        )
        changes = _given({"language": language, "daily": daily, "festive": festive})
        if timezone is not None:
            spoken = languages_read(*self.languages_read(interaction), language or "en")
            changes["timezone"] = _zone(timezone, spoken)
        if channels is not None:
            changes["channels"] = _channels(channels, interaction.guild, self.words(interaction))

        def edit(settings: Settings) -> Settings:
            if reset:
                settings = Settings()
            unless_refused(choose(table, settings.table))
            usual_table = replace(settings.table, **_given(asdict(table)))
            return replace(settings, table=usual_table, **changes)

        if reset or changes or table != PartialOptions():
            await self.settings.change(guild, edit)
            self.boards.redraw(guild)

        chosen = self.settings.of(guild)
        options = unless_refused(choose(PartialOptions(), chosen.table))
        language = self.settings.words(guild)("language")
        offers_rezone = bool(self._planned_elsewhere(guild))
        page = pages.settings(
            chosen, options, language, self.words(interaction), offers_rezone=offers_rezone
        )
        await reply(interaction, page)

    @button
    async def rezone_clicked(self, interaction: Interaction, click: clicks.Rezone) -> None:
        guild = guild_of(interaction)
        words = self.words(interaction)
        order = orders.Rezone(self.settings.zone_name(guild))
        lines = []
        for runner in self._planned_elsewhere(guild):
            event = await give(runner, order)
            name = plain(event.plan.name)
            date = moment(event.start, "F")
            lines.append(words("planned", event=name, date=date, clock=moment(event.start)))
        if not lines:
            raise Declined("refusal-stale")
        await reply(interaction, words.lines(*lines))

    @configure.autocomplete("timezone")
    async def suggest_zones(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        names = zones.suggest(typed, self.languages_read(interaction))[:_MOST_CHOICES]
        return [app_commands.Choice(name=name, value=name) for name in names]

    def _planned_elsewhere(self, guild: int) -> list[Runner]:
        """Return the events that were typed without a zone, while the server had another."""
        found = []
        for runner in self.live_events.upcoming(guild):
            plan = runner.event.plan
            has_another = plan.schedule.zone != self.settings.zone_name(guild)
            if has_another and not plan.party and not plan.schedule.zone_was_typed:
                found.append(runner)
        return found


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _zone(typed: str, languages: Languages) -> str:
    zone = zones.find(typed, languages)
    if zone is None:
        raise Declined("settings-bad-zone")
    return zone


def _channels(typed: str, guild: discord.Guild | None, words: Words) -> tuple[int, ...]:
    """Return the channels that are mentioned, each once, or none for "all"."""
    if typed.strip().casefold() in ("all", words("settings-all-channels").casefold()):
        return ()
    channels = tuple(dict.fromkeys(int(digits) for digits in _CHANNEL_MENTION.findall(typed)))
    other_text = _CHANNEL_MENTION.sub("", typed).replace(",", "").strip()
    all_exist = guild is not None and all(guild.get_channel_or_thread(one) for one in channels)
    if other_text or not all_exist or not 0 < len(channels) <= _MOST_CHANNELS:
        raise Declined("settings-bad-channels", most=_MOST_CHANNELS)
    return channels
