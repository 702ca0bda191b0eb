"""`/event`. Discord shows it to those with Manage Events, and to any role that the owner adds."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from schimmel.delivery.answers import reply, turn_page
from schimmel.events import holidays, orders, storage, timetable
from schimmel.events.live import LiveEvents
from schimmel.events.rules import entries, planning, rescheduling
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel.events.state.schedule import Schedule
from schimmel.runtime.clock import Clock
from schimmel.store.database import Database
from schimmel.text import times
from schimmel.text.markup import moment, plain
from schimmel.views import clicks, time_preview
from schimmel.views.clicks import DateStep
from schimmel.views.pages import events as pages
from schimmel.views.pages import planning as answers
from schimmel.views.panel import Button, Notice
from schimmel_cogs.events import checks, dates, lookup
from schimmel_cogs.events import suggestions as suggest
from schimmel_cogs.events.lookup import give
from schimmel_cogs.events.planner import Occasion, plan_event
from schimmel_cogs.events.shared_options import Name, SharedOptions, with_shared_options
from schimmel_cogs.shared.cog import Cog, Declined, button, guild_of

_MOST_LISTED = 15

_Start = Range[str, 1, 100]  # as long as a suggestion's label can be


@dataclass(eq=False)
class Organiser(Cog):
    live_events: LiveEvents
    clock: Clock
    database: Database

    needs = discord.Permissions(manage_events=True)
    group = app_commands.Group(name="event", description="…", default_permissions=needs)

    @group.command()
    @with_shared_options
    async def create(
        self,
        interaction: Interaction,
        *,
        name: Name,
        start: _Start,
        nights: Range[int, 1, 14] = 1,
        repeat: Literal["weekly"] | None = None,
        shared: SharedOptions,
        channel: discord.TextChannel | None = None,
        skip_friday: bool = False,
        until: Range[str, 1, 40] | None = None,
    ) -> None:
        asker = self._asker(interaction)
        start = self._unlabelled(interaction, start)
        rule = Schedule(
            usual_start=times.read_time(start, asker),
            zone=self.settings.zone_name(guild_of(interaction)),
            skip_friday=skip_friday,
            weekly=repeat == "weekly" or times.is_weekly(start, asker),
        )
        schedule = timetable.first_nights(rule, nights)
        if not schedule.planned:
            raise Declined("event-only-a-friday")
        wishes = shared.checked(self, interaction, name, asker)
        occasion = Occasion(
            schedule=schedule,
            wishes=replace(wishes, until=self._last_date(interaction, until)),
            usual_rounds=planning.TOURNAMENT_ROUNDS,
            channel=channel,
            other_start=times.second_reading(start, asker),
        )
        await plan_event(self, interaction, occasion, self.live_events, asker.now)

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
        nights: Range[int, 1, 14] | None = None,
    ) -> None:
        asker = self._asker(interaction)
        rule = Schedule(
            usual_start=asker.now,
            zone=self.settings.zone_name(guild_of(interaction)),
            skip_friday=skip_friday,
            saturday=None if saturday_time is None else times.read_hour(saturday_time, asker),
        )
        hour = times.read_hour(time, asker)
        schedule = holidays.schedule_of(holidays.presets()[preset], year, rule, hour, asker.now)
        if schedule is None:
            raise Declined("refusal-time_past")
        if nights is not None:
            schedule = timetable.cut_short(schedule, nights)
        name = name or self.settings.words(guild_of(interaction))(f"holiday-{preset}")
        other_start = None
        if (other_hour := times.second_hour(time, asker)) is not None:
            evening = timetable.usual_evening(schedule, schedule.nights[0])
            other_start = timetable.on_evening(evening, other_hour, asker.zone)
        occasion = Occasion(
            schedule=schedule,
            wishes=shared.checked(self, interaction, name, asker),
            usual_rounds=planning.HOLIDAY_ROUNDS,
            channel=channel,
            holiday=preset,
            other_start=other_start,
        )
        await plan_event(self, interaction, occasion, self.live_events, asker.now)

    @group.command()
    @with_shared_options
    async def edit(
        self,
        interaction: Interaction,
        *,
        name: Name | None = None,
        shared: SharedOptions,
        channel: discord.TextChannel | None = None,
        until: Range[str, 1, 40] | None = None,
        clear: orders.Clearable | None = None,
        event: str | None = None,
    ) -> None:
        runner = self._named(interaction, event)
        before = runner.event
        wishes = shared.checked(self, interaction, name, self._asker(interaction))
        wishes = replace(wishes, until=self._last_date(interaction, until), clear=clear)
        if channel is not None:
            place = checks.check_place(self, interaction, channel)
            wishes = replace(wishes, channel=place.id)
            if wishes.listed is None and not checks.is_public(place):
                wishes = replace(wishes, listed=False)
        after = await give(runner, orders.Edit(wishes))
        await reply(interaction, answers.edited(before, after, self.theme(interaction)))

    @group.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        guild = guild_of(interaction)
        live = [runner.event for runner in self.live_events.runners(lambda other: other == guild)]
        live.sort(key=lambda event: (event.over, event.start))
        past = await self.database.read(storage.past, guild, _MOST_LISTED)
        events = [*live, *past][:_MOST_LISTED]
        await reply(interaction, pages.overview(events, self.theme(interaction)))

    @group.command()
    async def start(self, interaction: Interaction, event: str | None = None) -> None:
        await dates.change(self, interaction, self._named(interaction, event), DateStep.START)

    @group.command()
    async def pause(self, interaction: Interaction, event: str | None = None) -> None:
        await give(self._named(interaction, event), orders.Pause())
        await self.note(interaction, "organiser-paused")

    @group.command()
    async def move(
        self,
        interaction: Interaction,
        start: _Start,
        night: Range[int, 1] | None = None,
        event: str | None = None,
    ) -> None:
        runner = self._named(interaction, event)
        start = self._unlabelled(interaction, start)
        asker = self._asker(interaction, runner.event, night)
        when = dates.Start(times.read_time(start, asker), times.second_reading(start, asker))
        await dates.change(self, interaction, runner, DateStep.MOVE, night, when)

    @group.command()
    async def skip(
        self, interaction: Interaction, night: Range[int, 1] | None = None, event: str | None = None
    ) -> None:
        await dates.change(self, interaction, self._named(interaction, event), DateStep.SKIP, night)

    @group.command()
    async def finish(self, interaction: Interaction, event: str | None = None) -> None:
        await dates.change(self, interaction, self._named(interaction, event), DateStep.FINISH)

    @group.command()
    async def remove(
        self, interaction: Interaction, player: discord.User, event: str | None = None
    ) -> None:
        user = str(player.id)
        runner = self._named(interaction, event)
        was_out = entries.is_removed(runner.event, user)
        after = await give(runner, orders.Remove(user))
        words = self.words(interaction)
        name = plain(player.display_name)
        let_back = clicks.UndoRemove(after.id, user)
        if was_out:
            text = words.say("organiser-removed-before", name=name)
            offer = Button(words("button-readmit"), let_back)
        else:
            text = words.say("organiser-removed", name=name)
            offer = answers.undo_button(let_back, self.theme(interaction))
        await reply(interaction, Notice(text, (offer,)))

    @group.command()
    async def cancel(self, interaction: Interaction, event: str | None = None) -> None:
        after = await give(self._named(interaction, event), orders.Cancel())
        await reply(interaction, answers.cancelled(after, self.theme(interaction)))

    @button
    async def uncancel_clicked(self, interaction: Interaction, click: clicks.UndoCancel) -> None:
        await give(self._clicked(interaction, click.event), orders.UndoCancel())
        await self.note(interaction, "organiser-undone")

    @button
    async def this_week_clicked(self, interaction: Interaction, click: clicks.ThisWeekOnly) -> None:
        after = await give(self._clicked(interaction, click.event), orders.CancelThisWeekOnly())
        await self.note(interaction, "organiser-skipped", date=moment(after.start, "F"))

    @button
    async def unremove_clicked(self, interaction: Interaction, click: clicks.UndoRemove) -> None:
        runner = await lookup.this_week(self.live_events, interaction, click.event)
        await give(runner, orders.Readmit(click.user))
        await self.note(interaction, "organiser-undone")

    @button
    async def undate_clicked(self, interaction: Interaction, click: clicks.UndoDates) -> None:
        await give(self._clicked(interaction, click.event), orders.UndoDates(click.change))
        await self.note(interaction, "organiser-undone")

    @button
    async def bring_back_clicked(self, interaction: Interaction, click: clicks.BringBack) -> None:
        await give(self._clicked(interaction, click.event), orders.BringBack(click.night))
        await self.note(interaction, "organiser-undone")

    @button
    async def dates_clicked(self, interaction: Interaction, click: clicks.ChangeDates) -> None:
        runner = self.live_events.get(guild_of(interaction), click.event)
        await dates.take_offer(self, interaction, runner, click)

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
    @skip.autocomplete("event")
    @finish.autocomplete("event")
    @remove.autocomplete("event")
    @cancel.autocomplete("event")
    async def suggest_events(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggest.events(self.live_events, interaction, typed)

    @create.autocomplete("start")
    async def suggest_starts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = self.settings.of(guild_of(interaction)).timezone
        return suggest.starts(typed, self._asker(interaction), zone, self.words(interaction))

    @move.autocomplete("start")
    async def suggest_new_starts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = self.settings.of(guild_of(interaction)).timezone
        event = suggest.event_so_far(self.live_events, interaction)
        asker = self._asker(interaction, event, interaction.namespace.night)
        return suggest.starts(typed, asker, zone, self.words(interaction))

    @move.autocomplete("night")
    @skip.autocomplete("night")
    async def suggest_nights(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        event = suggest.event_so_far(self.live_events, interaction)
        return suggest.nights(event, self.words(interaction), self.clock.now())

    def _asker(
        self, interaction: Interaction, moving: Event | None = None, night: int | None = None
    ) -> times.Asker:
        now = self.clock.now()
        sitting = moving and rescheduling.open_nights(moving, now).get(
            night or moving.sitting.night
        )
        return times.Asker(
            zone=self.settings.zone(guild_of(interaction)),
            now=now,
            languages=self.languages_read(interaction),
            language=self.words(interaction).language,
            planned=sitting.start if sitting else None,
        )

    def _unlabelled(self, interaction: Interaction, start: str) -> str:
        zone = self.settings.of(guild_of(interaction)).timezone
        return time_preview.meant_by(start, self._asker(interaction), zone, self.words(interaction))

    def _last_date(self, interaction: Interaction, typed: str | None) -> date | None:
        if typed is None:
            return None
        return times.read_date(typed, self._asker(interaction))

    def _named(self, interaction: Interaction, typed: str | None) -> Runner:
        return lookup.by_name(self.live_events, interaction, typed)

    def _clicked(self, interaction: Interaction, event: str) -> Runner:
        return lookup.by_id(self.live_events, interaction, event)
