"""What the bot asks for in a server, and the link that adds it to one."""

import discord

FOR_GAMES = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)
FOR_EVERYTHING = FOR_GAMES | discord.Permissions(
    add_reactions=True, attach_files=True, create_public_threads=True, create_events=True
)


def link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=FOR_EVERYTHING)
