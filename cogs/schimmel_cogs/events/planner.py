"""Turns the options of `/event create` or `/event holiday` into an event."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import discord
from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.events.live import LiveEvents, new_id
from schimmel.events.rules import planning
from schimmel.events.state.plan import Night, Plan
from schimmel.runtime.clock import Clock
from schimmel.views.pages import planning as pages
from schimmel_cogs.events import checks
from schimmel_cogs.events.shared_options import SharedOptions
from schimmel_cogs.shared.cog import Cog, guild_of, unless_refused


@dataclass(frozen=True, kw_only=True)
class Occasion:
    """What the two commands work out each in their own way."""

    name: str
    nights: Sequence[Night]
    usual_rounds: int  # unless the organiser gives a number
    channel: discord.TextChannel | None  # None is the one in which the command was typed
    weekly: bool = False
    until: date | None = None
    skip_friday: bool = False
    holiday: str | None = None
    left_out: Sequence[Night] = ()  # nights that the answer shows as not played


async def plan_event(
    cog: Cog,
    interaction: Interaction,
    occasion: Occasion,
    shared: SharedOptions,
    *,
    live_events: LiveEvents,
    clock: Clock,
) -> None:
    """Check the options, create the event, and answer with how its time was read."""
    guild = guild_of(interaction)
    chosen = cog.settings.of(guild)
    place = checks.check_place(cog, interaction, occasion.channel or interaction.channel)
    listed = checks.is_public(place) if shared.listed is None else shared.listed
    if listed:
        cog.require_bot_in_server(interaction, "create_events")
    announced_in = None
    if place.id != interaction.channel_id:
        cog.require_bot(interaction, "send_messages")
        announced_in = interaction.channel_id
    wishes = replace(shared.checked(cog, interaction, occasion.name), until=occasion.until)

    draft = Plan(
        name=occasion.name,
        channel=place.id,
        nights=tuple(occasion.nights),
        rounds=occasion.usual_rounds,
        options=unless_refused(planning.table_options(wishes.table, chosen.table)),
        announced_in=announced_in,
        listed=listed,
        zone=chosen.timezone or "UTC",
        usual_start=occasion.nights[0].start if occasion.weekly else None,
        holiday=occasion.holiday,
        skip_friday=occasion.skip_friday,
    )
    event = unless_refused(planning.new_event(new_id(), guild, draft, wishes, clock.now()))
    unless_refused(await live_events.create(event))

    theme = cog.theme(interaction)
    warning = None
    if not checks.guests_can_write_in_threads(place):
        warning = theme.words("planned-no-threads")
    answer = pages.planned(event, chosen.timezone, theme, occasion.left_out, warning)
    await reply(interaction, answer)
