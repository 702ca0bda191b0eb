"""What Discord says about the application, asked before the bot connects."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import discord

from schimmel.cli.config import WHERE_TOKEN
from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.errors import OperatorError, TemporaryError

FOR_GAMES = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)
FOR_EVERYTHING = FOR_GAMES | discord.Permissions(
    add_reactions=True, attach_files=True, create_public_threads=True, create_events=True
)
_PAGE = 200
SWITCH_ON_INTENT = "Switch on Message Content Intent in the developer portal, under Bot."


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise OperatorError(f"Discord rejects DISCORD_TOKEN. {WHERE_TOKEN}") from None
    except discord.ConnectionClosed as closed:
        raise OperatorError(
            f"Discord closed the connection for good (code {closed.code}). "
            "Check DISCORD_TOKEN and SCHIMMEL_SHARD_COUNT with `schimmel doctor`."
        ) from None
    except (*DISCORD_FAULTS, discord.GatewayNotFound) as error:
        reason = " ".join(str(error).split())[:200] or type(error).__name__
        raise TemporaryError(f"Cannot reach Discord ({reason}). Check the network.") from None


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    with plain_errors():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            yield client


async def servers(client: discord.Client) -> dict[str, tuple[str, int]]:
    """Each server's name, and the bot's permissions there. `fetch_guilds` drops those."""
    found: dict[str, tuple[str, int]] = {}
    while True:
        last = next(reversed(found), None)
        page = await client.http.get_guilds(_PAGE, after=last, with_counts=False)
        found |= {str(one["id"]): (one["name"], int(one.get("permissions", 0))) for one in page}
        if len(page) < _PAGE:
            return found


async def gateway_limits(client: discord.Client) -> tuple[int, int, float]:
    """The advised shards, the connections left today, and the seconds until there are more.

    discord.py has no public way to the first before it connects.
    """
    count, _, sessions = await client.http.get_bot_gateway()
    return count, sessions["remaining"], sessions["reset_after"] / 1000


def reads_chat(client: discord.Client) -> bool:
    flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=FOR_EVERYTHING)
