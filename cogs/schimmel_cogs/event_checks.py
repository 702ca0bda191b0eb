"""Checks an organiser's wishes, and names now what would fail on the night."""

from dataclasses import dataclass, replace

import discord
from discord import Interaction

from schimmel.clock import Clock
from schimmel.events.calendar import Calendar
from schimmel.events.event import Event, EventRefusal
from schimmel.events.runner import Runner, Step
from schimmel.game.options import Options
from schimmel.game.refusal import refuse
from schimmel.store.wallets import MAX_GRANT
from schimmel_cogs.cog import Cog, Declined, guild_of, unless_refused

_PRIZES_OF_AN_ORGANISER = 1000  # more takes Manage Server


def for_events(options: Options) -> Options:
    """With an ante the pot is never empty, so every table has a result."""
    return replace(options, friendly=True, ante=max(1, options.ante))


@dataclass(eq=False)
class EventCog(Cog):
    calendar: Calendar
    clock: Clock

    def runner(self, interaction: Interaction, event: str) -> Runner:
        found = self.calendar.get(guild_of(interaction), event)
        return unless_refused(found or refuse(EventRefusal.EVENT_OVER))

    async def decide(self, interaction: Interaction, event: str, step: Step) -> Event:
        return unless_refused(await self.runner(interaction, event).decide(step))

    def check_place(self, interaction: Interaction, place: object) -> discord.TextChannel:
        guild_of(interaction)
        if not isinstance(place, discord.TextChannel) or place.is_news():
            raise Declined("event-needs-text-channel")
        self.require_allowed(interaction.guild, place)
        here, user = place.id == interaction.channel_id, interaction.user
        member = not here and isinstance(user, discord.Member) and user
        if member and not place.permissions_for(member).send_messages:
            raise Declined("event-not-your-channel", channel=place.mention)
        self.require_bot(
            interaction,
            *("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads"),
            held=None if here else place.permissions_for(place.guild.me),
        )
        return place

    def check_prizes(self, interaction: Interaction, prizes: tuple[int, ...]) -> None:
        if not all(0 <= prize <= MAX_GRANT for prize in prizes):
            raise Declined("coins-limit", most=MAX_GRANT)
        if sum(prizes) > _PRIZES_OF_AN_ORGANISER and not interaction.permissions.manage_guild:
            raise Declined("event-prize-too-high", most=_PRIZES_OF_AN_ORGANISER)

    def check_role(self, interaction: Interaction, role: discord.Role | None) -> int | None:
        """Or an organiser could hand themselves any role by winning a tournament of two."""
        if role is None:
            return None
        self.require_caller(interaction, "manage_roles")
        self.require_bot(interaction, "manage_roles")
        user = interaction.user
        below = isinstance(user, discord.Member) and role < user.top_role
        if not role.is_assignable():
            raise Declined("event-role-too-high", role=role.mention)
        if user.id != role.guild.owner_id and not below:
            raise Declined("event-role-above-yours", role=role.mention)
        if not role.permissions <= interaction.permissions:
            raise Declined("event-role-too-strong", role=role.mention)
        return role.id

    def check_ping(self, interaction: Interaction, role: discord.Role | None) -> int | None:
        if role is None:
            return None
        may = (
            interaction.permissions.mention_everyone
            and interaction.app_permissions.mention_everyone
        )
        if role.is_default() or not (role.mentionable or may):
            raise Declined("event-ping-refused")
        return role.id


def guests_can_write(place: discord.TextChannel) -> bool:
    """In its threads. The guests are everyone, or in a private channel the roles let in."""
    roles = [place.guild.default_role]
    if not is_public(place):
        roles = [role for role in place.changed_roles if place.permissions_for(role).view_channel]
    return all(place.permissions_for(role).send_messages_in_threads for role in roles)


def is_public(place: discord.TextChannel) -> bool:
    return place.permissions_for(place.guild.default_role).view_channel
