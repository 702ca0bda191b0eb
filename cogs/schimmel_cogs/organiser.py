"""`/event`. Discord shows it to those with Manage Events, and to any role that the owner adds."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from schimmel.delivery.answers import reply, turn_page
from schimmel.events import entries, local_times, orders, storage
from schimmel.events.event import MINUTES, Event
from schimmel.events.holidays import Evenings, nights_to_come, presets
from schimmel.game.options import PartialOptions, changed
from schimmel.game.refusal import Refusal
from schimmel.store.database import Database
from schimmel.text.markup import plain
from schimmel.text.times import read_hour, read_time
from schimmel.views import clicks
from schimmel.views.pages import events as pages
from schimmel.views.panel import Button, Notice
from schimmel_cogs.cog import Declined, button, guild_of, unless_refused
from schimmel_cogs.event_checks import for_events
from schimmel_cogs.options import AuctionName, PaceName, RulesName, Stake
from schimmel_cogs.planner import Plan, Planner

Name = Range[str, 1, 80]
Rounds = Range[int, 1, 10]
Minutes = Range[int, 2, 60]

_LISTED = 15


@dataclass(eq=False)
class Organiser(Planner):
    database: Database

    group = app_commands.Group(
        name="event", description="…", default_permissions=discord.Permissions(manage_events=True)
    )

    @group.command()
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        start: Range[str, 1, 80],
        rounds: Rounds = 3,
        nights: Range[int, 1, 14] = 1,
        prize: int = 0,
        role: discord.Role | None = None,
        minutes: Minutes | None = None,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        pace: PaceName | None = None,
        repeat: Literal["weekly"] | None = None,
        second_prize: int = 0,
        third_prize: int = 0,
        ping: discord.Role | None = None,
        channel: discord.TextChannel | None = None,
        listed: bool | None = None,
    ) -> None:
        if repeat and nights > 1:
            raise Declined("event-weekly-series")
        first = read_time(start, self.settings.zone(guild_of(interaction)), self.clock.now())
        table = PartialOptions(stake, rules, auction, ante, True, pace)
        prizes = prize, second_prize, third_prize
        plan = Plan(name, rounds, minutes, table, prizes, role, ping, channel, listed)
        evenings = self.series(interaction, first, nights)
        await self.plan(interaction, replace(plan, weekly=bool(repeat)), evenings)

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
        minutes: Minutes | None = None,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        pace: PaceName | None = None,
        name: Name | None = None,
        second_prize: int = 0,
        third_prize: int = 0,
        ping: discord.Role | None = None,
        channel: discord.TextChannel | None = None,
        listed: bool | None = None,
    ) -> None:
        holiday, zone = presets()[preset], self.settings.zone(guild_of(interaction))
        saturday, now = read_hour(saturday_time) if saturday_time else None, self.clock.now()
        evenings = Evenings(read_hour(time), zone, skip_friday, saturday)
        nights = nights_to_come(holiday, year, evenings, now)
        if not nights:
            raise Declined("refusal-time_past")
        # From a day before, because the first night may be one that is left out.
        since = max(now, nights[0].start - 2 * 86400)
        every = nights_to_come(holiday, year, replace(evenings, skip_friday=False), since)
        left_out = [one for one in every if one.number not in {night.number for night in nights}]
        name = name or holiday.name.get(self.words(interaction).language, holiday.name["en"])
        table = PartialOptions(stake, rules, auction, ante, True, pace)
        prizes = prize, second_prize, third_prize
        plan = Plan(name, rounds, minutes, table, prizes, role, ping, channel, listed, preset)
        await self.plan(interaction, plan, nights, left_out)

    @group.command()
    async def edit(
        self,
        interaction: Interaction,
        name: Name | None = None,
        prize: int | None = None,
        role: discord.Role | None = None,
        rounds: Rounds | None = None,
        minutes: Minutes | None = None,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        pace: PaceName | None = None,
        second_prize: int | None = None,
        third_prize: int | None = None,
        ping: discord.Role | None = None,
        listed: bool | None = None,
        event: str | None = None,
    ) -> None:
        table, given = (
            PartialOptions(stake, rules, auction, ante, True, pace),
            (prize, second_prize, third_prize),
        )
        self.require_bot(interaction, *["create_events"] * bool(listed))

        def edited(it: Event) -> Event | Refusal:
            first, second, third = (
                o if n is None else n for n, o in zip(given, it.prizes, strict=True)
            )
            if given != (None, None, None):
                self.check_prizes(interaction, (first, second, third))
            options = for_events(unless_refused(changed(it.options, table)))
            if it.matches and options.stake != it.options.stake:
                raise Declined("event-stake-played")
            follows_pace = it.minutes == MINUTES[it.options.pace]
            it = replace(
                it,
                name=self.named(name) if name else it.name,
                prize=first,
                runners_up=(second, third),
                role=self.check_role(interaction, role) or it.role,
                ping=self.check_ping(interaction, ping) or it.ping,
                listed=it.listed if listed is None else listed,
                options=options,
                minutes=minutes or (MINUTES[options.pace] if follows_pace else it.minutes),
            )
            return orders.set_rounds(it, rounds or it.rounds)

        after = await self.decide(interaction, self._find(interaction, event), edited)
        await self.note(interaction, "organiser-edited", event=plain(after.name))

    @group.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        guild = guild_of(interaction)
        live = [one.event for one in self.calendar.runners(lambda one: one == guild)]
        live.sort(key=lambda one: (one.over, one.start))
        past = await self.database.read(storage.past, guild, _LISTED)
        await reply(interaction, pages.overview([*live, *past][:_LISTED], self.theme(interaction)))

    @group.command()
    async def start(self, interaction: Interaction, event: str | None = None) -> None:
        now = self.clock.now()
        step = partial(orders.start_now, now=now)
        after = await self.decide(interaction, self._find(interaction, event), step)
        started = after.deadline == now or after.under_way
        await self.note(interaction, "organiser-started" if started else "organiser-check-in")

    @group.command()
    async def pause(self, interaction: Interaction, event: str | None = None) -> None:
        await self.decide(interaction, self._find(interaction, event), orders.pause)
        await self.note(interaction, "organiser-paused")

    @group.command()
    async def move(
        self, interaction: Interaction, start: Range[str, 1, 80], event: str | None = None
    ) -> None:
        guild, theme = guild_of(interaction), self.theme(interaction)
        when = read_time(start, self.settings.zone(guild), self.clock.now())
        zone = self.settings.of(guild).timezone

        def moved(it: Event) -> Event | Refusal:
            return orders.move(replace(it, zone=zone or "UTC"), when)

        after = await self.decide(interaction, self._find(interaction, event), moved)
        notice = pages.planned(after, zone, theme)
        if local_times.at_the_same_hour(after) != after:
            same = Button(theme.words("button-same-hour"), clicks.SameHour(after.id), "🕰️")
            notice = replace(notice, buttons=(same,))
        await reply(interaction, notice)

    @group.command()
    async def remove(
        self, interaction: Interaction, player: discord.User, event: str | None = None
    ) -> None:
        user, found = str(player.id), self._find(interaction, event)
        await self.decide(interaction, found, partial(entries.remove, user=user))
        text = self.words(interaction).say("organiser-removed", name=plain(player.display_name))
        await self._with_undo(interaction, text, clicks.UndoRemove(found, user))

    @group.command()
    async def cancel(self, interaction: Interaction, event: str | None = None) -> None:
        step = partial(orders.cancel, now=self.clock.now())
        after = await self.decide(interaction, self._find(interaction, event), step)
        text = self.words(interaction).say("news-cancelled", event=plain(after.name))
        await self._with_undo(interaction, text, clicks.UndoCancel(after.id))

    @button
    async def uncancel_clicked(self, interaction: Interaction, click: clicks.UndoCancel) -> None:
        step = partial(orders.undo_cancel, now=self.clock.now())
        unless_refused(await self.runner(interaction, click.event).change(step))
        await self.note(interaction, "organiser-undone")

    @button
    async def unremove_clicked(self, interaction: Interaction, click: clicks.UndoRemove) -> None:
        await self.decide(interaction, click.event, partial(entries.readmit, user=click.user))
        await self.note(interaction, "organiser-undone")

    @button
    async def same_hour_clicked(self, interaction: Interaction, click: clicks.SameHour) -> None:
        after = await self.decide(interaction, click.event, local_times.at_the_same_hour)
        zone = self.settings.of(after.guild).timezone
        await reply(interaction, pages.planned(after, zone, self.theme(interaction)))

    @button
    async def roster_clicked(self, interaction: Interaction, click: clicks.Roster) -> None:
        found = await self.database.read(storage.get, guild_of(interaction), click.event)
        if found is None:
            raise Declined("refusal-stale")
        await turn_page(interaction, pages.roster(found, click.page, self.theme(interaction)))

    @edit.autocomplete("event")
    @start.autocomplete("event")
    @pause.autocomplete("event")
    @move.autocomplete("event")
    @remove.autocomplete("event")
    @cancel.autocomplete("event")
    async def names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        events = (one.event for one in self.calendar.upcoming(interaction.guild_id or 0))
        return [
            Choice(name=f"{e.name} · {local_times.local(e, e.start):%Y-%m-%d %H:%M}", value=e.id)
            for e in events
            if typed.casefold() in e.name.casefold()
        ][:25]

    async def _with_undo(self, interaction: Interaction, text: str, undo: clicks.Click) -> None:
        label = self.words(interaction)("button-undo")
        await reply(interaction, Notice(text, (Button(label, undo, "↩️"),)))

    def _find(self, interaction: Interaction, named: str | None) -> str:
        """The event that is named; or the only one in this channel, or in the server."""
        found = [one.event for one in self.calendar.upcoming(guild_of(interaction))]
        if named:
            found = [one for one in found if named.casefold() in (one.id, one.name.casefold())]
        here = (interaction.channel_id, getattr(interaction.channel, "parent_id", None))
        found = [one for one in found if one.channel in here] or found
        found = [one for one in found if not one.party] or found
        if len(found) != 1:
            raise Declined("event-which" if found else "event-none")
        return found[0].id
