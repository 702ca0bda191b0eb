"""The options that `/event create`, `/event holiday` and `/event edit` all take."""

import functools
import inspect
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, fields
from typing import Any, TypeVar, cast

import discord
from discord import Interaction
from discord.app_commands import Range

from schimmel.events.orders import Wishes
from schimmel.events.state.plan import MAX_NAME_CHARACTERS
from schimmel.events.state.schedule import AlsoAt
from schimmel.game.options import PartialOptions
from schimmel.text.markup import split_off_custom_emoji, tidy
from schimmel.text.names import visible
from schimmel.text.times import Asker, read_hour_and_zone
from schimmel_cogs.events import checks
from schimmel_cogs.shared.cog import Cog, Declined
from schimmel_cogs.shared.options import AuctionName, PaceName, RulesName, Stake

Name = Range[str, 1, MAX_NAME_CHARACTERS]

_Command = TypeVar("_Command", bound=Callable[..., Coroutine[Any, Any, None]])


@dataclass(frozen=True, kw_only=True)
class SharedOptions:
    """Each field is an option, under its own name and in this order."""

    rounds: Range[int, 1, 10] | None = None
    prize: int | None = None
    role: discord.Role | None = None
    minutes: Range[int, 2, 60] | None = None
    stake: Stake | None = None
    rules: RulesName | None = None
    auction: AuctionName | None = None
    ante: int | None = None
    pace: PaceName | None = None
    second_prize: int | None = None
    third_prize: int | None = None
    ping: discord.Role | None = None
    listed: bool | None = None
    description: Range[str, 1, 500] | None = None
    also_at: Range[str, 1, 60] | None = None

    def checked(self, cog: Cog, interaction: Interaction, name: str | None, asker: Asker) -> Wishes:
        """Return them as wishes, with that name. Decline those that Discord would not allow."""
        if self.listed:
            cog.require_bot_in_server(interaction, "create_events")
        emoji = None
        if name is not None:
            emoji, name = split_off_custom_emoji(tidy(name).strip())
            if not visible(name):
                raise Declined("event-blank-name")
        if self.role is not None:
            checks.check_prize_role(cog, interaction, self.role)
        if self.ping is not None:
            checks.check_ping(interaction, self.ping)
        table = PartialOptions(
            stake=self.stake, rules=self.rules, auction=self.auction, ante=self.ante, pace=self.pace
        )
        return Wishes(
            name=name,
            emoji=emoji,
            description=None if self.description is None else tidy(self.description).strip(),
            also_at=None
            if self.also_at is None
            else AlsoAt(*read_hour_and_zone(self.also_at, asker)),
            rounds=self.rounds,
            minutes=self.minutes,
            table=table,
            prizes=(self.prize, self.second_prize, self.third_prize),
            role=None if self.role is None else self.role.id,
            ping=None if self.ping is None else self.ping.id,
            listed=self.listed,
            by_a_manager=interaction.permissions.manage_guild,
        )


def with_shared_options(command: _Command) -> _Command:
    """Show Discord the fields of `SharedOptions` in place of a command's `shared` parameter.

    discord.py reads a command's options from its signature, so this gives it another.
    """
    signature = inspect.signature(command)
    parameters: list[inspect.Parameter] = []
    for parameter in signature.parameters.values():
        if parameter.name == "shared":
            parameters.extend(inspect.signature(SharedOptions).parameters.values())
        else:
            parameters.append(parameter)

    @functools.wraps(command)
    async def gather(cog: Cog, interaction: Interaction, **given: Any) -> None:
        shared = {field.name: given.pop(field.name) for field in fields(SharedOptions)}
        await command(cog, interaction, shared=SharedOptions(**shared), **given)

    gather.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return cast(_Command, gather)
