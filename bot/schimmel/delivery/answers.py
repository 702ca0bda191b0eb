"""Answers to commands and clicks, other than a board."""

import discord

from schimmel.delivery.components import arguments
from schimmel.views.panel import Notice, Panel


async def reply(
    interaction: discord.Interaction, answer: str | Notice | Panel, public: bool = False
) -> None:
    given = arguments(Notice(answer) if isinstance(answer, str) else answer)
    if not interaction.response.is_done():
        await interaction.response.send_message(ephemeral=not public, **given)
    elif interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        await interaction.edit_original_response(attachments=given.pop("files", []), **given)
    else:
        await interaction.followup.send(ephemeral=not public, **given)


async def turn_page(interaction: discord.Interaction, panel: Panel) -> None:
    """Change a private message in place. A click on a public one gets a private copy."""
    if interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.edit_message(**arguments(panel))
    else:
        await reply(interaction, panel)


async def acknowledge(interaction: discord.Interaction) -> None:
    """Say no more than that it counted."""
    clicked = interaction.message
    if clicked is None:
        await reply(interaction, "✅")
    elif clicked.flags.ephemeral and not clicked.flags.components_v2:
        await interaction.response.edit_message(view=None, **arguments(Notice("✅")))
    else:
        await interaction.response.defer()
