"""The ways in which a request to Discord fails, and what each of them calls for."""

from datetime import UTC, datetime
from http import HTTPStatus

import aiohttp
import discord

from schimmel.runtime.errors import Denied, TryLater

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


class ServerError(aiohttp.ClientError):
    """Discord failed. What was asked for may have been done all the same."""


class Blocked(aiohttp.ClientError):
    """Cloudflare, which stands in front of Discord, lets nothing through from this host."""

    def __init__(self, *, until: float, wait_seconds: float) -> None:
        super().__init__("this address is blocked")
        self.until = until
        self.wait_seconds = wait_seconds

    @property
    def explanation(self) -> str:
        end = datetime.fromtimestamp(self.until, UTC)
        return (
            f"Discord has blocked this host's address until {end:%Y-%m-%d %H:%M:%S} UTC. "
            "The address may be shared, so another bot can be the cause."
        )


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


def may_take_effect(error: BaseException) -> bool:
    """Return whether a request that failed so may have been carried out, or may yet be."""
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    never_arrived = isinstance(error, Blocked | aiohttp.ClientConnectorError)
    return not never_arrived and not isinstance(error, discord.RateLimited)


def may_pass(error: BaseException) -> bool:
    """Return whether it is temporary, or a lock that someone may lift. What is gone stays gone."""
    return is_temporary(error) or (is_denied(error) and not isinstance(error, discord.NotFound))


def try_later(error: BaseException) -> TryLater:
    """Return what a chore raises for a fault that `may_pass`."""
    if isinstance(error, Blocked):
        return TryLater(wait_seconds=error.wait_seconds)  # the log has one line for the block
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
