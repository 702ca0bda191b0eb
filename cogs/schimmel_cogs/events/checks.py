"""Checks an organiser's wishes against Discord, and names now what would fail on the night."""

import discord
from discord import Interaction

from schimmel_cogs.shared.cog import Cog, Declined, guild_of

_NEEDED_TO_PLAY = (
    "view_channel",
    "send_messages",
    "create_public_threads",
    "send_messages_in_threads",
)


def check_place(cog: Cog, interaction: Interaction, place: object) -> discord.TextChannel:
    """Return the channel, if an event can be played in it and the caller may write there."""
    guild_of(interaction)
    if not isinstance(place, discord.TextChannel) or place.is_news():
        raise Declined("event-needs-text-channel")
    cog.require_allowed(interaction.guild, place)
    if place.id == interaction.channel_id:
        cog.require_bot(interaction, *_NEEDED_TO_PLAY)
        return place
    # The bot's own come first: Discord hides the settings of a channel that it cannot see.
    cog.require_bot_in(interaction, place, *_NEEDED_TO_PLAY)
    if not place.permissions_for(_member(interaction)).send_messages:
        raise Declined("event-not-your-channel", channel=place.mention)
    return place


def check_prize_role(cog: Cog, interaction: Interaction, role: discord.Role) -> None:
    """Refuse a role that the caller could not hand out, or they could win it in a game of two."""
    cog.require_caller(interaction, "manage_roles")
    cog.require_bot_in_server(interaction, "manage_roles")
    if not role.is_assignable():
        raise Declined("event-role-too-high", role=role.mention)
    caller = _member(interaction)
    if caller.id != role.guild.owner_id and role >= caller.top_role:
        raise Declined("event-role-above-yours", role=role.mention)
    if not role.permissions <= interaction.permissions:
        raise Declined("event-role-too-strong", role=role.mention)


def check_ping(interaction: Interaction, role: discord.Role) -> None:
    """Refuse @everyone, and a role that the caller or the bot could not mention."""
    both_hold = interaction.permissions & interaction.app_permissions
    can_mention = role.mentionable or both_hold.mention_everyone
    if role.is_default() or not can_mention:
        raise Declined("event-ping-refused")


def is_public(place: discord.TextChannel) -> bool:
    return place.permissions_for(place.guild.default_role).view_channel


def guests_can_write_in_threads(place: discord.TextChannel) -> bool:
    """The guests are everyone or, in a private channel, the roles that are let in."""
    if is_public(place):
        roles = [place.guild.default_role]
    else:
        roles = [role for role in place.changed_roles if place.permissions_for(role).view_channel]
    return all(place.permissions_for(role).send_messages_in_threads for role in roles)


def _member(interaction: Interaction) -> discord.Member:
    assert isinstance(interaction.user, discord.Member), "in a server, a caller is a member"
    return interaction.user
