"""What anyone can do with events: come to one, leave it, and throw a `/party`."""

import secrets
from dataclasses import dataclass
from functools import partial

from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.delivery.event_channel import DiscordEventChannel
from schimmel.events import entries, orders, schedule, storage
from schimmel.events.event import MINUTES, Entrant, Event, Night, Stage
from schimmel.events.runner import Step
from schimmel.game.options import PartialOptions, choose
from schimmel.store.database import Database
from schimmel.text.markup import moment
from schimmel.views import clicks
from schimmel.views.scoreboard import own_place
from schimmel_cogs.cog import Declined, button, caller, enforce_cooldown, unless_refused
from schimmel_cogs.cooldown import Cooldown
from schimmel_cogs.event_checks import EventCog, for_events

_PARTY_ROUNDS = 2


@dataclass(eq=False)
class Guests(EventCog):
    database: Database
    channel: DiscordEventChannel
    parties: Cooldown

    @app_commands.command()
    async def party(self, interaction: Interaction) -> None:
        who, place = caller(interaction), self.check_place(interaction, interaction.channel)
        chosen, start = self.settings.of(who.guild), self.clock.now() + schedule.SHORTEST_CHECK_IN
        options = for_events(unless_refused(choose(PartialOptions(), chosen.table)))
        event = Event(
            id=secrets.token_hex(6),
            guild=who.guild,
            channel=place.id,
            name=self.words(interaction)("party-name"),
            nights=(Night(1, start),),
            rounds=_PARTY_ROUNDS,
            options=options,
            minutes=MINUTES[options.pace],
            listed=False,
            zone=chosen.timezone,
            host=who.user,
            stage=Stage.CHECK_IN,
            deadline=start,
            entrants=(Entrant(who.user, who.name, present=True),),
        )

        def check() -> None:
            others = [one.event for one in self.calendar.upcoming(who.guild)]
            if any(other.party and other.channel == place.id for other in others):
                raise Declined("party-taken")
            if who.user in self.calendar.busy(event):
                raise Declined("refusal-event_elsewhere")
            enforce_cooldown(self.parties, interaction)

        await self.channel.answer(await self.calendar.create(event, check), interaction)

    @button
    async def enter_clicked(self, interaction: Interaction, click: clicks.Enter) -> None:
        who, busy = caller(interaction), self.calendar.busy
        after = await self.decide(
            interaction, click.event, lambda it: entries.enter(it, who.user, who.name, busy(it))
        )
        if after.under_way:
            await self.note(interaction, "entered-late")
        elif after.stage is Stage.CHECK_IN:
            clock = moment(after.deadline or after.start)
            await self.note(interaction, "entered-present", clock=clock)
        else:
            await self.note(interaction, "entered")

    @button
    async def withdraw_clicked(self, interaction: Interaction, click: clicks.Withdraw) -> None:
        step = partial(entries.withdraw, user=str(interaction.user.id))
        await self.decide(interaction, click.event, step)
        await self.note(interaction, "withdrawn")

    @button
    async def place_clicked(self, interaction: Interaction, click: clicks.MyPlace) -> None:
        who = caller(interaction)
        found = await self.database.read(storage.get, who.guild, click.event)
        if found is None:
            raise Declined("refusal-event_over")
        await reply(interaction, own_place(found, who.user, self.theme(interaction)))

    @button
    async def start_clicked(self, interaction: Interaction, click: clicks.StartParty) -> None:
        step = partial(orders.start_now, now=self.clock.now())
        await self._as_host(interaction, click.event, step)

    @button
    async def cancel_clicked(self, interaction: Interaction, click: clicks.CancelParty) -> None:
        await self._as_host(interaction, click.event, partial(orders.cancel, now=self.clock.now()))

    async def _as_host(self, interaction: Interaction, event: str, step: Step) -> None:
        runner = self.runner(interaction, event)
        if (
            runner.event.host != str(interaction.user.id)
            and not interaction.permissions.manage_events
        ):
            raise Declined("party-not-host")
        unless_refused(await runner.decide(step))
        await self.channel.answer(runner, interaction)
