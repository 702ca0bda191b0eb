"""Uploads the dice and cards as the application's own emoji."""

import hashlib
import logging

import discord

from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.delivery.client.pacer import Pacer
from schimmel.views.icons import UNICODE, Icons, image

log = logging.getLogger(__name__)

_HASH_DIGITS = 4


def label(name: str) -> str:
    """Return an icon's name in Discord. It ends in a hash, so changed art is a new emoji."""
    digest = hashlib.sha256(image(name)).hexdigest()
    return f"{name}_{digest[:_HASH_DIGITS]}"


async def install(icons: Icons, client: discord.Client, pacer: Pacer, upload: bool) -> bool:
    """Put the application's emoji into `icons`, and `upload` those that it lacks if told to.

    Return whether every icon now has its emoji. The others stay Unicode.
    """
    try:
        await pacer.turn()
        owned = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for name in UNICODE:
            emoji = owned.get(label(name))
            if emoji is None:
                if not upload:
                    return False
                await pacer.turn()
                emoji = await client.create_application_emoji(name=label(name), image=image(name))
            icons[name] = str(emoji)
    except DISCORD_FAULTS as error:
        log.warning("Could not upload the dice and cards, so Unicode stands in: %s", error)
        return False
    return True
