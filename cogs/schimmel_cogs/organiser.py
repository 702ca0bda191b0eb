"""`/event`, for those with Manage Events."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from schimmel.app import Interaction
from schimmel.events import entries, programme
from schimmel.events.event import Event
from schimmel.events.holidays import Evenings, nights_to_come, presets
from schimmel.events.steward import Step, Steward
from schimmel.game.actions import Leave
from schimmel.ui.markup import plain
from schimmel.ui.typed_times import read_hour, read_time
from schimmel_cogs import planning
from schimmel_cogs.base import Cog, Declined, granted, guild_of, note, require_caller, words_of
from schimmel_cogs.play import AuctionName, PaceName, RulesName, Stake, wishes

Rounds = Range[int, 1, 10]
Minutes = Range[int, 2, 60]


async def _names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    events = [one.event for one in interaction.client.calendar.upcoming(interaction.guild_id or 0)]
    return [
        Choice(name=e.name, value=e.id) for e in events if typed.casefold() in e.name.casefold()
    ]


_which = app_commands.autocomplete(event=_names)


class Organiser(Cog):
    group = app_commands.Group(
        name="event", description="…", default_permissions=discord.Permissions(manage_events=True)
    )

    def interaction_check(self, interaction: discord.Interaction[Any]) -> bool:
        require_caller(interaction, "manage_events")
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
        first = read_time(start, self.bot.servers.zone(guild_of(interaction)), self.bot.clock.now())
        table = wishes(stake, rules, auction, ante, True, pace)
        terms = planning.Terms(rounds, minutes, table, prize, role)
        await planning.schedule(
            interaction, name, planning.series(interaction, first, nights), terms
        )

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
        holiday, zone = presets()[preset], self.bot.servers.zone(guild_of(interaction))
        saturday = read_hour(saturday_time) if saturday_time else None
        evenings = Evenings(read_hour(time), zone, skip_friday, saturday)
        nights = nights_to_come(holiday, year, evenings, self.bot.clock.now())
        if not nights:
            raise Declined("refusal-time_past")
        name = holiday.name.get(words_of(interaction).language, holiday.name["en"])
        table = wishes(stake, rules, auction, ante, True, pace)
        terms = planning.Terms(rounds, minutes, table, prize, role)
        await planning.schedule(interaction, name, nights, terms, preset)

    @group.command()
    @_which
    async def start(self, interaction: Interaction, event: str | None = None) -> None:
        now = self.bot.clock.now()
        after = await self._change(interaction, event, lambda it: programme.start_now(it, now))
        await note(
            interaction,
            "organiser-started"
            if after.deadline == now or after.under_way
            else "organiser-check-in",
        )

    @group.command()
    @_which
    async def pause(self, interaction: Interaction, event: str | None = None) -> None:
        await self._change(interaction, event, programme.pause)
        await note(interaction, "organiser-paused")

    @group.command()
    @_which
    async def move(
        self, interaction: Interaction, start: Range[str, 1, 80], event: str | None = None
    ) -> None:
        when = read_time(start, self.bot.servers.zone(guild_of(interaction)), self.bot.clock.now())
        moved = await self._change(interaction, event, lambda it: programme.move(it, when))
        await planning.confirm(interaction, moved)

    @group.command()
    @_which
    async def remove(
        self, interaction: Interaction, player: discord.User, event: str | None = None
    ) -> None:
        user = str(player.id)
        after = await self._change(interaction, event, lambda it: entries.remove(it, user))
        for match in after.unscored:
            if user in match.players and (table := self.bot.hall.at(match.thread)):
                await self.bot.hall.play(table, Leave(user))
        await note(interaction, "organiser-removed", name=plain(player.display_name))

    @group.command()
    @_which
    async def cancel(self, interaction: Interaction, event: str | None = None) -> None:
        await self._change(interaction, event, programme.cancel)
        await note(interaction, "organiser-cancelled")

    async def _change(self, interaction: Interaction, named: str | None, step: Step) -> Event:
        return granted(await self._find(interaction, named).decide(step))

    def _find(self, interaction: Interaction, named: str | None) -> Steward:
        """The event that is named; or the only one in this channel, or in the server."""
        found = self.bot.calendar.upcoming(guild_of(interaction))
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
