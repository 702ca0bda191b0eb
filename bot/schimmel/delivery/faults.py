"""The ways in which a request to Discord fails."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

_THREAD_CLOSED = {50083, 160005}


def is_barred(error: BaseException) -> bool:
    """The bot may not do this, or the place is gone."""
    closed = isinstance(error, discord.HTTPException) and error.code in _THREAD_CLOSED
    return closed or isinstance(error, discord.Forbidden | discord.NotFound)


def is_temporary(error: BaseException) -> bool:
    """The same request may work in a while."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )
