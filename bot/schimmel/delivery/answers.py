"""Answers to commands and clicks, other than a board."""

from typing import Any

import discord

from schimmel.delivery.components import view_of
from schimmel.views.panel import Panel


async def reply(
    interaction: discord.Interaction, answer: str | Panel, public: bool = False, **extras: Any
) -> None:
    extras |= {"view": view_of(answer)} if isinstance(answer, Panel) else {"content": answer}
    if interaction.response.is_done():
        await interaction.followup.send(ephemeral=not public, **extras)
    else:
        await interaction.response.send_message(ephemeral=not public, **extras)


async def turn_page(interaction: discord.Interaction, panel: Panel) -> None:
    """Change a private message in place. A click on a public one gets a private copy."""
    if interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.edit_message(view=view_of(panel))
    else:
        await reply(interaction, panel)
