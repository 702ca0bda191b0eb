"""The ways in which a request to Discord fails, and what each of them calls for."""

from http import HTTPStatus

import aiohttp
import discord

from schimmel.errors import Denied, TryLater

DISCORD_FAULTS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
    TimeoutError,
)

# Discord's own error codes.
UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
BLOCKED_BY_USER = 90001
_THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005


def code_of(error: BaseException) -> int | None:
    """Return Discord's own code for an error, if Discord answered."""
    return error.code if isinstance(error, discord.HTTPException) else None


def is_denied(error: BaseException) -> bool:
    """Return whether the bot may not do this, or the place is closed or gone."""
    if isinstance(error, discord.Forbidden | discord.NotFound):
        return True
    return code_of(error) in (_THREAD_ARCHIVED, _THREAD_LOCKED)


def is_temporary(error: BaseException) -> bool:
    """Return whether the same request may work in a while, with nobody doing anything."""
    if not isinstance(error, discord.HTTPException):
        return True  # no answer came at all, or Discord asks for a long wait
    is_server_error = error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return is_server_error or error.status == HTTPStatus.TOO_MANY_REQUESTS


def may_pass(error: BaseException) -> bool:
    """Return whether it is temporary, or a lock that someone may lift. What is gone stays gone."""
    return is_temporary(error) or (is_denied(error) and not isinstance(error, discord.NotFound))


def try_later(error: BaseException) -> TryLater:
    """Return what a chore raises for a fault that `may_pass`."""
    reason = str(error) or "no answer in time"
    if isinstance(error, discord.RateLimited):
        return TryLater(reason, wait_seconds=error.retry_after)
    if is_denied(error):
        return Denied(reason)
    return TryLater(reason)


def lacking(permission: str) -> Denied:
    """Return what a chore raises in place of a request that it knows would be denied.

    Discord bans a host that makes too many of those.
    """
    return Denied(f"the bot lacks {permission}")
