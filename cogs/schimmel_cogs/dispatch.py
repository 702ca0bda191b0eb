"""The way in for every command and click: repeats are dropped, and failures get an answer."""

import asyncio
import inspect
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property

import discord
from discord import app_commands

from schimmel.app import Interaction, SchimmelBot
from schimmel.game.actions import Attend
from schimmel.store.database import StorageError
from schimmel.ui.outlet import DISCORD_FAULTS
from schimmel.ui.panel import clicked
from schimmel.ui.typed_times import BadTime
from schimmel_cogs.base import Cog, Declined, note
from schimmel_cogs.repeats import Repeats

log = logging.getLogger(__name__)


class Dispatch(Cog):
    def __init__(self, bot: SchimmelBot) -> None:
        super().__init__(bot)
        self._repeats = Repeats()
        bot.tree.interaction_check = self._admit  # type: ignore[method-assign]
        bot.tree.error(self._failed)

    @cached_property
    def _buttons(self) -> dict[str, Callable[..., Awaitable[None]]]:
        return {
            method.verb: getattr(cog, name)
            for cog in self.bot.cogs.values()
            for name, method in inspect.getmembers(
                type(cog), lambda member: hasattr(member, "verb")
            )
        }

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if not (click := clicked(interaction)) or not await self._admit(interaction):
            return
        verb, *arguments = click
        try:
            if verb not in self._buttons:
                raise Declined("refusal-stale")
            await self._buttons[verb](interaction, *arguments)
        except Exception as error:
            await self._failed(interaction, error)
        else:
            await self._finish(interaction, verb)

    @Cog.listener()
    async def on_app_command_completion(
        self, interaction: Interaction, command: app_commands.Command[Cog, ..., None]
    ) -> None:
        await self._finish(interaction, command.qualified_name)

    async def _admit(self, interaction: Interaction, /) -> bool:
        interaction.extras["received"] = time.perf_counter()
        if answer := asyncio.current_task():
            self.bot.studio.give_way_to(answer)
        return self._repeats.is_new(interaction.id)

    async def _finish(self, interaction: Interaction, what: str) -> None:
        self.bot.setup.pulse.answered(what, time.perf_counter() - interaction.extras["received"])
        table, user = self.bot.hall.at(interaction.channel_id or 0), str(interaction.user.id)
        if table and (seat := table.game.seat_of(user)) is not None:
            player = table.game.players[seat]
            if player.missed or (table.game.refereed and not player.acted):
                await self.bot.hall.play(table, Attend(user))

    async def _failed(self, interaction: Interaction, error: Exception) -> None:
        cause = getattr(error, "original", error)
        table = self.bot.hall.at(interaction.channel_id or 0)
        where = table or f"server={interaction.guild_id} channel={interaction.channel_id}"
        match cause:
            case Declined():
                declined = cause
            case BadTime():
                declined = Declined(f"refusal-{cause.slip}")
            case StorageError():
                declined = Declined("refusal-storage")
            case discord.HTTPException() | OSError():
                log.warning("An answer did not reach Discord (%s): %s", cause, where)
                return
            case _:
                self.bot.setup.pulse.failed()
                log.error("A command or click failed: %s", where, exc_info=cause)
                declined = Declined("unexpected")
        with suppress(*DISCORD_FAULTS):
            await note(interaction, declined.key, **declined.values)
        await self._finish(interaction, "declined")
