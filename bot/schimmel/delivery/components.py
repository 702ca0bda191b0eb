"""Panels and attachments, as discord.py's objects."""

import io
from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from schimmel.views.panel import Attachment, Button, Notice, Panel

_A_ROW = 5


def view_of(panel: Panel) -> ui.LayoutView:
    parts: list[ui.Item[Any]] = []
    for section in filter(None, panel.sections):
        parts += [ui.Separator(), ui.TextDisplay(section)]
    for first in range(0, len(panel.buttons), _A_ROW):
        parts.append(ui.ActionRow(*map(_button, panel.buttons[first : first + _A_ROW])))
    if panel.footer:
        parts.append(ui.TextDisplay(panel.footer))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*parts[1:], accent_colour=panel.colour))
    view.stop()  # or discord.py would keep it for ever; clicks are routed by their ids
    return view


def arguments(message: Panel | Notice) -> dict[str, Any]:
    """For any of discord.py's ways to send."""
    if isinstance(message, Panel):
        return {"view": view_of(message), "allowed_mentions": pinging()}
    found: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": pinging(message.mention, message.role),
    }
    if message.attachments:
        found["files"] = list(map(_file, message.attachments))
    if message.buttons:
        found["view"] = view = ui.View(timeout=None)
        for button in message.buttons:
            view.add_item(_button(button))
        view.stop()
    return found


def contents(shown: discord.Message | Panel) -> list[str]:
    """Its texts and its buttons' ids, in order."""
    view = view_of(shown) if isinstance(shown, Panel) else ui.LayoutView.from_message(shown)
    found = (
        getattr(item, "content", getattr(item, "custom_id", "")) for item in view.walk_children()
    )
    return list(filter(None, found))


def pinging(users: Iterable[str] = (), role: int | None = None) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(int(user)) for user in users],
        roles=[discord.Object(role)] if role else False,
        replied_user=False,
    )


def _file(attachment: Attachment) -> discord.File:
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
