"""`/event`. Discord shows it to those with Manage Events, and to any role that the owner adds."""

from dataclasses import dataclass, replace
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from schimmel.clock import Clock
from schimmel.delivery.answers import reply, turn_page
from schimmel.events import holidays, orders, storage
from schimmel.events.calendar import Calendar
from schimmel.events.rules import local_times, planning
from schimmel.events.runner import Runner
from schimmel.events.state.stages import Stage
from schimmel.store.database import Database
from schimmel.text.markup import plain
from schimmel.text.times import read_hour, read_time
from schimmel.views import clicks
from schimmel.views.pages import events as pages
from schimmel.views.panel import Button, Notice
from schimmel_cogs import event_lookup
from schimmel_cogs.cog import Cog, Declined, button, guild_of
from schimmel_cogs.event_lookup import give
from schimmel_cogs.event_options import Name, SharedOptions, with_shared_options
from schimmel_cogs.planner import Occasion, plan_event

_MOST_LISTED = 15
_MOST_CHOICES = 25  # Discord's limit


@dataclass(eq=False)
class Organiser(Cog):
    calendar: Calendar
    clock: Clock
    database: Database

    group = app_commands.Group(
        name="event", description="…", default_permissions=discord.Permissions(manage_events=True)
    )

    @group.command()
    @with_shared_options
    async def create(
        self,
        interaction: Interaction,
        *,
        name: Name,
        start: Range[str, 1, 80],
        nights: Range[int, 1, 14] = 1,
        repeat: Literal["weekly"] | None = None,
        shared: SharedOptions,
        channel: discord.TextChannel | None = None,
    ) -> None:
        zone = self.settings.zone(guild_of(interaction))
        first = read_time(start, zone, self.clock.now())
        occasion = Occasion(
            name=name,
            nights=holidays.nights_in_a_row(first, nights, zone),
            usual_rounds=planning.TOURNAMENT_ROUNDS,
            channel=channel,
            weekly=repeat == "weekly",
        )
        await self._plan(interaction, occasion, shared)

    @group.command()
    @app_commands.choices(preset=[Choice(name=key, value=key) for key in holidays.presets()])
    @with_shared_options
    async def holiday(
        self,
        interaction: Interaction,
        *,
        preset: str,
        time: Range[str, 1, 20] = "19:00",
        year: Range[int, 2000, 2200] | None = None,
        skip_friday: bool = False,
        saturday_time: Range[str, 1, 20] | None = None,
        name: Name | None = None,
        shared: SharedOptions,
        channel: discord.TextChannel | None = None,
    ) -> None:
        holiday = holidays.presets()[preset]
        timetable = holidays.Timetable(
            start=read_hour(time),
            zone=self.settings.zone(guild_of(interaction)),
            skip_friday=skip_friday,
            saturday=None if saturday_time is None else read_hour(saturday_time),
        )
        now = self.clock.now()
        nights = holidays.nights_to_come(holiday, year, timetable, now)
        if not nights:
            raise Declined("refusal-time_past")
        occasion = Occasion(
            name=name or holiday.name_in(self.words(interaction).language),
            nights=nights,
            usual_rounds=planning.HOLIDAY_ROUNDS,
            channel=channel,
            holiday=preset,
            left_out=holidays.nights_left_out(holiday, year, timetable, now),
        )
        await self._plan(interaction, occasion, shared)

    @group.command()
    @with_shared_options
    async def edit(
        self,
        interaction: Interaction,
        *,
        name: Name | None = None,
        shared: SharedOptions,
        event: str | None = None,
    ) -> None:
        runner = self._named(interaction, event)
        after = await give(runner, orders.Edit(shared.checked(self, interaction, name)))
        await self.note(interaction, "organiser-edited", event=plain(after.plan.name))

    @group.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        guild = guild_of(interaction)
        live = [runner.event for runner in self.calendar.runners(lambda other: other == guild)]
        live.sort(key=lambda event: (event.over, event.start))
        past = await self.database.read(storage.past, guild, _MOST_LISTED)
        events = [*live, *past][:_MOST_LISTED]
        await reply(interaction, pages.overview(events, self.theme(interaction)))

    @group.command()
    async def start(self, interaction: Interaction, event: str | None = None) -> None:
        after = await give(self._named(interaction, event), orders.StartNow())
        if after.stage is Stage.SIGN_UP:  # with check-in due at once
            await self.note(interaction, "organiser-check-in")
        else:
            await self.note(interaction, "organiser-started")

    @group.command()
    async def pause(self, interaction: Interaction, event: str | None = None) -> None:
        await give(self._named(interaction, event), orders.Pause())
        await self.note(interaction, "organiser-paused")

    @group.command()
    async def move(
        self, interaction: Interaction, start: Range[str, 1, 80], event: str | None = None
    ) -> None:
        guild = guild_of(interaction)
        when = read_time(start, self.settings.zone(guild), self.clock.now())
        zone = self.settings.of(guild).timezone
        after = await give(self._named(interaction, event), orders.Move(when, zone or "UTC"))
        theme = self.theme(interaction)
        notice = pages.planned(after, zone, theme)
        if local_times.at_the_same_hour(after) != after:
            label = theme.words("button-same-hour")
            notice = replace(notice, buttons=(Button(label, clicks.SameHour(after.id), emoji="🕰️"),))
        await reply(interaction, notice)

    @group.command()
    async def remove(
        self, interaction: Interaction, player: discord.User, event: str | None = None
    ) -> None:
        user = str(player.id)
        after = await give(self._named(interaction, event), orders.Remove(user))
        text = self.words(interaction).say("organiser-removed", name=plain(player.display_name))
        await self._reply_with_undo(interaction, text, clicks.UndoRemove(after.id, user))

    @group.command()
    async def cancel(self, interaction: Interaction, event: str | None = None) -> None:
        after = await give(self._named(interaction, event), orders.Cancel())
        text = self.words(interaction).say("news-cancelled", event=plain(after.plan.name))
        await self._reply_with_undo(interaction, text, clicks.UndoCancel(after.id))

    @button
    async def uncancel_clicked(self, interaction: Interaction, click: clicks.UndoCancel) -> None:
        await give(self._clicked(interaction, click.event), orders.UndoCancel())
        await self.note(interaction, "organiser-undone")

    @button
    async def unremove_clicked(self, interaction: Interaction, click: clicks.UndoRemove) -> None:
        await give(self._clicked(interaction, click.event), orders.Readmit(click.user))
        await self.note(interaction, "organiser-undone")

    @button
    async def same_hour_clicked(self, interaction: Interaction, click: clicks.SameHour) -> None:
        after = await give(self._clicked(interaction, click.event), orders.KeepThisHour())
        zone = self.settings.of(after.guild).timezone
        await reply(interaction, pages.planned(after, zone, self.theme(interaction)))

    @button
    async def roster_clicked(self, interaction: Interaction, click: clicks.Roster) -> None:
        event = await self.database.read(storage.get, guild_of(interaction), click.event)
        if event is None:
            raise Declined("refusal-stale")
        await turn_page(interaction, pages.roster(event, click.page, self.theme(interaction)))

    @edit.autocomplete("event")
    @start.autocomplete("event")
    @pause.autocomplete("event")
    @move.autocomplete("event")
    @remove.autocomplete("event")
    @cancel.autocomplete("event")
    async def suggest_events(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        choices = []
        for runner in self.calendar.upcoming(interaction.guild_id or 0):
            event = runner.event
            if typed.casefold() in event.plan.name.casefold():
                label = f"{event.plan.name} · {pages.local_start(event)}"
                choices.append(Choice(name=label, value=event.id))
        return choices[:_MOST_CHOICES]

    async def _plan(
        self, interaction: Interaction, occasion: Occasion, shared: SharedOptions
    ) -> None:
        await plan_event(
            self, interaction, occasion, shared, calendar=self.calendar, clock=self.clock
        )

    def _named(self, interaction: Interaction, typed: str | None) -> Runner:
        return event_lookup.by_name(self.calendar, interaction, typed)

    def _clicked(self, interaction: Interaction, event: str) -> Runner:
        return event_lookup.by_id(self.calendar, interaction, event)

    async def _reply_with_undo(
        self, interaction: Interaction, text: str, undo: clicks.Click
    ) -> None:
        label = self.words(interaction)("button-undo")
        await reply(interaction, Notice(text, (Button(label, undo, emoji="↩️"),)))
