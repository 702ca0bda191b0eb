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
from schimmel.events.rules import entries, planning
from schimmel.events.runner import Runner
from schimmel.events.state.schedule import Schedule
from schimmel.runtime.clock import Clock
from schimmel.runtime.zone_names import zone_named
from schimmel.store.database import Database
from schimmel.text import times
from schimmel.text.markup import moment, plain
from schimmel.views import clicks, time_preview
from schimmel.views.clicks import DateStep
from schimmel.views.pages import events as pages
from schimmel.views.pages import planning as answers
from schimmel.views.panel import Button, Notice
from schimmel_cogs.events import checks, dates, lookup, planner
from schimmel_cogs.events import suggestions as suggest
from schimmel_cogs.events.lookup import give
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
        start = time_preview.meant_by(
            start, asker, self._zone(interaction), self.words(interaction)
        )
        schedule = planner.schedule_from(
            start,
            asker,
            self._zone(interaction),
            nights=nights,
            weekly=repeat == "weekly",
            skip_friday=skip_friday,
        )
        wishes = shared.checked(self, interaction, name, asker)
        occasion = planner.Occasion(
            schedule=schedule,
            wishes=replace(wishes, until=self._last_date(interaction, until)),
            usual_rounds=planning.TOURNAMENT_ROUNDS,
            channel=channel,
            other_start=times.second_reading(start, asker),
        )
        await planner.plan_event(self, interaction, occasion, self.live_events, asker.now)

    @group.command()
    @app_commands.choices(preset=[Choice(name=key, value=key) for key in holidays.presets()])
    @with_shared_options
    async def holiday(
        self,
        interaction: Interaction,
        *,
        preset: str,
        time: Range[str, 1, 40] = "19:00",
        year: Range[int, 2000, 2200] | None = None,
        skip_friday: bool = False,
        saturday_time: Range[str, 1, 20] | None = None,
        name: Name | None = None,
        shared: SharedOptions,
        channel: discord.TextChannel | None = None,
        nights: Range[int, 1, 14] | None = None,
    ) -> None:
        asker = self._asker(interaction)
        hour, typed_zone = times.read_hour_and_zone(time, asker)
        rule = Schedule(
            usual_start=asker.now,
            zone=typed_zone or self._zone(interaction) or "UTC",
            zone_was_typed=typed_zone is not None,
            skip_friday=skip_friday,
            saturday=None if saturday_time is None else times.read_hour(saturday_time, asker),
        )
        schedule = holidays.schedule_of(holidays.presets()[preset], year, rule, hour, asker.now)
        if schedule is None:
            raise Declined("refusal-time_past")
        if nights is not None:
            schedule = timetable.cut_short(schedule, nights)
        name = name or self.settings.words(guild_of(interaction))(f"holiday-{preset}")
        other_start = None
        if (other_hour := times.second_hour(time, asker)) is not None:
            evening = timetable.usual_evening(schedule, schedule.nights[0])
            other_start = timetable.on_evening(evening, other_hour, zone_named(rule.zone))
        occasion = planner.Occasion(
            schedule=schedule,
            wishes=shared.checked(self, interaction, name, asker),
            usual_rounds=planning.HOLIDAY_ROUNDS,
            channel=channel,
            holiday=preset,
            other_start=other_start,
        )
        await planner.plan_event(self, interaction, occasion, self.live_events, asker.now)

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
        await self._take(interaction, event, DateStep.START)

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
        asker = self._asker(interaction)
        zone = runner.event.schedule.zone_for_a_bare_hour(self._zone(interaction))
        start = time_preview.meant_by(start, asker, zone, self.words(interaction))
        await reply(interaction, await self._dates(interaction, runner).move(start, night, asker))

    @group.command()
    async def skip(
        self, interaction: Interaction, night: Range[int, 1] | None = None, event: str | None = None
    ) -> None:
        await self._take(interaction, event, DateStep.SKIP, night)

    @group.command()
    async def finish(self, interaction: Interaction, event: str | None = None) -> None:
        await self._take(interaction, event, DateStep.FINISH)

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
        runner = await lookup.this_week(self.live_events, interaction, click.event)
        night = click.night
        if runner.event.id != click.event:
            nights = {round(one.start): one.night for one in runner.event.schedule.sittings}
            night = nights.get(click.start, 0)
        await give(runner, orders.BringBack(night))
        await self.note(interaction, "organiser-undone")

    @button
    async def dates_clicked(self, interaction: Interaction, click: clicks.ChangeDates) -> None:
        runner = self.live_events.get(guild_of(interaction), click.event)
        if runner is None:
            raise Declined("refusal-event_out_of_date")
        await reply(interaction, await self._dates(interaction, runner).press(click))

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
        zone = self._zone(interaction)
        return suggest.starts(typed, self._asker(interaction), zone, self.words(interaction))

    @move.autocomplete("start")
    async def suggest_new_starts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = self._zone(interaction)
        asker = self._asker(interaction)
        if event := suggest.event_so_far(self.live_events, interaction):
            zone = event.schedule.zone_for_a_bare_hour(zone)
            slot = event.schedule.slot_in(times.zone_in(typed, asker))
            asker = dates.about_to_move(asker, event, interaction.namespace.night, slot)
        return suggest.starts(typed, asker, zone, self.words(interaction))

    @move.autocomplete("night")
    @skip.autocomplete("night")
    async def suggest_nights(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        event = suggest.event_so_far(self.live_events, interaction)
        return suggest.nights(event, self.words(interaction), self.clock.now())

    async def _take(
        self, interaction: Interaction, event: str | None, step: DateStep, night: int | None = None
    ) -> None:
        of_the_event = self._dates(interaction, self._named(interaction, event))
        await reply(interaction, await of_the_event.take(step, night))

    def _dates(self, interaction: Interaction, runner: Runner) -> dates.Dates:
        return dates.Dates(runner, self._zone(interaction), self.theme(interaction))

    def _zone(self, interaction: Interaction) -> str | None:
        return self.settings.of(guild_of(interaction)).timezone

    def _asker(self, interaction: Interaction) -> times.Asker:
        return times.Asker(
            zone=self.settings.zone(guild_of(interaction)),
            now=self.clock.now(),
            languages=self.languages_read(interaction),
            language=self.words(interaction).language,
        )

    def _last_date(self, interaction: Interaction, typed: str | None) -> date | None:
        if typed is None:
            return None
        return times.read_date(typed, self._asker(interaction))

    def _named(self, interaction: Interaction, typed: str | None) -> Runner:
        return lookup.by_name(self.live_events, interaction, typed)

    def _clicked(self, interaction: Interaction, event: str) -> Runner:
        return lookup.by_id(self.live_events, interaction, event)
