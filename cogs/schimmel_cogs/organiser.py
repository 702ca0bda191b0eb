"""`/event`, for those with Manage Events."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from schimmel.events import entries, schedule
from schimmel.events.event import Event
from schimmel.events.holidays import Evenings, nights_to_come, presets
from schimmel.events.runner import Runner, Step
from schimmel.game.actions import Leave
from schimmel.game.options import PartialOptions
from schimmel.tables.hall import Hall
from schimmel.text.markup import plain
from schimmel.text.times import read_hour, read_time
from schimmel_cogs.cog import Declined, granted, guild_of
from schimmel_cogs.options import AuctionName, PaceName, RulesName, Stake
from schimmel_cogs.planning import PlanningCog, Terms

Rounds = Range[int, 1, 10]
Minutes = Range[int, 2, 60]


@dataclass(eq=False)
class Organiser(PlanningCog):
    hall: Hall

    group = app_commands.Group(
        name="event", description="…", default_permissions=discord.Permissions(manage_events=True)
    )

    def interaction_check(self, interaction: discord.Interaction[Any]) -> bool:
        self.require_caller(interaction, "manage_events")
        return True

    @group.command()
    async def create(
        self,
        interaction: Interaction,
        name: Range[str, 1, 80],
        start: Range[str, 1, 80],
        rounds: Rounds = 3,
        nights: Range[int, 1, 14] = 1,
        prize: int = 0,
        role: discord.Role | None = None,
        minutes: Minutes = 10,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        pace: PaceName | None = None,
    ) -> None:
        first = read_time(start, self.settings.zone(guild_of(interaction)), self.clock.now())
        table = PartialOptions(stake, rules, auction, ante, True, pace)
        terms = Terms(rounds, minutes, table, prize, role)
        await self.plan(interaction, name, self.series(interaction, first, nights), terms)

    @group.command()
    @app_commands.choices(preset=[Choice(name=key, value=key) for key in presets()])
    async def holiday(
        self,
        interaction: Interaction,
        preset: str,
        time: Range[str, 1, 20] = "19:00",
        year: Range[int, 2000, 2200] | None = None,
        skip_friday: bool = False,
        saturday_time: Range[str, 1, 20] | None = None,
        rounds: Rounds = 2,
        prize: int = 0,
        role: discord.Role | None = None,
        minutes: Minutes = 10,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        pace: PaceName | None = None,
    ) -> None:
        holiday, zone = presets()[preset], self.settings.zone(guild_of(interaction))
        saturday = read_hour(saturday_time) if saturday_time else None
        evenings = Evenings(read_hour(time), zone, skip_friday, saturday)
        nights = nights_to_come(holiday, year, evenings, self.clock.now())
        if not nights:
            raise Declined("refusal-time_past")
        name = holiday.name.get(self.words(interaction).language, holiday.name["en"])
        table = PartialOptions(stake, rules, auction, ante, True, pace)
        terms = Terms(rounds, minutes, table, prize, role)
        await self.plan(interaction, name, nights, terms, preset)

    @group.command()
    async def start(self, interaction: Interaction, event: str | None = None) -> None:
        now = self.clock.now()
        after = await self._change(interaction, event, lambda it: schedule.start_now(it, now))
        await self.note(
            interaction,
            "organiser-started"
            if after.deadline == now or after.under_way
            else "organiser-check-in",
        )

    @group.command()
    async def pause(self, interaction: Interaction, event: str | None = None) -> None:
        await self._change(interaction, event, schedule.pause)
        await self.note(interaction, "organiser-paused")

    @group.command()
    async def move(
        self, interaction: Interaction, start: Range[str, 1, 80], event: str | None = None
    ) -> None:
        when = read_time(start, self.settings.zone(guild_of(interaction)), self.clock.now())
        moved = await self._change(interaction, event, lambda it: schedule.move(it, when))
        await self.confirm(interaction, moved)

    @group.command()
    async def remove(
        self, interaction: Interaction, player: discord.User, event: str | None = None
    ) -> None:
        user = str(player.id)
        after = await self._change(interaction, event, lambda it: entries.remove(it, user))
        for match in after.unscored:
            if user in match.players and (table := self.hall.at(match.thread)):
                await self.hall.play(table, Leave(user))
        await self.note(interaction, "organiser-removed", name=plain(player.display_name))

    @group.command()
    async def cancel(self, interaction: Interaction, event: str | None = None) -> None:
        await self._change(interaction, event, schedule.cancel)
        await self.note(interaction, "organiser-cancelled")

    @start.autocomplete("event")
    @pause.autocomplete("event")
    @move.autocomplete("event")
    @remove.autocomplete("event")
    @cancel.autocomplete("event")
    async def names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        events = [one.event for one in self.calendar.upcoming(interaction.guild_id or 0)]
        return [
            Choice(name=e.name, value=e.id) for e in events if typed.casefold() in e.name.casefold()
        ]

    async def _change(self, interaction: Interaction, named: str | None, step: Step) -> Event:
        return granted(await self._find(interaction, named).decide(step))

    def _find(self, interaction: Interaction, named: str | None) -> Runner:
        """The event that is named; or the only one in this channel, or in the server."""
        found = self.calendar.upcoming(guild_of(interaction))
        if named:
            found = [
                one
                for one in found
                if named.casefold() in (one.event.id, one.event.name.casefold())
            ]
        here = (interaction.channel_id, getattr(interaction.channel, "parent_id", None))
        found = [one for one in found if one.event.channel in here] or found
        if len(found) != 1:
            raise Declined("event-which" if found else "event-none")
        return found[0]
