"""Turns Discord's markdown into styled text for the terminal."""

import re
from datetime import UTC, datetime

from rich.text import Text

from schimmel.cli.demo.room import Room
from schimmel.text.catalogue import Words

_USER_MENTION = re.compile(r"<@(?P<id>\d+)>")
_CHANNEL_MENTION = re.compile(r"<#(?P<id>\d+)>")
_COMMAND_MENTION = re.compile(r"<(?P<command>/[\w ]+):\d+>")
_ROLE_MENTION = re.compile(r"<@&\d+>")
_TIMESTAMP = re.compile(r"<t:(?P<seconds>\d+):(?P<style>\w)>")
_COUNTDOWN_STYLE = "R"
_ESCAPE_OR_BACKTICK = re.compile(r"\\(?P<escaped>.)|`")

_STYLE_BY_PREFIX = {"## ": "bold yellow", "### ": "bold", "-# ": "dim"}
# Terminals disagree on how wide these are, which would break the frame.
_INVISIBLE_MARKS = "\ufe0f\u20e3\u200b\u200e\u200f\u2066\u2067\u2068\u2069"
_NARROW_GLYPHS = str.maketrans("⬜🪙", "·¢", _INVISIBLE_MARKS)


def render(markdown: str, room: Room, words: Words) -> Text:
    markdown = _spell_out_mentions(markdown, room)
    markdown = _spell_out_times(markdown, room.bot.clock.now(), words)
    markdown = markdown.translate(_NARROW_GLYPHS)
    lines = [_styled_line(line) for line in markdown.splitlines()]
    return Text("\n").join(lines)


def _spell_out_mentions(markdown: str, room: Room) -> str:
    def user_name(mention: re.Match[str]) -> str:
        user = room.env.backend.users[int(mention["id"])]
        return f"@{user.name}"

    def channel_name(mention: re.Match[str]) -> str:
        channel = room.env.backend.channels[int(mention["id"])]
        return f" #{channel.name}"

    markdown = _USER_MENTION.sub(user_name, markdown)
    markdown = _CHANNEL_MENTION.sub(channel_name, markdown)
    markdown = _COMMAND_MENTION.sub(r"\g<command>", markdown)
    return _ROLE_MENTION.sub("@role", markdown)


def _spell_out_times(markdown: str, now: float, words: Words) -> str:
    def time_in_words(timestamp: re.Match[str]) -> str:
        moment = int(timestamp["seconds"])
        if timestamp["style"] == _COUNTDOWN_STYLE:
            seconds_left = max(0, round(moment - now))
            return words("demo-seconds", seconds=seconds_left)
        return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M}"

    return _TIMESTAMP.sub(time_in_words, markdown)


def _styled_line(line: str) -> Text:
    for prefix, style in _STYLE_BY_PREFIX.items():
        if line.startswith(prefix):
            return _with_bold_parts(line.removeprefix(prefix), style=style)
    return _with_bold_parts(line, style="")


def _with_bold_parts(line: str, *, style: str) -> Text:
    text = Text(style=style)
    is_bold = False
    for piece in line.split("**"):
        plain = _ESCAPE_OR_BACKTICK.sub(r"\g<escaped>", piece)
        text.append(plain, style="bold" if is_bold else "")
        is_bold = not is_bold
    return text
