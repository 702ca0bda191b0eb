"""Seeing a wallet, the daily coins, and an admin's grants."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

import discord
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.runtime.clock import Clock
from schimmel.store import games, wallets
from schimmel.store.database import Database
from schimmel.store.ledger import Short
from schimmel.store.wallets import DAY, MAX_GRANT, Owner
from schimmel.tables.hall import Hall
from schimmel.text.markup import moment, plain
from schimmel_cogs.shared.cog import Cog, Declined, caller, guild_of

_MAX_REASON_CHARACTERS = 200


@dataclass(eq=False)
class Wallet(Cog):
    database: Database
    hall: Hall
    clock: Clock

    @app_commands.command()
    async def balance(self, interaction: Interaction) -> None:
        owner = caller(interaction)
        balance = await self.database.write(wallets.ensure, owner, self.clock.now())
        staked = self._staked(owner)
        words = self.words(interaction)
        lines = [words("balance", balance=balance)]
        if staked:
            lines.append(words("balance-staked", staked=staked))
        await reply(interaction, words.lines(*lines))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        owner = caller(interaction)
        now = self.clock.now()
        gelt = self.settings.gelt(owner.guild)
        amount = self.settings.of(owner.guild).daily + gelt
        if amount == 0:
            raise Declined("daily-off")
        paid, balance = await self.database.write(wallets.claim_daily, owner, amount, now)
        if not paid:
            raise Declined("daily-claimed", clock=moment(_next_utc_midnight(now)))
        words = self.words(interaction)
        lines = [words("daily-paid", amount=amount, balance=balance)]
        if gelt:
            lines.append(words("daily-gelt", gelt=gelt))
        await reply(interaction, words.lines(*lines))

    @app_commands.command()
    @app_commands.default_permissions(manage_guild=True)
    async def coins(
        self,
        interaction: Interaction,
        action: Literal["grant", "take"],
        player: discord.User,
        amount: int,
        reason: app_commands.Range[str, 1, _MAX_REASON_CHARACTERS],
    ) -> None:
        if not 1 <= amount <= MAX_GRANT:
            raise Declined("coins-limit", most=MAX_GRANT)
        if player.bot:
            raise Declined("coins-bot")
        owner = Owner(guild=guild_of(interaction), user=str(player.id), name=player.display_name)
        change = amount if action == "grant" else -amount
        transfer_key = f"{action}:{interaction.id}"  # so that one command moves coins only once
        now = self.clock.now()

        def grant(db: Connection) -> int:
            if wallets.is_erased(db, owner, now):  # only their own act may bring them back
                raise Declined("coins-erased")
            return wallets.grant(db, owner, transfer_key, change, reason, now)

        try:
            balance = await self.database.write(grant)
        except Short as short:
            raise Declined("coins-short", balance=short.balance) from None
        text = self.public_theme(interaction).words.say(
            f"coins-{action}",
            name=plain(owner.name),
            amount=amount,
            balance=balance,
            reason=plain(reason),
        )
        await reply(interaction, text, public=True)

    def _staked(self, owner: Owner) -> int:
        """Return the coins that someone has brought to the server's live tables."""
        staked = 0
        for table in self.hall.in_server(owner.guild):
            staked += games.stakes(table.game).get(owner.user, 0)
        return staked


def _next_utc_midnight(now: float) -> float:
    today = now // DAY
    return (today + 1) * DAY
