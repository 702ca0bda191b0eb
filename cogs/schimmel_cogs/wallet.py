"""Coins."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import Interaction, app_commands

from schimmel.clock import Clock
from schimmel.delivery.answers import reply
from schimmel.store import games, wallets
from schimmel.store.database import Database
from schimmel.store.ledger import Short
from schimmel.store.wallets import DAY, MAX_GRANT, Owner
from schimmel.tables.hall import Hall
from schimmel.text.markup import moment, plain
from schimmel_cogs.cog import Cog, Declined, caller, guild_of


@dataclass(eq=False)
class Wallet(Cog):
    database: Database
    hall: Hall
    clock: Clock

    @app_commands.command()
    async def balance(self, interaction: Interaction) -> None:
        owner, words = caller(interaction), self.words(interaction)
        balance = await self.database.write(wallets.ensure, owner, self.clock.now())
        tables = self.hall.tables(lambda guild: guild == owner.guild)
        staked = sum(games.stakes(table.game).get(owner.user, 0) for table in tables)
        text = words.lines(
            words("balance", balance=balance),
            words("balance-staked", staked=staked) if staked else None,
        )
        await reply(interaction, text)

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        owner, words, now = caller(interaction), self.words(interaction), self.clock.now()
        festival = self.settings.festival(owner.guild)
        gelt = festival.holiday.gelt if festival else 0
        amount = self.settings.of(owner.guild).daily + gelt
        if not amount:
            raise Declined("daily-off")
        paid, balance = await self.database.write(wallets.claim_daily, owner, amount, now)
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
        if not 1 <= amount <= MAX_GRANT:
            raise Declined("coins-limit", most=MAX_GRANT)
        if player.bot:
            raise Declined("coins-bot")
        owner = Owner(guild_of(interaction), str(player.id), player.display_name)
        change, key = amount if action == "grant" else -amount, f"{action}:{interaction.id}"
        try:
            balance = await self.database.write(
                wallets.grant, owner, key, change, reason, self.clock.now()
            )
        except Short as short:
            raise Declined("coins-short", balance=short.balance) from None
        text = self.words(interaction).say(
            f"coins-{action}",
            name=plain(owner.name),
            amount=amount,
            balance=balance,
            reason=plain(reason),
        )
        await reply(interaction, text, public=True)
