"""Finds the event that a button or a command means, and gives it an order."""

from discord import Interaction

from schimmel.events.calendar import Calendar
from schimmel.events.orders import Order
from schimmel.events.runner import Runner
from schimmel.events.state.event import Event
from schimmel_cogs.cog import Declined, guild_of, unless_refused


def by_id(calendar: Calendar, interaction: Interaction, event: str) -> Runner:
    runner = calendar.get(guild_of(interaction), event)
    if runner is None:
        raise Declined("refusal-event_over")
    return runner


async def this_week(calendar: Calendar, interaction: Interaction, event: str) -> Runner:
    """Return that event or, if it was an earlier week of a weekly night, this week's."""
    runner = await calendar.latest(guild_of(interaction), event)
    if runner is None:
        raise Declined("refusal-event_over")
    return runner


def by_name(calendar: Calendar, interaction: Interaction, typed: str | None) -> Runner:
    """Return the event of that name or id. Of several, take one in this channel, and no party."""
    found = calendar.upcoming(guild_of(interaction))
    if typed:
        found = [runner for runner in found if _is_called(runner.event, typed)]
    here = (interaction.channel_id, getattr(interaction.channel, "parent_id", None))
    found = [runner for runner in found if runner.event.plan.channel in here] or found
    found = [runner for runner in found if not runner.event.plan.party] or found
    if not found:
        raise Declined("event-none")
    if len(found) > 1:
        raise Declined("event-which")
    return found[0]


async def give(runner: Runner, order: Order) -> Event:
    """Return the event after this order. If it is refused, that is the answer."""
    return unless_refused(await runner.give(order))


def _is_called(event: Event, typed: str) -> bool:
    return typed.casefold() in (event.id, event.plan.name.casefold())
