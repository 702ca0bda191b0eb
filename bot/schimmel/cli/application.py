"""What Discord says about the application, asked before the bot connects."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import aiohttp
import discord

from schimmel.cli.config import WHERE_TOKEN
from schimmel.delivery.client.base import Client
from schimmel.delivery.client.faults import DISCORD_FAULTS, Blocked
from schimmel.delivery.client.wire import Wire
from schimmel.runtime import remedies
from schimmel.runtime.clock import Clock
from schimmel.runtime.errors import OperatorError, TemporaryError

SWITCH_ON_INTENT = "Switch on Message Content Intent in the developer portal, under Bot."

_SERVERS_A_PAGE = 200  # the most that Discord gives
_LONGEST_REASON_CHARACTERS = 200  # an error can hold a whole web page


@dataclass(frozen=True)
class Server:
    name: str
    permissions: discord.Permissions  # the bot's own


@dataclass(frozen=True)
class GatewayLimits:
    advised_shards: int
    sessions_left: int  # each shard uses one to connect
    seconds_until_reset: float


class AddressBlocked(TemporaryError):
    def __init__(self, blocked: Blocked) -> None:
        super().__init__(blocked.explanation)
        self.wait_seconds = blocked.wait_seconds


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a failure to log in or to connect into an `OperatorError` that names the remedy."""
    try:
        yield
    except discord.LoginFailure:
        raise OperatorError(f"Discord rejects DISCORD_TOKEN. {WHERE_TOKEN}") from None
    except discord.ConnectionClosed as closed:
        raise OperatorError(
            f"Discord closed the connection for good (code {closed.code}). "
            f"Check DISCORD_TOKEN and SCHIMMEL_SHARD_COUNT with {remedies.command('doctor')}."
        ) from None
    except Blocked as blocked:
        raise AddressBlocked(blocked) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "")
        raise TemporaryError(
            f"Python cannot verify Discord's certificate ({reason}). "
            "On a Mac, open `Install Certificates.command` in Python's folder under Applications. "
            "Elsewhere, install the package ca-certificates, and check the date."
        ) from None
    except (*DISCORD_FAULTS, discord.GatewayNotFound) as error:
        reason = in_short(error)
        raise TemporaryError(f"Cannot reach Discord ({reason}). Check the network.") from None


def in_short(error: Exception) -> str:
    one_line = " ".join(str(error).split())
    return one_line[:_LONGEST_REASON_CHARACTERS] or type(error).__name__


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[Client]:
    """Yield a client like the bot's own, but with no gateway. Raises as `plain_errors` does."""
    with plain_errors():
        async with Client(Wire(Clock(), aiohttp.TraceConfig())) as client:
            await client.login(token)
            yield client


async def servers(client: discord.Client) -> list[Server]:
    """List the servers that the bot is in."""
    found = []
    last_id = None
    while True:
        # The public `fetch_guilds` drops the permissions.
        page = await client.http.get_guilds(_SERVERS_A_PAGE, after=last_id, with_counts=False)
        for guild in page:
            permissions = discord.Permissions(int(guild.get("permissions", 0)))
            found.append(Server(guild["name"], permissions))
        if len(page) < _SERVERS_A_PAGE:
            return found
        last_id = page[-1]["id"]


async def gateway_limits(client: discord.Client) -> GatewayLimits:
    # discord.py has no public way to the advised shards before it connects.
    advised_shards, _, sessions = await client.http.get_bot_gateway()
    milliseconds_until_reset = sessions["reset_after"]
    return GatewayLimits(
        advised_shards=advised_shards,
        sessions_left=sessions["remaining"],
        seconds_until_reset=milliseconds_until_reset / 1000,
    )


def reads_chat(client: discord.Client) -> bool:
    """Whether the Message Content intent is on, as a verified or as a small application."""
    flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited
