"""A message with buttons, as a plain value that can be compared with the one on show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ui

_PREFIX = "schimmel"

GOLD, GREEN, RED, BLUE, GREY = 0xC9A24B, 0x3E7C59, 0xA8402F, 0x3B6FD4, 0x7D7F87


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    click: tuple[object, ...]  # a verb, and all that its handler needs, even after a restart
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Panel:
    sections: tuple[str, ...]
    buttons: tuple[Button, ...] = ()
    footer: str = ""
    colour: int = GOLD

    def view(self) -> ui.LayoutView:
        parts: list[ui.Item[Any]] = []
        for section in filter(None, self.sections):
            parts += [ui.Separator(), ui.TextDisplay(section)]
        if self.buttons:
            parts.append(ui.ActionRow(*map(_button, self.buttons)))
        if self.footer:
            parts.append(ui.TextDisplay(self.footer))
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*parts[1:], accent_colour=self.colour))
        view.stop()  # or discord.py would keep it for ever; clicks are routed by their ids
        return view


def clicked(interaction: discord.Interaction) -> list[str]:
    """The `click` of the button behind an interaction, if there is one."""
    data: Mapping[str, object] = interaction.data or {}
    prefix, *click = str(data.get("custom_id", "")).split(":")
    return click if prefix == _PREFIX else []


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=":".join(map(str, (_PREFIX, *button.click))),
        emoji=button.emoji,
        style=button.style,
        disabled=button.disabled,
    )
