"""What every cog shares: who is asking, how to answer, and how to say no."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from schimmel.delivery.answers import reply
from schimmel.game.refusal import Refusal
from schimmel.settings import ServerSettings
from schimmel.store.wallets import Owner
from schimmel.text.catalogue import Value, Words, language_of, words_for
from schimmel.views.theme import Theme
from schimmel_cogs.cooldown import Cooldown

_PLACES = ("id", "category_id")

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Declined(app_commands.AppCommandError):
    """Ends a command or a click with a private note, named by its key in the catalogues."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values


def unless_refused(result: T | Refusal) -> T:
    if isinstance(result, Refusal):
        raise Declined(f"refusal-{result.why}", **result.details)
    return result


def button(handler: Handler) -> Handler:
    """Mark a method as the handler of the click that its `click` parameter names."""
    handler.handles = handler.__annotations__["click"]  # type: ignore[attr-defined]
    return handler


def guild_of(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise Declined("needs-server")
    return interaction.guild_id


def channel_of(interaction: Interaction) -> int:
    guild_of(interaction)
    assert interaction.channel_id is not None
    return interaction.channel_id


def caller(interaction: Interaction) -> Owner:
    return Owner(guild_of(interaction), str(interaction.user.id), interaction.user.display_name)


def enforce_cooldown(cooldown: Cooldown, interaction: Interaction) -> None:
    if wait := cooldown.wait(interaction.user.id):
        raise Declined("cooldown", seconds=math.ceil(wait))


def written(thing: Interaction | discord.Message) -> float:
    """When Discord took it, by Discord's clock."""
    return thing.created_at.timestamp()


@dataclass(eq=False)
class Cog(commands.Cog):
    """A cog lists the other parts that it uses as fields."""

    settings: ServerSettings

    def words(self, interaction: Interaction) -> Words:
        if interaction.guild_id is None:
            return words_for(language_of(interaction.locale))
        return self.settings.words(interaction.guild_id)

    def theme(self, interaction: Interaction) -> Theme:
        return self.settings.theme(guild_of(interaction))

    async def note(self, interaction: Interaction, key: str, /, **values: Value) -> None:
        """A private answer."""
        await reply(interaction, self.words(interaction).say(key, **values))

    def require_caller(self, interaction: Interaction, permission: str) -> None:
        if not getattr(interaction.permissions, permission):
            raise Declined(
                "caller-lacks", permission=self.words(interaction)(f"permission-{permission}")
            )

    def require_bot(
        self, interaction: Interaction, *permissions: str, held: discord.Permissions | None = None
    ) -> None:
        """In the interaction's channel, unless those `held` in another are given."""
        held, words = interaction.app_permissions if held is None else held, self.words(interaction)
        if missing := [words(f"permission-{p}") for p in permissions if not getattr(held, p)]:
            raise Declined("bot-lacks", permissions=", ".join(missing))

    def require_allowed(self, guild: discord.Guild | None, channel: object) -> None:
        """A channel counts with its threads, and a category with its channels."""
        chosen = self.settings.of(guild.id).channels if guild else ()
        allowed = [one for one in chosen if guild and guild.get_channel_or_thread(one)]
        parent = getattr(channel, "parent", None)
        places = {getattr(one, name, None) for one in (channel, parent) for name in _PLACES}
        if allowed and not places & set(chosen):
            raise Declined("wrong-channel", channels=" ".join(f"<#{one}>" for one in allowed))
