"""Routes each click to its handler, and answers every command or click that fails."""

import inspect
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from discord import Interaction, app_commands

from schimmel.app import SchimmelBot, ServerBeingErased
from schimmel.delivery.client.faults import DISCORD_FAULTS, warn
from schimmel.runtime.telemetry import Telemetry
from schimmel.store.database import StorageError
from schimmel.tables.hall import Hall
from schimmel.tables.table import Table
from schimmel.text.times import BadTime
from schimmel.views import clicks
from schimmel_cogs.shared.cog import Cog, Declined, caller, user_of
from schimmel_cogs.shared.delegates import Delegates
from schimmel_cogs.shared.nicknames import Nicknames

log = logging.getLogger(__name__)
_trees_log = logging.getLogger("discord.app_commands.tree")

_ClickHandler = Callable[[Interaction, clicks.Click], Awaitable[None]]


@dataclass(eq=False)
class Dispatch(Cog):
    bot: SchimmelBot
    hall: Hall
    telemetry: Telemetry
    nicknames: Nicknames
    delegates: Delegates

    async def cog_load(self) -> None:
        self.bot.tree.error(self._answer_failure)
        _trees_log.addFilter(self._is_about_a_bug)

    async def cog_unload(self) -> None:
        _trees_log.removeFilter(self._is_about_a_bug)

    @cached_property
    def _handlers(self) -> dict[type[clicks.Click], tuple[Cog, _ClickHandler]]:
        """Every cog's `@button` methods, by the kind of click that each takes."""
        handlers = {}
        for cog in self.bot.cogs.values():
            assert isinstance(cog, Cog)
            for name, member in inspect.getmembers(type(cog)):
                if hasattr(member, "handles"):
                    handlers[member.handles] = cog, getattr(cog, name)
        return handlers

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Hand a click to its handler. discord.py routes the commands itself."""
        data: dict[str, Any] = dict(interaction.data or {})
        # A menu sends the id of the click that was chosen as its value.
        custom_id = next(iter(data.get("values", ())), data.get("custom_id"))
        if custom_id is None or not self.bot.admit(interaction):
            return
        try:
            self.bot.require_open(interaction)
            click = clicks.read(str(custom_id))
            if click is None:
                raise Declined("refusal-stale")
            cog, handler = self._handlers[type(click)]
            if not self.delegates.may_press(interaction, cog.needs):
                raise Declined("lapsed")
            await handler(interaction, click)
        except Exception as error:
            await self._answer_failure(interaction, error)
        else:
            await self._finish(interaction, click.tag())

    @Cog.listener()
    async def on_app_command_completion(
        self, interaction: Interaction, command: app_commands.Command[Cog, ..., None]
    ) -> None:
        if command.binding is not None:
            self.delegates.note(interaction, command.binding.needs)
        await self._finish(interaction, command.qualified_name)

    async def _finish(self, interaction: Interaction, metric_label: str) -> None:
        """Record how long the answer took, and note that the caller is here, by this name."""
        seconds = time.perf_counter() - interaction.extras["received"]
        self.telemetry.answered(metric_label, seconds)
        table = self._table_at(interaction)
        if table is not None:
            await self.hall.arrive(table, user_of(interaction))
        if interaction.guild_id is not None:
            await self.nicknames.note(caller(interaction), table)

    async def _answer_failure(self, interaction: Interaction, error: Exception) -> None:
        """Tell the caller privately why their command or click came to nothing."""
        cause = getattr(error, "original", error)  # discord.py wraps what a command raises
        where = self._place_for_log(interaction)
        declined = self._diagnose(cause, where)
        try:
            await self.note(interaction, declined.key, **declined.values)
        except DISCORD_FAULTS as fault:
            already_reported = isinstance(cause, DISCORD_FAULTS)
            if not already_reported:
                self._report_lost_answer(fault, where)
        await self._finish(interaction, "declined")

    def _diagnose(self, cause: Exception, where: str) -> Declined:
        """Return the note that explains an exception. Report it if it is a lost answer or a bug."""
        if isinstance(cause, Declined):
            return cause
        if isinstance(cause, ServerBeingErased):
            return Declined("server-being-erased")
        if isinstance(cause, BadTime):
            return Declined(f"refusal-{cause.reason}")
        if isinstance(cause, app_commands.TransformerError):
            return Declined("event-unseen-channel")  # no other kind of option can fail to be found
        if isinstance(cause, StorageError):
            return Declined("refusal-storage")
        if isinstance(cause, DISCORD_FAULTS):
            self._report_lost_answer(cause, where)
            return Declined("answer-lost")
        self.telemetry.failed()
        log.error("A command or click failed: %s", where, exc_info=cause)
        return Declined("unexpected")

    def _report_lost_answer(self, fault: Exception, where: str) -> None:
        self.telemetry.answer_lost()
        warn("An answer did not reach Discord", fault, where)

    def _is_about_a_bug(self, record: logging.LogRecord) -> bool:
        """discord.py logs a trace for suggestions that come too late, and has no hook for that."""
        error = record.exc_info and record.exc_info[1]
        if not isinstance(error, DISCORD_FAULTS):
            return True
        self._report_lost_answer(error, "suggestions")
        return False

    def _place_for_log(self, interaction: Interaction) -> str:
        table = self._table_at(interaction)
        if table is not None:
            return str(table)
        return f"server={interaction.guild_id} channel={interaction.channel_id}"

    def _table_at(self, interaction: Interaction) -> Table | None:
        channel = interaction.channel_id
        return None if channel is None else self.hall.at(channel)
