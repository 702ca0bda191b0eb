"""The ways in which a request to Discord fails, and what each of them calls for."""

import logging
from datetime import UTC, datetime
from functools import cache
from http import HTTPStatus

import aiohttp
import discord

from schimmel.runtime.errors import Denied, TryLater

log = logging.getLogger(__name__)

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
_REMEDIES: dict[int | None, str] = {
    40060: "Another program has answered a command first, so a second copy of the bot runs on this"
    " token. Stop that copy, or reset the token in the developer portal.",
    60003: "A server demands two-factor authentication for changing roles. Switch it on for the"
    " Discord account that owns this bot.",
}


class ServerError(aiohttp.ClientError):
    """Discord failed. What was asked for may have been done all the same."""


class Blocked(aiohttp.ClientError):
    """Cloudflare, which stands in front of Discord, lets nothing through from this host."""

    def __init__(self, *, until: float, wait_seconds: float, end_is_known: bool) -> None:
        super().__init__("this address is blocked")
        self.until = until
        self.wait_seconds = wait_seconds
        self.end_is_known = end_is_known

    @property
    def explanation(self) -> str:
        end = f"{datetime.fromtimestamp(self.until, UTC):%Y-%m-%d %H:%M:%S} UTC"
        how_long = f"until {end}"
        if not self.end_is_known:
            how_long = f"for a time that is not known, so the next try is due at {end}"
        return (
            f"Discord has blocked this host's address {how_long}. "
            "The address may be shared, so another bot can be the cause."
        )


def code_of(error: BaseException) -> int | None:
    """Return Discord's own code for an error, if Discord answered."""
    return error.code if isinstance(error, discord.HTTPException) else None


def warn(what: str, error: BaseException, where: object) -> None:
    """Log a request that has failed for good. What the operator can mend is told only once."""
    if remedy := _REMEDIES.get(code_of(error)):
        _tell_once(remedy)
    else:
        log.warning("%s (%s): %s", what, error, where)


@cache
def _tell_once(remedy: str) -> None:
    log.error("%s", remedy)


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
