"""Tells when someone presses Interested on a listing, or takes that back.

discord.py drops those two gateway events unless it has the user in its cache, and this bot caches
nobody. So it reads them itself, through a private table. tests/test_private_api.py guards that.
"""

from typing import Any

import discord

_GATEWAY_EVENTS = ("GUILD_SCHEDULED_EVENT_USER_ADD", "GUILD_SCHEDULED_EVENT_USER_REMOVE")


def listen(client: discord.Client) -> None:
    """From now on, dispatch `on_interest_change` with the ids of the server and the listing."""

    def dispatch(data: dict[str, Any]) -> None:
        guild = int(data["guild_id"])
        client.dispatch("interest_change", guild, int(data["guild_scheduled_event_id"]))

    client._connection.parsers.update(dict.fromkeys(_GATEWAY_EVENTS, dispatch))
