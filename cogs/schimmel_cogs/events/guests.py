"""What anyone can do with events: come to one, leave it, and throw a `/party`."""

from dataclasses import dataclass

from discord import Interaction, app_commands

from schimmel.delivery.answers import reply, turn_page
from schimmel.delivery.events.scoreboard import Scoreboards
from schimmel.delivery.table.call_list import CallList
from schimmel.events import orders, storage
from schimmel.events.live import LiveEvents
from schimmel.events.rules import planning
from schimmel.events.state.event import Event
from schimmel.events.state.roster import Entrant
from schimmel.game.options import PartialOptions
from schimmel.runtime.clock import Clock
from schimmel.store import call_list
from schimmel.store.call_list import Occasion
from schimmel.store.database import Database
from schimmel.views import clicks
from schimmel.views.pages import guest as guest_pages
from schimmel.views.pages import guide, standings
from schimmel.views.pages import schedule as schedule_pages
from schimmel.views.panel import Notice
from schimmel.views.standings_csv import results
from schimmel_cogs.events import checks, lookup
from schimmel_cogs.events.lookup import give
from schimmel_cogs.shared.cog import (
    Cog,
    Declined,
    button,
    caller,
    enforce_cooldown,
    guild_of,
    unless_refused,
    user_of,
)
from schimmel_cogs.shared.cooldown import Cooldown


@dataclass(eq=False)
class Guests(Cog):
    live_events: LiveEvents
    clock: Clock
    database: Database
    scoreboards: Scoreboards
    parties: Cooldown
    call_list: CallList

    @app_commands.command()
    async def party(self, interaction: Interaction) -> None:
        host = caller(interaction)
        place = checks.check_place(self, interaction, interaction.channel)
        chosen = self.settings.of(host.guild)
        party_id = self.live_events.new_id()
        occasion = Occasion(guild=host.guild, channel=place.id, subject=party_id, host=host.user)
        party = planning.new_party(
            occasion.subject,
            host.guild,
            name=self.public_theme(interaction).words("party-name"),
            channel=place.id,
            options=unless_refused(planning.table_options(PartialOptions(), chosen.table)),
            zone=self.settings.zone_name(host.guild),
            host=Entrant(host.user, host.name),
            now=self.clock.now(),
            calls_people=await self.call_list.would_call(occasion),
        )
        unless_refused(self.live_events.clash(party))  # first, so that it costs none of their tries
        enforce_cooldown(self.parties, interaction)
        runner = unless_refused(await self.live_events.create(party))
        self.call_list.call_soon(occasion)
        await self.scoreboards.answer(runner, interaction)

    @button
    async def enter_clicked(self, interaction: Interaction, click: clicks.Enter) -> None:
        guest = caller(interaction)
        runner = await lookup.this_week(self.live_events, interaction, click.event)
        after = await give(runner, orders.Enter(guest.user, guest.name))
        if after.plan.party:
            await self.database.write(
                call_list.took_a_seat, guest.guild, guest.user, self.clock.now()
            )
        await reply(interaction, guest_pages.entered(after, guest.user, self.theme(interaction)))

    @button
    async def sitting_clicked(self, interaction: Interaction, click: clicks.ChooseSitting) -> None:
        user = user_of(interaction)
        runner = await lookup.this_week(self.live_events, interaction, click.event)
        after = await give(runner, orders.ChooseSitting(user, click.slot))
        theme = self.theme(interaction)
        is_on_the_schedule = interaction.message and interaction.message.flags.components_v2
        if is_on_the_schedule:
            await turn_page(interaction, schedule_pages.page(after, user, theme))
        else:
            await turn_page(interaction, guest_pages.entered(after, user, theme))

    @button
    async def not_tonight_clicked(self, interaction: Interaction, click: clicks.NotTonight) -> None:
        runner = lookup.by_id(self.live_events, interaction, click.event)
        user = user_of(interaction)
        after = await give(runner, orders.NotTonight(user, click.night))
        await reply(interaction, guest_pages.excused(after, user, self.theme(interaction)))

    @button
    async def schedule_clicked(self, interaction: Interaction, click: clicks.ShowSchedule) -> None:
        runner = await self.live_events.latest(guild_of(interaction), click.event)
        event = runner.event if runner else await self._stored(interaction, click.event)
        page = schedule_pages.page(event, user_of(interaction), self.theme(interaction))
        await reply(interaction, page)

    @button
    async def withdraw_clicked(self, interaction: Interaction, click: clicks.Withdraw) -> None:
        runner = await lookup.this_week(self.live_events, interaction, click.event)
        await give(runner, orders.Withdraw(user_of(interaction)))
        await self.note(interaction, "withdrawn")

    @button
    async def place_clicked(self, interaction: Interaction, click: clicks.MyPlace) -> None:
        event = await self._stored(interaction, click.event)
        wanted = standings.first_look(event)
        page = standings.standings(event, wanted, user_of(interaction), self.theme(interaction))
        await reply(interaction, page)

    @button
    async def standings_clicked(self, interaction: Interaction, click: clicks.Standings) -> None:
        event = await self._stored(interaction, click.event)
        page = standings.standings(event, click, user_of(interaction), self.theme(interaction))
        await turn_page(interaction, page)

    @button
    async def file_clicked(self, interaction: Interaction, click: clicks.ResultsFile) -> None:
        event = await self._stored(interaction, click.event)
        words = self.words(interaction)
        await reply(interaction, Notice(words.say("csv-alt"), attachments=(results(event, words),)))

    @button
    async def rules_clicked(self, interaction: Interaction, click: clicks.EventRules) -> None:
        event = await self._stored(interaction, click.event)
        page = guide.event_rules(event, self.theme(interaction, click.language))
        await turn_page(interaction, page)

    @button
    async def start_clicked(self, interaction: Interaction, click: clicks.StartParty) -> None:
        await self._as_host(interaction, click.event, orders.StartNow())

    @button
    async def cancel_clicked(self, interaction: Interaction, click: clicks.CancelParty) -> None:
        await self._as_host(interaction, click.event, orders.Cancel())

    async def _as_host(self, interaction: Interaction, event: str, order: orders.Order) -> None:
        """Give a party an order that only its host, or an organiser, may give."""
        runner = lookup.by_id(self.live_events, interaction, event)
        is_host = runner.event.plan.host == user_of(interaction)
        if not is_host and not interaction.permissions.manage_events:
            raise Declined("party-not-host")
        await give(runner, order)
        await self.scoreboards.answer(runner, interaction)

    async def _stored(self, interaction: Interaction, event: str) -> Event:
        """Return an event, even if it is long over."""
        found = await self.database.read(storage.get, guild_of(interaction), event)
        if found is None:
            raise Declined("refusal-event_over")
        return found
