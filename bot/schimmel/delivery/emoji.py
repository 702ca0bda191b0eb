"""Uploads the dice and cards as the application's own emoji."""

import hashlib
import logging

import discord

from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.delivery.pacer import Pacer
from schimmel.views.icons import UNICODE, Icons, image

log = logging.getLogger(__name__)


def label(name: str) -> str:
    """The hash makes changed art a new emoji."""
    return f"{name}_{hashlib.sha256(image(name)).hexdigest()[:4]}"


async def install(icons: Icons, client: discord.Client, pacer: Pacer, upload: bool) -> bool:
    """Use the emoji that the application has, and upload the rest. Return if all are in."""
    try:
        await pacer.turn()
        owned = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for name in UNICODE:
            if (wanted := label(name)) not in owned:
                if not upload:
                    return False
                await pacer.turn()
                owned[wanted] = await client.create_application_emoji(
                    name=wanted, image=image(name)
                )
            icons[name] = str(owned[wanted])
    except DISCORD_FAULTS as error:
        log.warning("Could not upload the dice and cards, so Unicode stands in: %s", error)
        return False
    return True
