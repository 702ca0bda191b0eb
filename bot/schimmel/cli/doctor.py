"""`schimmel doctor`: looks, and gives each fault its remedy."""

import asyncio
import os
import time
from pathlib import Path

import discord

from schimmel import __version__
from schimmel.cli import application, config, exit_status, self_test
from schimmel.cli.config import Config
from schimmel.cli.report import Report
from schimmel.delivery import invitation
from schimmel.runtime.remedies import command
from schimmel.runtime.shards import Shards
from schimmel.store import audit, backups, files, games, own_copies, ownership, schema, servers
from schimmel.upkeep import fitness, health

# Where discord.py's name for a permission would mislead.
_NAMES_IN_THE_CLIENT = {
    "read_messages": "View Channel",
    "send_messages_in_threads": "Send Messages in Threads",
}


def doctor(*, offline: bool, channel_id: int | None) -> int:
    """Print the settings, a line for each finding, and a verdict. Return the exit status."""
    print(f"Schimmel {__version__}")
    report = Report()
    verdict = "All is well."
    with report.catching():
        settings = config.load()
        for name, value in settings.as_read.items():
            print(f"{name}={value}")
        with report.catching():
            _check_database(settings, report)
        with report.catching():
            _check_backups(settings, report)
        if not offline:
            asyncio.run(_check_discord(settings.checked_token(), channel_id, report))
        elif settings.token_attempted:
            settings.checked_token()
        else:
            verdict = "No faults, but no token is set."
            report.note(
                f"DISCORD_TOKEN is not set, and {command('run')} needs it. {config.WHERE_TOKEN}"
            )
    if report.faults:
        print(f"Faults: {report.faults}.")
        return exit_status.FAILED
    print(verdict)
    return exit_status.OK


def _check_database(settings: Config, report: Report) -> None:
    path = settings.database
    if not _can_write(path):
        report.fault(f"Cannot write {path}. Mend the permissions, or change SCHIMMEL_DATABASE.")
    if _exists(path.parent):
        fitness.require_unmixed(path)
        fitness.require_not_lost(path)
    if not _exists(path):
        report.note("There is no database yet. The first start creates it.")
        return
    with schema.reading(path) as db:
        if schema.version(db) == schema.EMPTY:
            report.fault(
                f"{path} holds nothing. If it was copied from a bot that was running or killed, "
                f"its data is in {files.write_ahead_log(path).name}: put that beside it."
            )
            return
    with schema.reading_as_latest(path) as db:
        for name in health.unreadable(db):
            report.fault(f"{name}. {health.how_to_mend()}")
        faults = audit.faults(db)
        if faults:
            way_back = fitness.way_back(path)
            for fault in faults:
                report.fault(f"{fault}. {way_back}")
            return
        guilds = servers.all_ids(db)
        live_tables = games.running(db)
    report.ok(f"The ledger balances. Servers: {len(guilds)}. Live tables: {len(live_tables)}.")
    shards = settings.shards or Shards()
    for guild in guilds:
        if not shards.owns(guild):
            report.note(
                f"Server {guild} is on another process's shard. Move it with "
                f"{command('export', '--full', '--guild', guild)} and {command('import', 'FILE')}."
            )


def _check_backups(settings: Config, report: Report) -> None:
    path = settings.database
    if not _exists(path):
        return
    folder = own_copies.folder(path)
    if _exists(folder) and not ownership.bot_can_use(folder, path):
        report.fault(
            f"The bot cannot write in {folder}, so it can make no backups. "
            f"Make that a folder which the owner of {path.name} can read and write."
        )
    elif settings.backups > 0 and backups.have_stopped(path, time.time()):
        report.fault(
            f"The bot is running, but {folder} has no daily copy from the last day. "
            "Check the disk's free space, and see the bot's log for the cause."
        )


def _can_write(database: Path) -> bool:
    """Whether the bot could write the database, or create it and the folders above it."""
    if _exists(database) and not os.access(database, os.W_OK):
        return False
    # SQLite also writes files beside the database.
    nearest_parent = next(parent for parent in database.parents if _exists(parent))
    if not nearest_parent.is_dir():
        return False
    return os.access(nearest_parent, os.W_OK)


def _exists(path: Path) -> bool:
    # Path.exists raises inside a closed folder.
    return os.access(path, os.F_OK)


async def _check_discord(token: str, channel_id: int | None, report: Report) -> None:
    async with application.logged_in(token) as client:
        report.ok(f"Discord accepts the token, as {client.user}.")
        if error := client.wire.clock.hosts_error():
            report.note(error)
        if application.reads_chat(client):
            report.ok("The Message Content intent is on.")
        else:
            report.fault(f"The bot cannot read bids in chat. {application.SWITCH_ON_INTENT}")
        _check_switches(client, report)
        joined_servers = await application.servers(client)
        for server in joined_servers:
            _check_permissions(server, report)
        if not joined_servers:
            report.note("The bot is in no server yet. Open the invite link.")
        if channel_id:
            await self_test.try_channel(client, channel_id, report)
        print(f"Invite link: {invitation.link(client)}")


def _check_switches(client: discord.Client, report: Report) -> None:
    """Check the two in the developer portal that stop the bot with no error anywhere."""
    record = client.application
    assert record is not None, "logging in fetches it"
    if record.interactions_endpoint_url:
        report.fault(
            "No command can reach the bot. In the developer portal, under General Information, "
            "empty the Interactions Endpoint URL."
        )
    if record.bot_require_code_grant:
        report.fault(
            "The invite link cannot work. In the developer portal, under Bot, switch off "
            "Requires OAuth2 Code Grant."
        )


def _check_permissions(server: application.Server, report: Report) -> None:
    held = server.permissions
    if held.administrator or held.is_superset(invitation.FOR_EVERYTHING):
        report.ok(f"{server.name!r} gives the bot its permissions.")
        return
    missing = _permission_names(invitation.FOR_EVERYTHING & ~held)
    remedy = f"{server.name!r} does not give the bot {missing}. Open the invite link for it again."
    if held.is_superset(invitation.FOR_GAMES):
        report.note(f"Games work, but not every extra: {remedy}")
    else:
        report.fault(remedy)


def _permission_names(permissions: discord.Permissions) -> str:
    names = []
    for flag, is_set in permissions:
        if is_set:
            names.append(_NAMES_IN_THE_CLIENT.get(flag) or flag.replace("_", " ").title())
    return ", ".join(names)
