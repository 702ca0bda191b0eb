"""The ways in which a request to Discord fails."""

from http import HTTPStatus

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

# Discord's own error codes.
BLOCKED_BY_USER = 90001
_THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005

# A POST to these makes something, and takes no nonce by which Discord could tell a repeat.
_PATHS_WITHOUT_NONCE = ("/threads", "/scheduled-events")


def is_denied(error: BaseException) -> bool:
    """Return whether the bot may not do this, or the place is closed or gone."""
    if isinstance(error, discord.Forbidden | discord.NotFound):
        return True
    if isinstance(error, discord.HTTPException):
        return error.code in (_THREAD_ARCHIVED, _THREAD_LOCKED)
    return False


def is_temporary(error: BaseException) -> bool:
    """Return whether the same request may work in a while."""
    if not isinstance(error, discord.HTTPException):
        return True  # no answer came at all
    return _is_server_error(error.status) or error.status == HTTPStatus.TOO_MANY_REQUESTS


class MayHaveWorked(aiohttp.ClientError):
    """Discord failed while it was making something, which may therefore exist."""


async def refuse_blind_retry(
    session: object, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    """Raise `MayHaveWorked` if Discord failed while it was making a thread or a listing.

    aiohttp calls this after each request. Without it, discord.py would repeat the request after
    a 502, and so could make the thing twice.
    """
    if ended.method != "POST" or not ended.url.path.endswith(_PATHS_WITHOUT_NONCE):
        return
    if _is_server_error(ended.response.status):
        ended.response.close()
        raise MayHaveWorked(f"status {ended.response.status}")


def _is_server_error(status: int) -> bool:
    return status >= HTTPStatus.INTERNAL_SERVER_ERROR
