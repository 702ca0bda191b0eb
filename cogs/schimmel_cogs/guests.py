"""The buttons on an event's scoreboard."""

from dataclasses import dataclass

from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.events import entries, storage
from schimmel.events.calendar import Calendar
from schimmel.events.event import Event, Stage
from schimmel.events.runner import Step
from schimmel.store.database import Database
from schimmel.text.markup import moment
from schimmel.views import clicks
from schimmel.views.scoreboard import own_place
from schimmel_cogs.cog import Cog, Declined, button, caller, granted


@dataclass(eq=False)
class Guests(Cog):
    calendar: Calendar
    database: Database

    @button
    async def enter_clicked(self, interaction: Interaction, click: clicks.Enter) -> None:
        who = caller(interaction)
        after = await self._change(click.event, lambda it: entries.enter(it, who.user, who.name))
        if after.under_way:
            await self.note(interaction, "entered-late")
        elif after.stage is Stage.CHECK_IN:
            await self.note(
                interaction, "entered-present", clock=moment(after.deadline or after.start)
            )
        else:
            await self.note(interaction, "entered")

    @button
    async def withdraw_clicked(self, interaction: Interaction, click: clicks.Withdraw) -> None:
        await self._change(click.event, lambda it: entries.withdraw(it, str(interaction.user.id)))
        await self.note(interaction, "withdrawn")

    @button
    async def place_clicked(self, interaction: Interaction, click: clicks.MyPlace) -> None:
        who, runner = caller(interaction), self.calendar.get(click.event)
        found = (
            runner.event
            if runner
            else await self.database.read(storage.get, who.guild, click.event)
        )
        if found is None:
            raise Declined("refusal-event_over")
        await reply(interaction, own_place(found, who.user, self.theme(interaction)))

    async def _change(self, event: str, step: Step) -> Event:
        runner = self.calendar.get(event)
        if runner is None:
            raise Declined("refusal-event_over")
        return granted(await runner.decide(step))
