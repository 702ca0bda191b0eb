"""Turns an organiser's options into an event, and names now what would fail on the night."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime, time

import discord
from discord import Interaction

from schimmel.clock import Clock
from schimmel.delivery.answers import reply
from schimmel.events.calendar import Calendar
from schimmel.events.event import Event, Night
from schimmel.events.holidays import Evenings
from schimmel.game.options import PartialOptions, choose
from schimmel.store.wallets import MAX_GRANT
from schimmel.text.markup import moment, plain, tidy
from schimmel_cogs.cog import Cog, Declined, channel_of, granted, guild_of

_MOST_EVENTS = 10


@dataclass(frozen=True)
class Terms:
    rounds: int
    minutes: int
    table: PartialOptions
    prize: int
    role: discord.Role | None


@dataclass(eq=False)
class PlanningCog(Cog):
    calendar: Calendar
    clock: Clock

    def series(self, interaction: Interaction, first: float, count: int) -> list[Night]:
        """The same hour on each of `count` days, by the server's own clocks."""
        zone = self.settings.zone(guild_of(interaction))
        local = datetime.fromtimestamp(first, zone)
        later = Evenings(time(local.hour, local.minute), zone).nights(local.date(), count)[1:]
        return [Night(1, first), *later]

    async def plan(
        self,
        interaction: Interaction,
        name: str,
        nights: list[Night],
        terms: Terms,
        holiday: str | None = None,
    ) -> None:
        guild, words = guild_of(interaction), self.words(interaction)
        self._check_place(interaction)
        if terms.role:
            self._check_role(interaction, terms.role)
        if not 0 <= terms.prize <= MAX_GRANT:
            raise Declined("coins-limit", most=MAX_GRANT)
        if len(self.calendar.upcoming(guild)) >= _MOST_EVENTS:
            raise Declined("event-too-many", most=_MOST_EVENTS)
        options = granted(choose(terms.table, self.settings.of(guild).table))
        event = Event(
            id=secrets.token_hex(6),
            guild=guild,
            channel=channel_of(interaction),
            name=tidy(name).strip() or words("title"),
            nights=tuple(nights),
            rounds=terms.rounds,
            # With an ante the pot is never empty, so every table has a result.
            options=replace(options, friendly=True, ante=max(1, options.ante)),
            minutes=terms.minutes,
            prize=terms.prize,
            role=terms.role.id if terms.role else None,
            holiday=holiday,
        )
        await self.calendar.create(event)
        await self.confirm(interaction, event)

    async def confirm(self, interaction: Interaction, event: Event) -> None:
        """Say back how the time was read."""
        words = self.words(interaction)
        local = (
            f"{datetime.fromtimestamp(event.start, self.settings.zone(event.guild)):%Y-%m-%d %H:%M}"
        )
        zone = self.settings.of(event.guild).timezone
        text = words.lines(
            words(
                "planned",
                event=plain(event.name),
                date=moment(event.start, "F"),
                clock=moment(event.start),
            ),
            words("planned-zone", local=plain(local), zone=zone)
            if zone
            else words("planned-utc", local=plain(local)),
            words(
                "planned-nights", count=len(event.nights), date=moment(event.nights[-1].start, "F")
            )
            if event.series
            else None,
        )
        await reply(interaction, text)

    def _check_place(self, interaction: Interaction) -> None:
        if (
            not isinstance(interaction.channel, discord.TextChannel)
            or interaction.channel.is_news()
        ):
            raise Declined("event-needs-text-channel")
        self.require_allowed_channel(interaction)
        self.require_bot(
            interaction,
            *("view_channel", "send_messages", "attach_files"),
            *("create_public_threads", "send_messages_in_threads", "create_events"),
        )

    def _check_role(self, interaction: Interaction, role: discord.Role) -> None:
        self.require_bot(interaction, "manage_roles")
        if not role.is_assignable():
            raise Declined("event-role-too-high", role=role.mention)
        # Or an organiser could hand themselves any role by winning a tournament of two.
        if not role.permissions <= interaction.permissions:
            raise Declined("event-role-too-strong", role=role.mention)
