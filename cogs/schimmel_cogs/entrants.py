"""The buttons on an event's scoreboard."""

from schimmel.app import Interaction
from schimmel.events import entries, records
from schimmel.events.event import Event, Stage
from schimmel.events.steward import Step
from schimmel.ui.markup import moment
from schimmel.ui.scoreboard import own_place
from schimmel_cogs.base import Cog, Declined, button, caller, granted, look_of, note, reply


class Entrants(Cog):
    @button("enter")
    async def enter_clicked(self, interaction: Interaction, event: str) -> None:
        who = caller(interaction)
        after = await self._change(event, lambda it: entries.enter(it, who.user, who.name))
        if after.under_way:
            await note(interaction, "entered-late")
        elif after.stage is Stage.CHECK_IN:
            await note(interaction, "entered-present", clock=moment(after.deadline or after.start))
        else:
            await note(interaction, "entered")

    @button("withdraw")
    async def withdraw_clicked(self, interaction: Interaction, event: str) -> None:
        await self._change(event, lambda it: entries.withdraw(it, str(interaction.user.id)))
        await note(interaction, "withdrawn")

    @button("place")
    async def place_clicked(self, interaction: Interaction, event: str) -> None:
        who, steward = caller(interaction), self.bot.calendar.get(event)
        found = (
            steward.event
            if steward
            else await self.bot.database.read(records.get, who.guild, event)
        )
        if found is None:
            raise Declined("refusal-event_over")
        await reply(interaction, own_place(found, who.user, look_of(interaction)))

    async def _change(self, event: str, step: Step) -> Event:
        steward = self.bot.calendar.get(event)
        if steward is None:
            raise Declined("refusal-event_over")
        return granted(await steward.decide(step))
