"""Coins."""

from typing import Literal

import discord
from discord import app_commands

from schimmel.app import Interaction
from schimmel.store import games, wallets
from schimmel.store.ledger import Short
from schimmel.store.wallets import DAY, MAX_GRANT, Owner
from schimmel.ui.markup import moment, plain
from schimmel_cogs.base import Cog, Declined, caller, guild_of, reply, require_caller, words_of


class Wallet(Cog):
    @app_commands.command()
    async def balance(self, interaction: Interaction) -> None:
        owner, words = caller(interaction), words_of(interaction)
        balance = await self.bot.database.write(wallets.ensure, owner, self.bot.clock.now())
        tables = self.bot.hall.tables(lambda guild: guild == owner.guild)
        staked = sum(games.stakes(table.game).get(owner.user, 0) for table in tables)
        text = words.lines(
            words("balance", balance=balance),
            words("balance-staked", staked=staked) if staked else None,
        )
        await reply(interaction, text)

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        owner, words, now = caller(interaction), words_of(interaction), self.bot.clock.now()
        festival = self.bot.servers.festival(owner.guild)
        gelt = festival.holiday.gelt if festival else 0
        amount = self.bot.servers.settings(owner.guild).daily + gelt
        if not amount:
            raise Declined("daily-off")
        paid, balance = await self.bot.database.write(wallets.claim_daily, owner, amount, now)
        if not paid:
            raise Declined("daily-claimed", clock=moment((now // DAY + 1) * DAY))
        text = words.lines(
            words("daily-paid", amount=amount, balance=balance),
            words("daily-gelt", gelt=gelt) if gelt else None,
        )
        await reply(interaction, text)

    @app_commands.command()
    @app_commands.default_permissions(manage_guild=True)
    async def coins(
        self,
        interaction: Interaction,
        action: Literal["grant", "take"],
        player: discord.User,
        amount: int,
        reason: app_commands.Range[str, 1, 200],
    ) -> None:
        require_caller(interaction, "manage_guild")
        if not 1 <= amount <= MAX_GRANT:
            raise Declined("coins-limit", most=MAX_GRANT)
        if player.bot:
            raise Declined("coins-bot")
        owner = Owner(guild_of(interaction), str(player.id), player.display_name)
        change, key = amount if action == "grant" else -amount, f"{action}:{interaction.id}"
        try:
            balance = await self.bot.database.write(
                wallets.grant, owner, key, change, reason, self.bot.clock.now()
            )
        except Short as short:
            raise Declined("coins-short", balance=short.balance) from None
        text = words_of(interaction).say(
            f"coins-{action}",
            name=plain(owner.name),
            amount=amount,
            balance=balance,
            reason=plain(reason),
        )
        await reply(interaction, text, public=True)
