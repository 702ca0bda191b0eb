"""Routes each click to its handler, and answers every command or click that fails."""

import inspect
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from discord import Interaction, app_commands

from schimmel.app import SchimmelBot
from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.store.database import StorageError
from schimmel.tables.hall import Hall
from schimmel.telemetry import Telemetry
from schimmel.text.times import BadTime
from schimmel.views import clicks
from schimmel_cogs.cog import Cog, Declined

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Dispatch(Cog):
    bot: SchimmelBot
    hall: Hall
    telemetry: Telemetry

    async def cog_load(self) -> None:
        self.bot.tree.error(self._failed)

    @cached_property
    def _buttons(self) -> dict[type, Callable[..., Awaitable[None]]]:
        return {
            method.handles: getattr(cog, name)
            for cog in self.bot.cogs.values()
            for name, method in inspect.getmembers(
                type(cog), lambda member: hasattr(member, "handles")
            )
        }

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        custom_id = dict(interaction.data or {}).get("custom_id")
        if custom_id is None or not self.bot.admit(interaction):
            return
        try:
            if (click := clicks.read(str(custom_id))) is None:
                raise Declined("refusal-stale")
            await self._buttons[type(click)](interaction, click)
        except Exception as error:
            await self._failed(interaction, error)
        else:
            await self._finish(interaction, click.tag())

    @Cog.listener()
    async def on_app_command_completion(
        self, interaction: Interaction, command: app_commands.Command[Cog, ..., None]
    ) -> None:
        await self._finish(interaction, command.qualified_name)

    async def _finish(self, interaction: Interaction, what: str) -> None:
        self.telemetry.answered(what, time.perf_counter() - interaction.extras["received"])
        if table := self.hall.at(interaction.channel_id or 0):
            await self.hall.arrive(table, str(interaction.user.id))

    async def _failed(self, interaction: Interaction, error: Exception) -> None:
        cause = getattr(error, "original", error)
        table = self.hall.at(interaction.channel_id or 0)
        where = table or f"server={interaction.guild_id} channel={interaction.channel_id}"
        match cause:
            case Declined():
                declined = cause
            case BadTime():
                declined = Declined(f"refusal-{cause.reason}")
            case StorageError():
                declined = Declined("refusal-storage")
            case _ if isinstance(cause, DISCORD_FAULTS):
                self.telemetry.answer_lost()
                log.warning("An answer did not reach Discord (%s): %s", cause, where)
                declined = Declined("answer-lost")
            case _:
                self.telemetry.failed()
                log.error("A command or click failed: %s", where, exc_info=cause)
                declined = Declined("unexpected")
        try:
            await self.note(interaction, declined.key, **declined.values)
        except DISCORD_FAULTS as fault:
            if not isinstance(cause, DISCORD_FAULTS):
                self.telemetry.answer_lost()
                log.warning("An answer did not reach Discord (%s): %s", fault, where)
        await self._finish(interaction, "declined")
