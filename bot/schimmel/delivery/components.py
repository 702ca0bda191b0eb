"""Panels and notices, as discord.py's objects."""

import io
from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from schimmel.views.panel import Attachment, Button, Notice, Panel

# Discord's limits.
_BUTTONS_PER_ROW = 5
_MAX_ALT_TEXT_CHARACTERS = 1024


def arguments(message: Panel | Notice) -> dict[str, Any]:
    """Return the keyword arguments for any of discord.py's ways to send this message."""
    if isinstance(message, Panel):
        return {"view": view_of(message), "allowed_mentions": pinging()}
    keywords: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": pinging(message.mention, message.role),
    }
    if message.attachments:
        keywords["files"] = [_file(attachment) for attachment in message.attachments]
    if message.buttons:
        keywords["view"] = _view_of_buttons(message.buttons)
    return keywords


def view_of(panel: Panel) -> ui.LayoutView:
    """Lay a panel out in one box: its sections with lines between, its buttons, its footer."""
    parts: list[ui.Item[Any]] = []
    for section in panel.sections:
        if not section:
            continue
        if parts:
            parts.append(ui.Separator())
        parts.append(ui.TextDisplay(section))
    for start in range(0, len(panel.buttons), _BUTTONS_PER_ROW):
        row = panel.buttons[start : start + _BUTTONS_PER_ROW]
        buttons = [_button(button) for button in row]
        parts.append(ui.ActionRow(*buttons))
    if panel.footer:
        parts.append(ui.TextDisplay(panel.footer))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*parts, accent_colour=panel.colour))
    view.stop()  # or discord.py would keep it for ever; clicks are routed by their ids
    return view


def contents(shown: discord.Message | Panel) -> list[str]:
    """Return a panel's texts and its buttons' ids in order, to compare it with a posted one."""
    view = view_of(shown) if isinstance(shown, Panel) else ui.LayoutView.from_message(shown)
    found = []
    for item in view.walk_children():
        if isinstance(item, ui.TextDisplay):
            found.append(item.content)
        elif custom_id := getattr(item, "custom_id", None):
            found.append(custom_id)
    return found


def pinging(users: Iterable[str] = (), role: int | None = None) -> discord.AllowedMentions:
    """Let a message ping these users and this role, and nobody else that its text names."""
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(int(user)) for user in users],
        roles=[discord.Object(role)] if role else False,
        replied_user=False,
    )


def _view_of_buttons(buttons: Iterable[Button]) -> ui.View:
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(_button(button))
    view.stop()  # as in `view_of`
    return view


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=button.click.id,
        emoji=button.emoji,
        style=discord.ButtonStyle(button.style.value),
        disabled=button.disabled,
    )


def _file(attachment: Attachment) -> discord.File:
    return discord.File(
        io.BytesIO(attachment.data),
        filename=attachment.name,
        description=attachment.description[:_MAX_ALT_TEXT_CHARACTERS],
    )
