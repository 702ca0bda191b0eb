"""`/event`. Discord shows it to those with Manage Events, and to any role that the owner adds."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from schimmel.delivery.answers import reply, turn_page
from schimmel.events import holidays, orders, storage
from schimmel.events.live import LiveEvents
from schimmel.events.rules import entries, planning
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel.events.state.stages import Stage
from schimmel.events.timetable import Timetable, nights_in_a_row
from schimmel.game.refusal import Refusal
from schimmel.runtime.clock import Clock
from schimmel.store.database import Database
from schimmel.text.markup import moment, plain
from schimmel.text.times import Asker, is_weekly, read_date, read_hour, read_time
from schimmel.views import clicks, time_preview
from schimmel.views.pages import events as pages
from schimmel.views.pages import planning as answers
from schimmel.views.panel import Button, Notice
from schimmel_cogs.events import lookup
from schimmel_cogs.events import suggestions as suggest
from schimmel_cogs.events.lookup import give
from schimmel_cogs.events.planner import Occasion, plan_event
from schimmel_cogs.events.shared_options import Name, SharedOptions, with_shared_options
from schimmel_cogs.shared.cog import Cog, Declined, button, guild_of, unless_refused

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
        zone = self.settings.zone(guild_of(interaction))
        start = self._unlabelled(interaction, start)
        first = read_time(start, self._asker(interaction))
        played = nights_in_a_row(first, nights, zone, skip_friday=skip_friday)
        if not played:
            raise Declined("event-only-a-friday")
        numbers = {night.number for night in played}
        occasion = Occasion(
            name=name,
            nights=played,
            usual_rounds=planning.TOURNAMENT_ROUNDS,
            channel=channel,
            weekly=repeat == "weekly" or is_weekly(start, self._asker(interaction)),
            until=self._last_date(interaction, until),
            skip_friday=skip_friday,
            left_out=[
                one for one in nights_in_a_row(first, nights, zone) if one.number not in numbers
            ],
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
        nights: Range[int, 1, 14] | None = None,
    ) -> None:
        holiday = holidays.presets()[preset]
        timetable = Timetable(
            start=read_hour(time, self._asker(interaction)),
            zone=self.settings.zone(guild_of(interaction)),
            skip_friday=skip_friday,
            saturday=None
            if saturday_time is None
            else read_hour(saturday_time, self._asker(interaction)),
        )
        now = self.clock.now()
        played = holidays.nights_to_come(holiday, year, timetable, now)
        if not played:
            raise Declined("refusal-time_past")
        left_out = holidays.nights_left_out(holiday, year, timetable, now)
        if nights is not None and nights < len(played):
            played = played[:nights]
            left_out = [night for night in left_out if night.start < played[-1].start]
        occasion = Occasion(
            name=name or self.settings.words(guild_of(interaction))(f"holiday-{preset}"),
            nights=played,
            usual_rounds=planning.HOLIDAY_ROUNDS,
            channel=channel,
            holiday=preset,
            skip_friday=skip_friday,
            left_out=left_out,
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
        until: Range[str, 1, 40] | None = None,
        clear: orders.Clearable | None = None,
        event: str | None = None,
    ) -> None:
        runner = self._named(interaction, event)
        wishes = shared.checked(self, interaction, name)
        wishes = replace(wishes, until=self._last_date(interaction, until), clear=clear)
        after = await give(runner, orders.Edit(wishes))
        await reply(interaction, answers.edited(after, self.theme(interaction)))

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
        await self._start(interaction, self._named(interaction, event), orders.StartNow())

    @group.command()
    async def pause(self, interaction: Interaction, event: str | None = None) -> None:
        await give(self._named(interaction, event), orders.Pause())
        await self.note(interaction, "organiser-paused")

    @group.command()
    async def move(self, interaction: Interaction, start: _Start, event: str | None = None) -> None:
        guild = guild_of(interaction)
        runner = self._named(interaction, event)
        start = self._unlabelled(interaction, start)
        when = read_time(start, self._asker(interaction, runner.event))
        zone = self.settings.of(guild).timezone or "UTC"
        await self._change_dates(interaction, runner, orders.Move(when, zone))

    @group.command()
    async def skip(
        self, interaction: Interaction, night: int | None = None, event: str | None = None
    ) -> None:
        runner = self._named(interaction, event)
        before = runner.event
        now = self.clock.now()
        after = await give(runner, orders.Skip(night))
        await reply(interaction, answers.skipped(before, after, self.theme(interaction), now))

    @group.command()
    async def finish(self, interaction: Interaction, event: str | None = None) -> None:
        runner = self._named(interaction, event)
        before = runner.event
        after = await give(runner, orders.Finish())
        await reply(
            interaction, answers.finished(before, after, self.theme(interaction), self.clock.now())
        )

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
    async def same_hour_clicked(self, interaction: Interaction, click: clicks.SameHour) -> None:
        runner = self._clicked(interaction, click.event)
        await self._change_dates(interaction, runner, orders.KeepThisHour())

    @button
    async def shift_clicked(self, interaction: Interaction, click: clicks.ShiftAll) -> None:
        runner = self._clicked(interaction, click.event)
        await self._change_dates(interaction, runner, orders.ShiftAll())

    @button
    async def today_clicked(self, interaction: Interaction, click: clicks.PlayTodayAgain) -> None:
        runner = self._clicked(interaction, click.event)
        if runner.event.stage is not Stage.SIGN_UP or runner.event.night.number != click.night:
            raise Declined("refusal-stale")
        await self._start(interaction, runner, orders.StartNow(even_on_the_same_day=True))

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
        return suggest.starts(typed, self._asker(interaction, event), zone, self.words(interaction))

    @skip.autocomplete("night")
    async def suggest_nights(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        event = suggest.event_so_far(self.live_events, interaction)
        return suggest.nights(event, self.words(interaction), self.clock.now())

    async def _start(
        self, interaction: Interaction, runner: Runner, order: orders.StartNow
    ) -> None:
        result = await runner.give(order)
        if isinstance(result, Refusal) and result.why is EventRefusal.EVENT_SAME_DAY:
            await reply(interaction, answers.second_night(runner.event, self.theme(interaction)))
        elif unless_refused(result).stage is Stage.SIGN_UP:  # with check-in due at once
            await self.note(interaction, "organiser-check-in")
        else:
            await self.note(interaction, "organiser-started")

    async def _change_dates(
        self, interaction: Interaction, runner: Runner, order: orders.Order
    ) -> None:
        before = runner.event
        after = await give(runner, order)
        zone = self.settings.of(after.guild).timezone
        theme = self.theme(interaction)
        await reply(interaction, answers.moved(before, after, zone, theme, self.clock.now()))

    def _asker(self, interaction: Interaction, moving: Event | None = None) -> Asker:
        return Asker(
            zone=self.settings.zone(guild_of(interaction)),
            now=self.clock.now(),
            languages=self.languages_read(interaction),
            planned=None if moving is None else moving.start,
        )

    def _unlabelled(self, interaction: Interaction, start: str) -> str:
        zone = self.settings.of(guild_of(interaction)).timezone
        return time_preview.meant_by(start, self._asker(interaction), zone, self.words(interaction))

    def _last_date(self, interaction: Interaction, typed: str | None) -> date | None:
        if typed is None:
            return None
        return read_date(typed, self._asker(interaction))

    async def _plan(
        self, interaction: Interaction, occasion: Occasion, shared: SharedOptions
    ) -> None:
        await plan_event(
            self, interaction, occasion, shared, live_events=self.live_events, clock=self.clock
        )

    def _named(self, interaction: Interaction, typed: str | None) -> Runner:
        return lookup.by_name(self.live_events, interaction, typed)

    def _clicked(self, interaction: Interaction, event: str) -> Runner:
        return lookup.by_id(self.live_events, interaction, event)
