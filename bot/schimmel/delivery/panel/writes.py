"""The four requests by which a panel reaches Discord. Each raises Discord's faults."""

import secrets
from typing import NamedTuple

import discord
from discord.utils import DISCORD_EPOCH, time_snowflake

from schimmel.delivery.channel import Channel
from schimmel.delivery.components import arguments, posting, shows
from schimmel.views.panel import Panel


class Written(NamedTuple):
    shown_at: float | None  # by Discord's clock; None if an older drawing may be what shows
    new_message: int | None = None


def new_nonce() -> str:
    return secrets.token_hex(10)


def posted_at(message: int) -> float:
    """Return the time that a message's id holds, in its bits from the 22nd on."""
    return ((message >> 22) + DISCORD_EPOCH) / 1000


async def answer_in_place(interaction: discord.Interaction, panel: Panel) -> Written:
    await interaction.response.edit_message(**arguments(panel))
    return Written(shown_at=posted_at(interaction.id))


async def answer_below(interaction: discord.Interaction, panel: Panel, *, aloud: bool) -> Written:
    sent = await interaction.response.send_message(**posting(panel, aloud=aloud))
    message = sent.message_id or (await interaction.original_response()).id
    return Written(shown_at=posted_at(interaction.id), new_message=message)


async def post(channel: Channel, panel: Panel, *, nonce: str, repeat: bool, aloud: bool) -> Written:
    """Post a panel. To a `repeat`, Discord may answer with the message of an earlier try."""
    sent = await channel.api.send(nonce=nonce, **posting(panel, aloud=aloud))
    if repeat and not shows(sent, panel):
        return Written(shown_at=None, new_message=sent.id)
    return Written(shown_at=posted_at(sent.id), new_message=sent.id)


async def edit(channel: Channel, message: int, panel: Panel) -> Written:
    edited = await channel.api.get_partial_message(message).edit(**arguments(panel))
    # Cut to the millisecond, like the time in a bid's id, with which it is compared.
    return Written(shown_at=posted_at(time_snowflake(edited.edited_at or edited.created_at)))
