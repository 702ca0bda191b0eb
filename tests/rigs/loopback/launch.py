"""Runs a module as a program, with discord.py pointed at the loopback Discord.

python launch.py URL MODULE|FILE [ARGUMENTS]
"""

import os
import runpy
import signal
import sys
import time

import discord
import yarl

YEAR = 365 * 86400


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
    lots = {"lot": 2, "after_bid": 1} if os.environ["LOOPBACK_HURRY"] == "lots" else {}
    options._CLOCKS |= {pace: replace(c, gavel=0.05, **lots) for pace, c in options._CLOCKS.items()}


def be_patient():
    """No clock runs out on the players of a benchmark, who wait for a thousand boards."""
    from dataclasses import replace

    from schimmel.game import options

    slow = dict.fromkeys(("lot", "lot_limit", "turn", "all_throws"), 3000)
    options._CLOCKS |= {pace: replace(c, **slow) for pace, c in options._CLOCKS.items()}


def jump(seconds):
    """Set the host's clock, as this process sees it."""
    before = time.time
    time.time = lambda: before() + seconds


def main(url, *arguments):
    sys.argv = list(arguments)
    discord.http.Route.BASE = f"{url}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url.replace("http", "ws"))
    signal.signal(signal.SIGUSR1, lambda *_: jump(YEAR))
    signal.signal(signal.SIGUSR2, lambda *_: jump(-YEAR))
    if seconds := os.environ.get("LOOPBACK_CLOCK_AHEAD"):
        jump(int(seconds))
    if os.environ.get("LOOPBACK_HURRY"):
        hurry()
    if os.environ.get("LOOPBACK_PATIENT"):
        be_patient()
    run = runpy.run_path if sys.argv[0].endswith(".py") else runpy.run_module
    run(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
