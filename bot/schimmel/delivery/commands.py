"""Descriptions of the slash commands, from the catalogues."""

from collections.abc import Iterable
from typing import Any, cast

import discord
from discord import app_commands

from schimmel.text.catalogue import language_of, words_for

_Command = app_commands.Command[Any, ..., Any] | app_commands.Group


def describe(commands: Iterable[_Command]) -> None:
    english = words_for("en")
    for command in commands:
        command.description = english(_key(command))
        if isinstance(command, app_commands.Command):
            texts = {
                option.name: app_commands.locale_str(english(_key(option)))
                for option in command.parameters
            }
            app_commands.describe(**texts)(command)


class Translator(app_commands.Translator):
    """Translates descriptions. Names stay as they are, so that the manual fits every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if language_of(locale) == "en" or not context.location.name.endswith("description"):
            return None
        return words_for(language_of(locale))(_key(cast(_Command, context.data)))


def _key(thing: _Command | app_commands.Parameter) -> str:
    if isinstance(thing, app_commands.Parameter):
        return f"option-{thing.name}"
    return f"command-{thing.qualified_name.replace(' ', '-')}"
