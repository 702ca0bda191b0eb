"""Discord's JSON shapes, with the fields that discord.py needs."""

import time
from datetime import UTC, datetime

import discord

BOT = 900_000_000_000_000_001
TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.loopback.not-a-real-token-but-of-the-same-shape"
EPHEMERAL = 64
SILENT = 4096
ALL_PERMISSIONS = str(discord.Permissions.all().value)

_last_id = 0


def snowflake():
    global _last_id
    _last_id = max(_last_id + 1, int(time.time() * 1000 - discord.utils.DISCORD_EPOCH) << 22)
    return _last_id


def now():
    return datetime.now(UTC).isoformat()


def user(id):
    name = "Schimmel" if id == BOT else f"player {id}"
    return {"id": str(id), "username": name, "discriminator": "0", "avatar": None, "bot": id == BOT}


def member(id):
    return {
        "user": user(id),
        "roles": [],
        "flags": 0,
        "joined_at": "2026-01-01T00:00:00+00:00",
        "permissions": ALL_PERMISSIONS,
    }


def application(flags):
    return {
        "id": str(BOT),
        "name": "Schimmel",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": flags,
    }


def channel(id, guild):
    return {"id": str(id), "guild_id": str(guild), "type": 0, "name": "games", "position": 0}


def thread(id, parent, name):
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": now()}
    return parent | {
        "id": str(id),
        "type": 11,
        "name": name,
        "parent_id": parent["id"],
        "owner_id": str(BOT),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": metadata,
    }


def guild(id, channels):
    return {
        "id": str(id),
        "name": f"server {id}",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 2,
        "preferred_locale": "en-US",
        "roles": [{"id": str(id), "name": "@everyone", "permissions": ALL_PERMISSIONS}],
        "members": [member(BOT)],
        "channels": [one for one in channels if one["type"] == 0],
        "threads": [one for one in channels if one["type"] == 11],
    }


def message(channel, author, body):
    id = str(snowflake())
    files = [
        file | {"id": id, "size": 1, "url": "", "proxy_url": ""}
        for file in body.get("attachments", [])
    ]
    return {
        "id": id,
        "channel_id": channel["id"],
        "guild_id": channel["guild_id"],
        "type": 0,
        "author": user(author),
        "member": member(author),
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
        "attachments": files,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "timestamp": now(),
        "edited_timestamp": None,
    }


def interaction(channel, author, type, data):
    id = str(snowflake())
    return {
        "id": id,
        "token": f"interaction-token-{id}",
        "application_id": str(BOT),
        "type": type,
        "data": data,
        "version": 1,
        "guild_id": channel["guild_id"],
        "channel_id": channel["id"],
        "channel": channel,
        "member": member(author),
        "app_permissions": ALL_PERMISSIONS,
        "attachment_size_limit": 10_000_000,
    }


def command(name, options, focused=None):
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
    given = [one | {"focused": True} if one["name"] == focused else one for one in given]
    name, _, subcommand = name.partition(" ")
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "type": 1, "name": name, "options": given}
