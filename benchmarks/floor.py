"""The floor: the least discord.py bot that makes one synced SQLite commit and one reply."""

import asyncio
import os

import aiosqlite
import discord


async def main():
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    tree = discord.app_commands.CommandTree(client)
    async with aiosqlite.connect("floor.db", isolation_level=None) as db, client:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE claims (user INTEGER)"
        )

        @tree.command()
        async def daily(interaction: discord.Interaction):
            await db.execute("INSERT INTO claims VALUES (?)", (interaction.user.id,))
            await interaction.response.send_message("Paid.", ephemeral=True)

        @client.event
        async def on_ready():
            print("The floor is ready", flush=True)

        await client.start(os.environ["DISCORD_TOKEN"])


asyncio.run(main())
