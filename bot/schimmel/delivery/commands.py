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
    """Give each command and each of its options its English description."""
    english = words_for("en")
    for command in commands:
        command.description = english(_catalogue_key(command))
        if isinstance(command, app_commands.Command):
            descriptions = {
                option.name: app_commands.locale_str(english(_catalogue_key(option)))
                for option in command.parameters
            }
            app_commands.describe(**descriptions)(command)


async def register(
    tree: app_commands.CommandTree[Any], database: Database, may_change: bool
) -> dict[str, int]:
    """Bring Discord's copy of the commands up to date, if this process `may_change` it.

    Return the id of each command that Discord has, by its whole name, such as "event create".
    """
    if may_change:
        registered = await _sync_if_changed(tree, database)
    else:
        registered = await tree.fetch_commands()
    top_level_ids = {command.name: command.id for command in registered}
    ids = {}
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Group):
            continue
        top_level = command.root_parent or command  # a subcommand has its group's id
        if top_level.name in top_level_ids:
            ids[command.qualified_name] = top_level_ids[top_level.name]
    return ids


async def _sync_if_changed(
    tree: app_commands.CommandTree[Any], database: Database
) -> list[app_commands.AppCommand]:
    """Send the commands to Discord, unless it has them already. Return those that it has."""
    application = tree.client.application_id
    digest = await _digest(tree)
    if digest == await database.read(registrations.digest, application):
        # Another program with the same token may have replaced them since.
        registered = await tree.fetch_commands()
        registered_names = {command.name for command in registered}
        wanted_names = {command.name for command in tree.get_commands()}
        if registered_names == wanted_names:
            return registered
    registered = await tree.sync()
    await database.write(registrations.save, application, digest)
    return registered


async def _digest(tree: app_commands.CommandTree[Any]) -> str:
    """Return a hash of all that Discord is told about the commands, translations included."""
    commands = tree.get_commands()
    if tree.translator is None:
        payloads = [command.to_dict(tree) for command in commands]
    else:
        payloads = [await one.get_translated_payload(tree, tree.translator) for one in commands]
    text = json.dumps(payloads, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


class Translator(app_commands.Translator):
    """Translates descriptions. Names stay as they are, so that the manual fits every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale)
        is_description = context.location.name.endswith("description")
        if language == "en" or not is_description:
            return None
        described = cast(_Command | app_commands.Parameter, context.data)
        words = words_for(language)
        return words(_catalogue_key(described))


def _catalogue_key(described: _Command | app_commands.Parameter) -> str:
    if isinstance(described, app_commands.Parameter):
        return f"option-{described.name}"
    name = described.qualified_name.replace(" ", "-")
    return f"command-{name}"
