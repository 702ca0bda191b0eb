"""What a typed line does in the simulated channel."""

import shlex
from typing import Any

import simcord
from discord import AppCommandOptionType, app_commands

from schimmel.cli.demo.room import Room
from schimmel.text.bids import Wish, read_wish

_LONGEST_MESSAGE_CHARACTERS = 2000  # Discord's limit

_Command = app_commands.Command[Any, ..., Any]


async def enter(
    room: Room, member: simcord.MemberActor, channel: simcord.ChannelHandle, line: str
) -> None:
    """Send the line as a command, a press of the button with that label, or else as chat.

    An empty line throws. Raises ValueError for a command that cannot be sent.
    """
    if line in ("", "/"):
        await _send_command(room, member, channel, "roll")
    elif line.startswith("/"):
        await _send_command(room, member, channel, line.removeprefix("/"))
    elif room.find_button(channel, line) and not _is_pass(room, line):
        await room.press(member, line, channel)
    elif read_wish(line, (), room.bot.settings.words(room.guild.id)) is Wish.HELP:
        await _send_command(room, member, channel, "help")
    else:
        await member.send(channel, line[:_LONGEST_MESSAGE_CHARACTERS])
    await room.wait()


def _is_pass(room: Room, line: str) -> bool:
    """Whether the line is a typed pass. That goes to the chat, though a button says it too."""
    return line.casefold() in room.words_for_passing()


async def _send_command(
    room: Room, member: simcord.MemberActor, channel: simcord.ChannelHandle, line: str
) -> None:
    command = _find_command(room, line)
    words = shlex.split(line.removeprefix(command.qualified_name))
    options = _options(command, words, member)
    try:
        await member.slash(channel, command.qualified_name, **options)
    except simcord.SetupError as error:
        first_line = str(error).splitlines()[0]
        raise ValueError(first_line) from error


def _find_command(room: Room, line: str) -> _Command:
    """Return the command that the line begins with. Raises ValueError with a list of them all."""
    names = []
    for command in room.bot.tree.walk_commands():
        if not isinstance(command, app_commands.Command):  # a group, such as /event
            continue
        name = command.qualified_name
        if line == name or line.startswith(f"{name} "):
            return command
        names.append(f"/{name}")
    raise ValueError(" ".join(names))


def _options(command: _Command, words: list[str], member: simcord.MemberActor) -> dict[str, object]:
    """Read options that are given in order, or as name:value."""
    kinds = {option.name: option.type for option in command.parameters}
    options = {}
    for word, name_in_this_place in zip(words, kinds, strict=False):
        name, _, text = word.partition(":")
        if name not in kinds:
            name = name_in_this_place
            text = word
        options[name] = _value(kinds[name], text, member)
    return options


def _value(kind: AppCommandOptionType, text: str, member: simcord.MemberActor) -> object:
    match kind:
        case AppCommandOptionType.integer if text.removeprefix("-").isdecimal():
            return int(text)
        case AppCommandOptionType.boolean:
            return text.casefold() in ("true", "yes")
        case AppCommandOptionType.user:
            return member  # whatever name was typed: a terminal has no way to pick someone
        case _:
            return text
