"""Runs a module as a program, with discord.py pointed at the loopback Discord.

python launch.py URL MODULE [ARGUMENTS]
"""

import os
import runpy
import sys

import discord
import yarl


def hurry():
    """Cut the waits that a test would sit out: for more servers, between logins, between lots."""
    from dataclasses import replace

    from schimmel.game import options

    async def no_wait(*_, **__):
        pass

    construct = discord.Client.__init__
    discord.Client.__init__ = lambda self, **given: construct(
        self, guild_ready_timeout=0.1, **given
    )
    discord.Client.before_identify_hook = no_wait
    options._CLOCKS |= {pace: replace(c, gavel=0.05) for pace, c in options._CLOCKS.items()}


if __name__ == "__main__":
    _, url, *sys.argv = sys.argv
    discord.http.Route.BASE = f"{url}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url.replace("http", "ws"))
    if os.environ.get("LOOPBACK_HURRY"):
        hurry()
    runpy.run_module(sys.argv[0], run_name="__main__")
