"""Prints the simulated channel as a chat."""

from typing import Any

import simcord
from discord import MessageType
from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from schimmel.cli.demo import board_changes, markdown
from schimmel.cli.demo.board_changes import Parts
from schimmel.cli.demo.room import Room, components
from schimmel.text.catalogue import Words

_WIDEST_PANEL_COLUMNS = 72
_CHANGE_INDENT_COLUMNS = 2  # so that a board's change lines up with the text in its frame


class Screen:
    """What one person, the viewer, sees."""

    def __init__(self, room: Room, words: Words, viewer: int, *, terminal_echoes: bool) -> None:
        self._console = Console(highlight=False)
        self._room = room
        self._words = words
        self._viewer = viewer
        self._terminal_echoes = terminal_echoes  # it shows what the viewer types by itself
        self._seen_by_message: dict[int, Parts] = {}
        self._last_board_by_channel: dict[int, Parts] = {}

    def say(self, text: str) -> None:
        """Print a remark of the demo's own."""
        self._console.print(self._render(text), style="cyan")

    def echo(self, line: str) -> None:
        """Print a line of the viewer's, unless the terminal has already shown it."""
        if self._terminal_echoes:
            return
        name = self._words("demo-you")
        self._console.print(Text.assemble((f"{name}: ", "bold green"), line))

    def update(self, channel: simcord.ChannelHandle, *, viewer_awaited: bool = False) -> None:
        """Print what is new in the channel: first the chat and private answers, then boards."""
        boards = []
        for message in self._room.messages(channel):
            parts = list(components(message.components))
            if not self._is_new_to_viewer(message, parts):
                continue
            self._seen_by_message[message.id] = parts
            if message.content:
                self._print_chat(message, parts)
            elif message.is_ephemeral:
                self._print_panel(parts, subtitle=self._words("demo-private"))
            else:
                boards.append(parts)
        for parts in boards:
            self._print_board(channel, parts, viewer_awaited=viewer_awaited)

    def _is_new_to_viewer(self, message: Any, parts: Parts) -> bool:
        if self._seen_by_message.get(message.id) == parts:
            return False
        if message.type == MessageType.thread_created.value:  # Discord's own line
            return False
        return bool(message.visible_to(self._viewer))

    def _print_board(
        self, channel: simcord.ChannelHandle, parts: Parts, *, viewer_awaited: bool
    ) -> None:
        before = self._last_board_by_channel.get(channel.id, [])
        self._last_board_by_channel[channel.id] = parts
        lines = board_changes.new_lines(before=before, after=parts, viewer_awaited=viewer_awaited)
        if lines is None:
            self._print_panel(parts)
            return
        for line in lines:
            indented = Padding(self._render(line), (0, _CHANGE_INDENT_COLUMNS), expand=False)
            self._console.print(indented)

    def _print_panel(self, parts: Parts, subtitle: str | None = None) -> None:
        blocks = [self._render(text) for text in board_changes.texts(parts)]
        buttons = []
        for part in parts:
            for choice in part.get("options", [part]):
                if "label" in choice and not choice.get("disabled"):
                    buttons.append(Text(f" {choice['label']} ", style="reverse"))
        if buttons:
            blocks.append(Text(" ").join(buttons))
        container = parts[0]
        colour = container.get("accent_color") or 0
        panel = Panel(
            Text("\n\n").join(blocks),
            border_style=f"#{colour:06x}",
            width=min(self._console.width, _WIDEST_PANEL_COLUMNS),
            subtitle=subtitle,
        )
        self._console.print(panel)

    def _print_chat(self, message: Any, parts: Parts) -> None:
        line = _chat_line(message, parts)
        if message.author_id == self._viewer:
            self.echo(line)
            return
        author = self._room.env.backend.users[message.author_id]
        name = self._words("title") if author.bot else author.name
        if message.is_ephemeral:
            name += f" ({self._words('demo-private')})"
        self._console.print(Text.assemble((f"{name}: ", "bold magenta"), self._render(line)))

    def _render(self, text: str) -> Text:
        return markdown.render(text, self._room, self._words)


def _chat_line(message: Any, parts: Parts) -> str:
    """Return the message's text, followed by the names of its files and its buttons."""
    pieces = [message.content]
    for file in message.attachments:
        pieces.append(f"📎 {file['filename']}")
    for part in parts:
        if "label" in part:
            pieces.append(f"[{part['label']}]")
    return " ".join(pieces)
