"""Answers to commands and clicks, other than a board."""

import discord

from schimmel.delivery.client.components import arguments, editing, posting
from schimmel.views.panel import Notice, Panel

_COUNTED = Notice("✅")


async def reply(
    interaction: discord.Interaction, answer: str | Notice | Panel, public: bool = False
) -> None:
    """Send an answer, which only the caller sees unless it is `public`.

    After "is thinking…", it takes that message's place, and is as private as that was.
    After any other answer, it is a follow-up.
    """
    if isinstance(answer, str):
        answer = Notice(answer)
    message = posting(answer) if public else arguments(answer)
    response = interaction.response
    if not response.is_done():
        await response.send_message(ephemeral=not public, **message)
    elif response.type is discord.InteractionResponseType.deferred_channel_message:
        await interaction.edit_original_response(**editing(answer))
    else:
        await interaction.followup.send(ephemeral=not public, **message)


async def turn_page(interaction: discord.Interaction, page: Panel | Notice) -> None:
    """Change a private message of the same kind in place. Any other gets a private copy."""
    flags = interaction.message.flags if interaction.message else discord.MessageFlags()
    if flags.ephemeral and flags.components_v2 == isinstance(page, Panel):
        await interaction.response.edit_message(**arguments(page))
    else:
        await reply(interaction, page)


async def acknowledge(interaction: discord.Interaction) -> None:
    """Say only that a command or a click counted.

    A command gets a private tick, and a private notice turns into one, which removes its buttons.
    A panel or a public message stays as it is.
    """
    clicked = interaction.message
    if clicked is None:
        await reply(interaction, _COUNTED)
        return
    is_panel = clicked.flags.components_v2
    if clicked.flags.ephemeral and not is_panel:
        await interaction.response.edit_message(view=None, **arguments(_COUNTED))
    else:
        await interaction.response.defer()
