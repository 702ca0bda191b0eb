"""What every cog shares: who is asking, how to answer, and how to say no."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from schimmel.app import Interaction, SchimmelBot
from schimmel.game.refusal import Refusal
from schimmel.store.wallets import Owner
from schimmel.ui.look import Look
from schimmel.ui.panel import Panel
from schimmel.ui.words import Value, Words, language_of, words_for

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Declined(app_commands.AppCommandError):
    """Ends a command or a click with a private note, named by its key in the catalogues."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values


def granted(result: T | Refusal) -> T:
    if isinstance(result, Refusal):
        raise Declined(f"refusal-{result.why}", **result.details)
    return result


def button(verb: str) -> Callable[[Handler], Handler]:
    """Mark a method as the handler of buttons whose click starts with `verb`."""

    def mark(handler: Handler) -> Handler:
        handler.verb = verb  # type: ignore[attr-defined]
        return handler

    return mark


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


def words_of(interaction: Interaction) -> Words:
    if interaction.guild_id is None:
        return words_for(language_of(interaction.locale))
    return interaction.client.servers.words(interaction.guild_id)


def look_of(interaction: Interaction) -> Look:
    return interaction.client.servers.look(guild_of(interaction))


def require_caller(interaction: Interaction, permission: str) -> None:
    guild_of(interaction)
    if not getattr(interaction.permissions, permission):
        raise Declined("caller-lacks", permission=words_of(interaction)(f"permission-{permission}"))


def require_bot(interaction: Interaction, *permissions: str) -> None:
    held, words = interaction.app_permissions, words_of(interaction)
    if missing := [name for name in permissions if not getattr(held, name)]:
        raise Declined(
            "bot-lacks", permissions=", ".join(words(f"permission-{p}") for p in missing)
        )


def require_allowed_channel(interaction: Interaction) -> None:
    allowed = interaction.client.servers.settings(guild_of(interaction)).channels
    parent = getattr(interaction.channel, "parent_id", None)
    if allowed and interaction.channel_id not in allowed and parent not in allowed:
        raise Declined("wrong-channel", channels=" ".join(f"<#{one}>" for one in allowed))


async def note(interaction: Interaction, key: str, /, **values: Value) -> None:
    """A private answer."""
    await reply(interaction, words_of(interaction).say(key, **values))


async def reply(
    interaction: Interaction, answer: str | Panel, public: bool = False, **extras: Any
) -> None:
    extras |= {"view": answer.view()} if isinstance(answer, Panel) else {"content": answer}
    if interaction.response.is_done():
        await interaction.followup.send(ephemeral=not public, **extras)
    else:
        await interaction.response.send_message(ephemeral=not public, **extras)


async def turn_page(interaction: Interaction, panel: Panel) -> None:
    """Change a private message in place. A click on a public one gets a private copy."""
    if interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.edit_message(view=panel.view())
    else:
        await reply(interaction, panel)


def written(thing: Interaction | discord.Message) -> float:
    """When Discord took it, by Discord's clock."""
    return thing.created_at.timestamp()


class Cog(commands.Cog):
    def __init__(self, bot: SchimmelBot) -> None:
        self.bot = bot
