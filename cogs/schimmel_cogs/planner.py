"""Turns an organiser's options into an event."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time

import discord
from discord import Interaction

from schimmel.delivery.answers import reply
from schimmel.events import schedule
from schimmel.events.event import MINUTES, Event, News, Night
from schimmel.events.holidays import Evenings
from schimmel.game.options import PartialOptions, choose
from schimmel.text.markup import tidy
from schimmel.text.names import visible
from schimmel.views.pages import events as pages
from schimmel_cogs.cog import Declined, guild_of, unless_refused
from schimmel_cogs.event_checks import EventCog, for_events, guests_can_write, is_public

_MOST_EVENTS = 10


@dataclass(frozen=True)
class Plan:
    """An organiser's options, as they gave them."""

    name: str
    rounds: int
    minutes: int | None
    table: PartialOptions
    prizes: tuple[int, int, int]
    role: discord.Role | None
    ping: discord.Role | None
    channel: discord.TextChannel | None
    listed: bool | None
    holiday: str | None = None
    weekly: bool = False


class Planner(EventCog):
    def series(self, interaction: Interaction, first: float, count: int) -> list[Night]:
        """The same hour on each of `count` days, by the server's own clocks."""
        zone = self.settings.zone(guild_of(interaction))
        local = datetime.fromtimestamp(first, zone)
        later = Evenings(time(local.hour, local.minute), zone).nights(local.date(), count)[1:]
        return [Night(1, first), *later]

    def named(self, name: str) -> str:
        if not visible(name):
            raise Declined("event-blank-name")
        return tidy(name).strip()

    async def plan(
        self,
        interaction: Interaction,
        plan: Plan,
        nights: list[Night],
        left_out: Sequence[Night] = (),
    ) -> None:
        guild, theme = guild_of(interaction), self.theme(interaction)
        chosen = self.settings.of(guild)
        place = self.check_place(interaction, plan.channel or interaction.channel)
        listed = is_public(place) if plan.listed is None else plan.listed
        self.require_bot(interaction, *["create_events"] * listed)
        if place.id != interaction.channel_id:
            self.require_bot(interaction, "send_messages")  # to announce it here
        self.check_prizes(interaction, plan.prizes)
        options = for_events(unless_refused(choose(plan.table, chosen.table)))
        event = Event(
            id=secrets.token_hex(6),
            guild=guild,
            channel=place.id,
            name=self.named(plan.name),
            nights=tuple(nights),
            rounds=plan.rounds,
            options=options,
            minutes=plan.minutes or MINUTES[options.pace],
            prize=plan.prizes[0],
            runners_up=plan.prizes[1:],
            role=self.check_role(interaction, plan.role),
            ping=self.check_ping(interaction, plan.ping),
            origin=None if place.id == interaction.channel_id else interaction.channel_id,
            listed=listed,
            zone=chosen.timezone or "UTC",
            weekly=nights[0].start if plan.weekly else None,
            holiday=plan.holiday,
        )
        # If check-in opens at once, its call is the role's one ping.
        pings_now = event.ping and event.start - schedule.CHECK_IN > self.clock.now()
        event = replace(event, news=(News.ANNOUNCED,)) if event.origin or pings_now else event

        def check_count() -> None:
            if sum(not one.event.party for one in self.calendar.upcoming(guild)) >= _MOST_EVENTS:
                raise Declined("event-too-many", most=_MOST_EVENTS)

        await self.calendar.create(schedule.await_night(event), check_count)
        warning = None if guests_can_write(place) else theme.words("planned-no-threads")
        await reply(interaction, pages.planned(event, chosen.timezone, theme, left_out, warning))
