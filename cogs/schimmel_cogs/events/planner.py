"""Turns the options of `/event create` or `/event holiday` into an event."""

from dataclasses import dataclass

import discord
from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.events import timetable
from schimmel.events.live import LiveEvents
from schimmel.events.orders import Wishes
from schimmel.events.rules import planning
from schimmel.events.state.plan import Plan
from schimmel.events.state.schedule import Schedule
from schimmel.text import times
from schimmel_cogs.events import checks
from schimmel_cogs.events.dates import Dates
from schimmel_cogs.shared.cog import Cog, Declined, guild_of, unless_refused


@dataclass(frozen=True, kw_only=True)
class Occasion:
    """What the two commands work out each in their own way."""

    schedule: Schedule
    wishes: Wishes
    usual_rounds: int  # unless the organiser gives a number
    channel: discord.TextChannel | None  # None is the one in which the command was typed
    holiday: str | None = None
    other_start: float | None = None  # what the typed time could also have meant


def schedule_from(
    start: str,
    asker: times.Asker,
    server_zone: str | None,
    *,
    nights: int,
    weekly: bool,
    skip_friday: bool,
) -> Schedule:
    """Lay the nights out from a typed start, in the zone that it names, or else the server's."""
    typed_zone = times.zone_in(start, asker)
    rule = Schedule(
        usual_start=times.read_time(start, asker),
        zone=typed_zone or server_zone or "UTC",
        zone_was_typed=typed_zone is not None,
        skip_friday=skip_friday,
        weekly=weekly or times.is_weekly(start, asker),
    )
    schedule = timetable.first_nights(rule, nights)
    if not schedule.planned:
        raise Declined("event-only-a-friday")
    return schedule


async def plan_event(
    cog: Cog, interaction: Interaction, occasion: Occasion, live_events: LiveEvents, now: float
) -> None:
    """Check the options, create the event, and answer with how its time was read."""
    guild = guild_of(interaction)
    chosen = cog.settings.of(guild)
    wishes = occasion.wishes
    place = checks.check_place(cog, interaction, occasion.channel or interaction.channel)
    listed = checks.is_public(place) if wishes.listed is None else wishes.listed
    if listed:
        cog.require_bot_in_server(interaction, "create_events")
    announced_in = None
    if place.id != interaction.channel_id:
        cog.require_bot(interaction, "send_messages")
        announced_in = interaction.channel_id

    draft = Plan(
        name="",
        channel=place.id,
        schedule=occasion.schedule,
        rounds=occasion.usual_rounds,
        options=unless_refused(planning.table_options(wishes.table, chosen.table)),
        announced_in=announced_in,
        listed=listed,
        holiday=occasion.holiday,
    )
    event = unless_refused(planning.new_event(live_events.new_id(), guild, draft, wishes, now))
    runner = unless_refused(await live_events.create(event))

    theme = cog.theme(interaction)
    warning = "" if checks.guests_can_write_in_threads(place) else theme.words("planned-no-threads")
    answer = Dates(runner, chosen.timezone, theme).confirm(occasion.other_start, warning)
    await reply(interaction, answer)
