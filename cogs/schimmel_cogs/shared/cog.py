"""What every cog shares: who is asking, how to answer, and how to say no."""

import math
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from schimmel.delivery import invitation
from schimmel.delivery.answers import reply
from schimmel.game.refusal import Refusal
from schimmel.settings import ServerSettings
from schimmel.store.wallets import Owner
from schimmel.text.catalogue import Languages, Value, Words, language_of, languages_read
from schimmel.views.theme import Theme
from schimmel_cogs.shared.cooldown import Cooldown

Result = TypeVar("Result")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Declined(app_commands.AppCommandError):
    """Ends a command or a click with a private note, named by its key in the catalogues."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values


def unless_refused(result: Result | Refusal) -> Result:
    """Return the result. If it is a refusal, raise `Declined` with its reason."""
    if isinstance(result, Refusal):
        raise Declined(f"refusal-{result.why}", **result.details)
    return result


def button(handler: Handler) -> Handler:
    """Mark a method as the handler of the click that its `click` parameter names."""
    handler.handles = handler.__annotations__["click"]  # type: ignore[attr-defined]
    return handler


def guild_of(interaction: Interaction) -> int:
    """Return the server's id. Raise `Declined` in a direct message."""
    if interaction.guild_id is None:
        raise Declined("needs-server")
    return interaction.guild_id


def joined_server(interaction: Interaction) -> discord.Guild:
    """Return the server. Raise `Declined` if it has only the commands, and not the bot itself."""
    guild = interaction.client.get_guild(guild_of(interaction))
    if guild is None:
        raise Declined("bot-absent", link=invitation.link(interaction.client))
    return guild


def channel_of(interaction: Interaction) -> int:
    """Return the channel's id. Raise `Declined` in a direct message."""
    guild_of(interaction)
    assert interaction.channel_id is not None
    return interaction.channel_id


def user_of(interaction: Interaction) -> str:
    """Return the caller's id, in the form that games and wallets use."""
    return str(interaction.user.id)


def caller(interaction: Interaction) -> Owner:
    """Return the caller as a wallet's owner. Raise `Declined` in a direct message."""
    return Owner(
        guild=guild_of(interaction), user=user_of(interaction), name=interaction.user.display_name
    )


def enforce_cooldown(cooldown: Cooldown, interaction: Interaction) -> None:
    """Count one use by the caller. If they have none left, raise `Declined` with the wait."""
    wait_seconds = cooldown.try_use(interaction.user.id)
    if wait_seconds is not None:
        raise Declined("cooldown", seconds=math.ceil(wait_seconds))


def written_at(move: Interaction | discord.Message) -> float:
    """Return when Discord received a move, by Discord's own clock."""
    return move.created_at.timestamp()


@dataclass(eq=False)
class Cog(commands.Cog):
    """The base of every cog. A cog lists the other parts that it uses as fields."""

    settings: ServerSettings

    # What Discord asks of those who use its commands. Its buttons then ask the same.
    needs: ClassVar[discord.Permissions] = discord.Permissions.none()

    def words(self, interaction: Interaction) -> Words:
        """Return the catalogue for a private answer: the caller's own, unless that is English.

        Most clients are in English whatever their owners speak, and none is in Hebrew.
        """
        own = language_of(interaction.locale)
        if own != "en" or interaction.guild_id is None:
            return self.settings.words_in(own)
        return self.settings.words(interaction.guild_id)

    def theme(self, interaction: Interaction, language: str | None = None) -> Theme:
        """Return the theme for a private answer, in that language if one is given."""
        words = self.words(interaction)
        if language is not None:
            words = self.settings.words_in(language_of(language))
        return replace(self.public_theme(interaction), words=words)

    def public_theme(self, interaction: Interaction) -> Theme:
        return self.settings.theme(guild_of(interaction))

    def languages_read(self, interaction: Interaction) -> Languages:
        """Return those in which the caller may have typed an option."""
        servers = self.settings.words(guild_of(interaction)).language
        return languages_read(servers, self.words(interaction).language)

    async def note(self, interaction: Interaction, key: str, /, **values: Value) -> None:
        """Answer privately, with the message that has this key in the catalogues."""
        await reply(interaction, self.words(interaction).say(key, **values))

    def require_caller(self, interaction: Interaction, permission: str) -> None:
        """Raise `Declined` unless the caller has this permission in the interaction's channel."""
        if not getattr(interaction.permissions, permission):
            words = self.words(interaction)
            raise Declined("caller-lacks", permission=words(f"permission-{permission}"))

    def require_bot(self, interaction: Interaction, *permissions: str) -> None:
        """Raise `Declined`, naming each of these that the bot lacks where the caller is."""
        joined_server(interaction)
        if missing := self._missing(interaction, permissions, interaction.app_permissions):
            raise Declined("bot-lacks", permissions=missing)

    def require_bot_in(
        self, interaction: Interaction, channel: discord.TextChannel, *permissions: str
    ) -> None:
        """Do the same for another channel."""
        held = channel.permissions_for(joined_server(interaction).me)
        if missing := self._missing(interaction, permissions, held):
            raise Declined("bot-lacks-there", channel=channel.mention, permissions=missing)

    def require_bot_in_server(self, interaction: Interaction, permission: str) -> None:
        """Do the same for a permission that only a role can give, and no channel's settings."""
        held = joined_server(interaction).me.guild_permissions
        if missing := self._missing(interaction, [permission], held):
            raise Declined("bot-lacks-in-server", permission=missing)

    def require_allowed(self, guild: discord.Guild | None, channel: object) -> None:
        """Raise `Declined` if the server keeps its games to other channels than this one.

        A chosen channel includes its threads, and a chosen category its channels.
        """
        if guild is None:
            return
        chosen = self.settings.of(guild.id).channels
        if not _enclosing_places(channel).isdisjoint(chosen):
            return
        existing = [place for place in chosen if guild.get_channel_or_thread(place)]
        if existing:  # once all of them are deleted, any channel will do
            links = [f"<#{place}>" for place in existing]
            raise Declined("wrong-channel", channels=" ".join(links))

    def _missing(
        self, interaction: Interaction, permissions: Iterable[str], held: discord.Permissions
    ) -> str:
        """Return the names of those that are not held, as a list in words."""
        words = self.words(interaction)
        missing = [permission for permission in permissions if not getattr(held, permission)]
        return ", ".join(words(f"permission-{permission}") for permission in missing)


def _enclosing_places(channel: object) -> set[int | None]:
    """Return the ids of a channel, of its parent if it is a thread, and of their category."""
    parent = getattr(channel, "parent", None)
    ids = set()
    for place in (channel, parent):
        ids.add(getattr(place, "id", None))
        ids.add(getattr(place, "category_id", None))
    return ids
