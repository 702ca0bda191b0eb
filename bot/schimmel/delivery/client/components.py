"""Panels and notices, in the form in which Discord takes them."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import discord
from discord import ui

from schimmel.text.markup import as_kept
from schimmel.views.panel import Attachment, Button, Menu, Notice, Panel

# Discord's limits.
_BUTTONS_PER_ROW = 5
_MAX_ALT_TEXT_CHARACTERS = 1024

_PINGING_NOBODY = discord.AllowedMentions.none()


def arguments(message: Panel | Notice) -> dict[str, Any]:
    """Return the keyword arguments for any of discord.py's ways to send this message."""
    if isinstance(message, Panel):
        return {"view": _boxed(message), "allowed_mentions": _PINGING_NOBODY}
    keywords: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": pinging(message.mention, message.role),
    }
    if message.attachments:
        keywords["files"] = [_file(attachment) for attachment in message.attachments]
    if message.buttons:
        keywords["view"] = _unboxed(message.buttons)
    return keywords


def posting(message: Panel | Notice, *, aloud: bool = False) -> dict[str, Any]:
    """Return the `arguments` for a new public message.

    Discord pushes each one to every member who is on All Messages. So it is silent, unless it
    mentions someone or is wanted `aloud`.
    """
    mentions_someone = isinstance(message, Notice) and bool(message.mention or message.role)
    return arguments(message) | {"silent": not (aloud or mentions_someone)}


def editing(message: Panel | Notice) -> dict[str, Any]:
    """Return the `arguments` for an edit, which calls its files attachments."""
    keywords = arguments(message)
    keywords["attachments"] = keywords.pop("files", [])
    return keywords


def button_ids(message: discord.Message) -> list[str]:
    parts = _parts(message.components)
    return [part.custom_id for part in parts if isinstance(part, discord.Button) and part.custom_id]


def shows(message: discord.Message, meant: Panel | Notice) -> bool:
    """Return whether a message has these words and buttons."""
    if isinstance(meant, Notice):
        texts = [message.content]
        meant_texts = [meant.text]
    else:
        parts = _parts(message.components)
        texts = [part.content for part in parts if isinstance(part, discord.TextDisplay)]
        meant_texts = [text for text in (*meant.sections, meant.footer) if text]
    same_words = [*map(as_kept, texts)] == [*map(as_kept, meant_texts)]
    return same_words and button_ids(message) == [button.click.id for button in meant.buttons]


def pinging(users: Iterable[str] = (), role: int | None = None) -> discord.AllowedMentions:
    """Let a message ping these users and this role, and nobody else that its text names."""
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(int(user)) for user in users],
        roles=[discord.Object(role)] if role else False,
        replied_user=False,
    )


def _parts(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))


def _boxed(panel: Panel) -> ui.LayoutView:
    """Lay a panel out in one box: its sections with lines between, its buttons, its footer."""
    box = ui.Container[ui.LayoutView](accent_colour=panel.colour)
    for section in filter(None, panel.sections):
        if box.children:
            box.add_item(ui.Separator())
        box.add_item(ui.TextDisplay(section))
    for number, menu in enumerate(panel.menus):
        box.add_item(ui.ActionRow(_menu(menu, number)))
    for start in range(0, len(panel.buttons), _BUTTONS_PER_ROW):
        row = panel.buttons[start : start + _BUTTONS_PER_ROW]
        box.add_item(ui.ActionRow(*map(_button, row)))
    if panel.footer:
        box.add_item(ui.TextDisplay(panel.footer))
    view = ui.LayoutView(timeout=None).add_item(box)
    view.stop()  # or discord.py would keep it for ever; clicks are routed by their ids
    return view


def _unboxed(buttons: Sequence[Button]) -> ui.View:
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(_button(button))
    view.stop()
    return view


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=button.click.id,
        emoji=button.emoji,
        style=discord.ButtonStyle(button.style),
        disabled=button.disabled,
    )


def _menu(menu: Menu, number: int) -> ui.Select[Any]:
    """Each choice's value is the id of its click, so the menu's own id means nothing."""
    options = [
        discord.SelectOption(label=one.label, value=one.click.id, default=one.click == menu.chosen)
        for one in menu.choices
    ]
    return ui.Select(custom_id=f"menu:{number}", options=options)


def _file(attachment: Attachment) -> discord.File:
    return discord.File(
        io.BytesIO(attachment.data),
        filename=attachment.name,
        description=attachment.description[:_MAX_ALT_TEXT_CHARACTERS],
    )
