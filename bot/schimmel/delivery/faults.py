"""The ways in which a request to Discord fails."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

BLOCKED_BY_USER = 90001
_THREAD_CLOSED = {50083, 160005}


def is_denied(error: BaseException) -> bool:
    """The bot may not do this, or the place is gone."""
    closed = isinstance(error, discord.HTTPException) and error.code in _THREAD_CLOSED
    return closed or isinstance(error, discord.Forbidden | discord.NotFound)


def is_temporary(error: BaseException) -> bool:
    """The same request may work in a while."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


class MayHaveWorked(aiohttp.ClientError):
    """Discord failed while it was making something."""


async def refuse_blind_retry(
    session: object, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    """discord.py repeats a request after a 502, and so would make a thread or a listing twice."""
    makes = ended.method == "POST" and ended.url.path.endswith(("/threads", "/scheduled-events"))
    if makes and ended.response.status >= 500:
        ended.response.close()
        raise MayHaveWorked(f"status {ended.response.status}")
