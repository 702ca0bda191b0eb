"""Tells when someone presses Interested on a listing, or takes that back.

discord.py drops those two gateway events unless it has the user in its cache, and this bot caches
nobody. So it reads them itself, through a private table. tests/test_private_api.py guards that.
"""

from functools import partial
from typing import Any

import discord


def listen(client: discord.Client) -> None:
    """From now on, dispatch `on_interest_change` with a server, a listing and who pressed.

    The last is None if someone has taken it back.
    """

    def dispatch(data: dict[str, Any], *, pressed: bool) -> None:
        guild = int(data["guild_id"])
        listing = int(data["guild_scheduled_event_id"])
        client.dispatch("interest_change", guild, listing, data["user_id"] if pressed else None)

    parsers = client._connection.parsers
    parsers["GUILD_SCHEDULED_EVENT_USER_ADD"] = partial(dispatch, pressed=True)
    parsers["GUILD_SCHEDULED_EVENT_USER_REMOVE"] = partial(dispatch, pressed=False)
