"""Panels and attachments, as discord.py's objects."""

import io
from typing import Any

import discord
from discord import ui

from schimmel.views.panel import Attachment, Button, Panel


def view_of(panel: Panel) -> ui.LayoutView:
    parts: list[ui.Item[Any]] = []
    for section in filter(None, panel.sections):
        parts += [ui.Separator(), ui.TextDisplay(section)]
    if panel.buttons:
        parts.append(ui.ActionRow(*map(_button, panel.buttons)))
    if panel.footer:
        parts.append(ui.TextDisplay(panel.footer))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*parts[1:], accent_colour=panel.colour))
    view.stop()  # or discord.py would keep it for ever; clicks are routed by their ids
    return view


def file_of(attachment: Attachment) -> discord.File:
    data, description = io.BytesIO(attachment.data), attachment.description[:1024]
    return discord.File(data, attachment.name, description=description)


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=button.click.id,
        emoji=button.emoji,
        style=discord.ButtonStyle(button.style.value),
        disabled=button.disabled,
    )
