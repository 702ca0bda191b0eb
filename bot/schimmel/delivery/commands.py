"""Describes the slash commands from the catalogues, and registers them."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any, cast

import discord
from discord import app_commands

from schimmel.store import registrations
from schimmel.store.database import Database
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


async def register(
    tree: app_commands.CommandTree[Any], database: Database, may_change: bool
) -> dict[str, int]:
    """Register the commands if they have changed. Return their ids, by their whole names."""
    application, translator = tree.client.application_id, Translator()
    wanted = [await one.get_translated_payload(tree, translator) for one in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(wanted, sort_keys=True).encode()).hexdigest()
    unchanged = digest == await database.read(registrations.digest, application)
    found = await tree.fetch_commands() if unchanged or not may_change else []
    if may_change and {one.name for one in found} != {one["name"] for one in wanted}:
        found = await tree.sync()
        await database.write(registrations.save, application, digest)
    ids = {one.name: one.id for one in found}
    names = (one.qualified_name for one in tree.walk_commands() if not hasattr(one, "commands"))
    return {name: ids[root] for name in names if (root := name.split()[0]) in ids}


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
