"""Discord's errors, as discord.py raises them."""

from unittest.mock import Mock

import discord


def http_error(status, code=0):
    kind = {403: discord.Forbidden, 404: discord.NotFound}.get(status, discord.HTTPException)
    return kind(Mock(status=status), {"code": code})
