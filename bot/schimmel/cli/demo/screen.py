"""Prints the simulated channel as a chat."""

import re
from datetime import UTC, datetime
from typing import Any

import simcord
from discord import MessageType
from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from schimmel.cli.demo.room import Room, components
from schimmel.text.catalogue import Words

_STYLES = {"## ": "bold yellow", "### ": "bold", "-# ": "dim"}
# Terminals disagree on how wide these are, which would break the frame.
_GLYPHS = str.maketrans(
    {"\ufe0f": "", "\u20e3": "", "⬜": "·", "🪙": "¢"}
    | dict.fromkeys("\u200b\u200e\u200f\u2066\u2067\u2068\u2069", "")
)


class Screen:
    def __init__(self, room: Room, words: Words, viewer: int, typing: bool) -> None:
        """While someone is `typing`, the terminal has already shown what they wrote."""
        self.console = Console(highlight=False)
        self._room = room
        self._words = words
        self._viewer = viewer
        self._typing = typing
        self._printed: dict[int, list[Any]] = {}
        self._boards: dict[int, list[Any]] = {}

    def say(self, text: str) -> None:
        self.console.print(self._text(text), style="cyan")

    def echo(self, name: str, line: str) -> None:
        if not self._typing:
            self.console.print(Text.assemble((f"{name}: ", "bold green"), line))

    def update(self, channel: simcord.ChannelHandle, awaited: bool = False) -> None:
        """Print what is new. A board shows whole for a new lot, or when your throw is `awaited`."""
        boards = []
        for message in self._room.messages(channel):
            parts = list(components(message.components))
            if self._printed.get(message.id) == parts or not message.visible_to(self._viewer):
                continue
            self._printed[message.id] = parts
            if message.type == MessageType.thread_created.value:
                continue
            if message.content:
                files = "".join(f" 📎 {file['filename']}" for file in message.attachments)
                labels = "".join(f" [{part['label']}]" for part in parts if "label" in part)
                self._chat(
                    message.author_id, message.content + files + labels, message.is_ephemeral
                )
            elif message.is_ephemeral:
                self._panel(parts, self._words("demo-private"))
            else:
                boards.append(parts)
        for parts in boards:
            self._board(self._boards.get(channel.id, []), parts, awaited)
            self._boards[channel.id] = parts

    def _board(self, before: list[Any], parts: list[Any], awaited: bool) -> None:
        old, new, verbs = _texts(before), _texts(parts), _verbs(parts)
        if old == new:
            return
        news = None
        if verbs == _verbs(before) and "roll" in verbs and not awaited:
            news = _new_throw(old[1], new[1])
        elif verbs == _verbs(before) and "raise" in verbs:
            news = _new_bid(old[0].splitlines(), new[0].splitlines())
        if news is None:
            self._panel(parts, None)
        for line in news or []:
            self.console.print(Padding(self._text(line), (0, 2), expand=False))

    def _panel(self, parts: list[Any], subtitle: str | None) -> None:
        blocks = [self._text(text) for text in _texts(parts)]
        if labels := [p["label"] for p in parts if "label" in p and not p.get("disabled")]:
            blocks.append(Text(" ").join(Text(f" {label} ", "reverse") for label in labels))
        colour = f"#{parts[0].get('accent_color') or 0:06x}"
        width = min(self.console.width, 72)
        self.console.print(
            Panel(Text("\n\n").join(blocks), border_style=colour, width=width, subtitle=subtitle)
        )

    def _chat(self, author: int, content: str, private: bool) -> None:
        if author != self._viewer:
            name = self._room.env.backend.users[author].name
            name = self._words("title") if self._room.env.backend.users[author].bot else name
            aside = f" ({self._words('demo-private')})" if private else ""
            self.console.print(
                Text.assemble((f"{name}{aside}: ", "bold magenta"), self._text(content))
            )
        else:
            self.echo(self._words("demo-you"), content)

    def _text(self, markdown: str) -> Text:
        backend, lines = self._room.env.backend, []
        markdown = re.sub(r"<@(\d+)>", lambda m: f"@{backend.users[int(m[1])].name}", markdown)
        markdown = re.sub(r"<#(\d+)>", lambda m: f" #{backend.channels[int(m[1])].name}", markdown)
        markdown = re.sub(r"<(/[\w ]+):\d+>", r"\1", markdown)
        markdown = re.sub(r"<@&\d+>", "@role", markdown)
        markdown = re.sub(r"<t:(\d+):(\w)>", self._moment, markdown)
        for line in markdown.translate(_GLYPHS).splitlines():
            prefix = next((prefix for prefix in _STYLES if line.startswith(prefix)), "")
            text = Text(style=_STYLES.get(prefix, ""))
            for index, piece in enumerate(line.removeprefix(prefix).split("**")):
                text.append(re.sub(r"\\(.)|`", r"\1", piece), "bold" if index % 2 else "")
            lines.append(text)
        return Text("\n").join(lines)

    def _moment(self, stamp: re.Match[str]) -> str:
        if stamp[2] != "R":
            return f"{datetime.fromtimestamp(int(stamp[1]), UTC):%Y-%m-%d %H:%M}"
        seconds = max(0, round(int(stamp[1]) - self._room.bot.clock.now()))
        return self._words("demo-seconds", seconds=seconds)


def _new_throw(old: str, new: str) -> list[str]:
    return [] if old == new else new.splitlines()


def _new_bid(old: list[str], new: list[str]) -> list[str] | None:
    """None for a new lot."""
    if old[0] != new[0]:
        return None
    # The auctioneer's last line is news only when it calls "going once" or "twice".
    return [line for line in (new if new[:-1] == old[:-1] else new[:-1]) if line not in old]


def _texts(parts: list[Any]) -> list[str]:
    return [part["content"] for part in parts if "content" in part]


def _verbs(parts: list[Any]) -> list[str]:
    return [part["custom_id"].split(":")[1] for part in parts if "custom_id" in part]
