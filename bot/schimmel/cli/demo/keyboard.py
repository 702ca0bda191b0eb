"""What the person at the terminal types, and what that does in the simulated channel."""

import asyncio
import math
import queue
import shlex
import sys
import threading
from contextlib import suppress

import simcord
from discord import AppCommandOptionType, app_commands

from schimmel.cli.demo.room import Room

_GLANCE = 0.02


class Keyboard:
    def __init__(self) -> None:
        self.live = sys.stdin is not None and sys.stdin.isatty()
        self._lines = queue.Queue[str | None](maxsize=1)
        threading.Thread(target=self._read, daemon=True).start()

    async def line(self, patience: float = math.inf) -> str | None:
        """The next line, or None if there is none in time. Raises EOFError at the end."""
        while self._lines.empty():
            if patience <= 0:
                return None
            patience -= _GLANCE
            await asyncio.sleep(_GLANCE)
        line = self._lines.get()
        if line is None:
            raise EOFError
        return line

    def _read(self) -> None:
        # Unbuffered, because a thread that waits in sys.stdin can abort the interpreter's exit.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as raw:
            for line in raw:
                self._lines.put(line.decode("utf-8-sig", "replace").strip())
        self._lines.put(None)


async def enter(
    room: Room, member: simcord.MemberActor, channel: simcord.ChannelHandle, line: str
) -> None:
    """A command, a button's label, or chat. Raises ValueError for a command that cannot be sent."""
    if line.startswith("/") or not line:
        await _command(room, member, channel, line[1:] or "roll")
    elif room.find_button(channel, line) and not _is_pass(room, line):
        await room.press(member, line, channel)
    else:
        await member.send(channel, line[:2000])
    await room.wait()


def _is_pass(room: Room, line: str) -> bool:
    return line.casefold() in room.bot.settings.words(room.guild.id).options("typed-pass")


async def _command(
    room: Room, member: simcord.MemberActor, channel: simcord.ChannelHandle, line: str
) -> None:
    """Options are given in order, or as name:value."""
    commands = {
        command.qualified_name: command
        for command in room.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    name = next((name for name in commands if f"{line} ".startswith(f"{name} ")), None)
    if name is None:
        raise ValueError(" ".join(f"/{name}" for name in commands))
    kinds = {option.name: option.type for option in commands[name].parameters}
    options: dict[str, object] = {}
    for word, unnamed in zip(shlex.split(line.removeprefix(name)), kinds, strict=False):
        option, _, value = word.partition(":")
        option, value = (option, value) if option in kinds else (unnamed, word)
        options[option] = _value(kinds[option], value, member)
    try:
        await member.slash(channel, name, **options)
    except simcord.SetupError as error:
        raise ValueError(str(error).splitlines()[0]) from error


def _value(kind: AppCommandOptionType, text: str, member: simcord.MemberActor) -> object:
    match kind:
        case AppCommandOptionType.integer if text.removeprefix("-").isdecimal():
            return int(text)
        case AppCommandOptionType.boolean:
            return text.casefold() in ("true", "yes")
        case AppCommandOptionType.user:
            return member
        case _:
            return text
