"""`schimmel doctor`: looks, and gives each fault its remedy."""

import asyncio
import os

import discord

from schimmel.cli import application, config, self_test
from schimmel.cli.config import Config
from schimmel.cli.report import Report
from schimmel.shards import Shards
from schimmel.store import audit, games, schema, servers


def doctor(offline: bool, channel: int | None) -> int:
    report, verdict = Report(), "All is well."
    with report.catching():
        settings = config.load()
        for name, value in settings.as_read.items():
            print(f"{name}={value}")
        with report.catching():
            _check_database(settings, report)
        if offline and not settings.token and not settings.token_slip:
            verdict = "No faults, but no token is set."
            report.note(
                f"DISCORD_TOKEN is not set, and `schimmel run` needs it. {config.WHERE_TOKEN}"
            )
        else:
            token = settings.checked_token()
            if not offline:
                asyncio.run(_check_discord(token, channel, report))
    print(f"Faults: {report.faults}." if report.faults else verdict)
    return 1 if report.faults else 0


def _check_database(settings: Config, report: Report) -> None:
    path = settings.database
    exists = [place for place in (path, *path.parents) if os.access(place, os.F_OK)]
    folder = next(place for place in exists if place != path)
    if not folder.is_dir() or not os.access(folder, os.W_OK) or not os.access(exists[0], os.W_OK):
        report.fault(f"Cannot write {path}. Mend the permissions, or change SCHIMMEL_DATABASE.")
    if path not in exists:
        report.note("There is no database yet. The first start creates it.")
        return
    with schema.reading_as_latest(path) as db:
        faults = audit.faults(db)
        for fault in faults:
            report.fault(f"{fault}. Stop the bot, and `schimmel restore` a copy that passes.")
        if faults:
            return
        guilds = servers.all_ids(db)
        report.ok(
            f"The ledger balances. Servers: {len(guilds)}. Live tables: {len(games.running(db))}."
        )
    for guild in guilds:
        if not (settings.shards or Shards()).owns(guild):
            report.note(
                f"Server {guild} is on another process's shard. Move it with `export` and `import`."
            )


async def _check_discord(token: str, channel: int | None, report: Report) -> None:
    async with application.logged_in(token) as client:
        report.ok(f"Discord accepts the token, as {client.user}.")
        if application.reads_chat(client):
            report.ok("The Message Content intent is on.")
        else:
            report.fault(f"The bot cannot read bids in chat. {application.SWITCH_ON_INTENT}")
        guilds = await application.servers(client)
        for name, granted in guilds.values():
            _check_permissions(name, granted, report)
        if not guilds:
            report.note("The bot is in no server yet. Open the invite link.")
        if channel:
            await self_test.try_channel(client, channel, report)
        print(f"Invite link: {application.invite_link(client)}")


def _check_permissions(server: str, granted: int, report: Report) -> None:
    held = discord.Permissions(granted)
    missing = discord.Permissions(0) if held.administrator else application.FOR_EVERYTHING & ~held
    names = ", ".join(name.replace("_", " ").title() for name, lacking in missing if lacking)
    remedy = f"{server!r} does not give the bot {names}. Open the invite link for it again."
    if (missing & application.FOR_GAMES).value:
        report.fault(remedy)
    elif names:
        report.note(f"Games work, but not every extra: {remedy}")
    else:
        report.ok(f"{server!r} gives the bot its permissions.")
