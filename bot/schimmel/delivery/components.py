"""Panels and notices, in the form in which Discord takes them."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import discord
from discord import ComponentType, ui

from schimmel.views.panel import Attachment, Button, Notice, Panel

# Discord's limits.
_BUTTONS_PER_ROW = 5
_MAX_ALT_TEXT_CHARACTERS = 1024

_PINGING_NOBODY = discord.AllowedMentions.none()

_Json = dict[str, Any]


def arguments(message: Panel | Notice) -> dict[str, Any]:
    """Return the keyword arguments for any of discord.py's ways to send this message."""
    if isinstance(message, Panel):
        view = _ReadyMade([layout_of(message)], is_panel=True)
        return {"view": view, "allowed_mentions": _PINGING_NOBODY}
    keywords: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": pinging(message.mention, message.role),
    }
    if message.attachments:
        keywords["files"] = [_file(attachment) for attachment in message.attachments]
    if message.buttons:
        keywords["view"] = _ReadyMade(_rows(message.buttons), is_panel=False)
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


def layout_of(panel: Panel) -> _Json:
    """Lay a panel out in one box: its sections with lines between, its buttons, its footer."""
    parts: list[_Json] = []
    for section in panel.sections:
        if not section:
            continue
        if parts:
            parts.append({"type": ComponentType.separator.value})
        parts.append(_text(section))
    parts.extend(_rows(panel.buttons))
    if panel.footer:
        parts.append(_text(panel.footer))
    return {
        "type": ComponentType.container.value,
        "accent_color": panel.colour,
        "components": parts,
    }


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
    # Discord trims a text.
    same_words = [text.strip() for text in texts] == [text.strip() for text in meant_texts]
    return same_words and button_ids(message) == [button.click.id for button in meant.buttons]


def pinging(users: Iterable[str] = (), role: int | None = None) -> discord.AllowedMentions:
    """Let a message ping these users and this role, and nobody else that its text names."""
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(int(user)) for user in users],
        roles=[discord.Object(role)] if role else False,
        replied_user=False,
    )


class _ReadyMade(ui.LayoutView):
    """Hands discord.py components that are JSON already.

    Making an object of each, only to have it turned into JSON, took a tenth of a `/roll`. The two
    methods are not in discord.py's documentation, so tests/test_private_api.py guards them.
    """

    def __init__(self, components: list[_Json], *, is_panel: bool) -> None:
        super().__init__(timeout=None)
        self._components = components
        self._is_panel = is_panel
        self.stop()  # or discord.py would keep it for ever; clicks are routed by their ids

    def to_components(self) -> list[_Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._is_panel


def _parts(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))


def _text(content: str) -> _Json:
    return {"type": ComponentType.text_display.value, "content": content}


def _rows(buttons: Sequence[Button]) -> list[_Json]:
    rows = []
    for start in range(0, len(buttons), _BUTTONS_PER_ROW):
        row = [_button(button) for button in buttons[start : start + _BUTTONS_PER_ROW]]
        rows.append({"type": ComponentType.action_row.value, "components": row})
    return rows


def _button(button: Button) -> _Json:
    component: _Json = {
        "type": ComponentType.button.value,
        "style": button.style.value,
        "label": button.label,
        "custom_id": button.click.id,
        "disabled": button.disabled,
    }
    if button.emoji is not None:
        component["emoji"] = {"name": button.emoji}
    return component


def _file(attachment: Attachment) -> discord.File:
    return discord.File(
        io.BytesIO(attachment.data),
        filename=attachment.name,
        description=attachment.description[:_MAX_ALT_TEXT_CHARACTERS],
    )
