"""The four requests by which a panel reaches Discord, each with the way to know its echo."""

import secrets
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import discord

from schimmel.delivery.client.channel import Channel, posted_at
from schimmel.delivery.client.components import arguments, posting, shows
from schimmel.views.panel import Panel

_AN_IDS_TICK_SECONDS = 0.001


@dataclass(frozen=True, slots=True)
class Written:
    shown_at: float | None  # by Discord's clock; None if an older drawing may be what shows
    new_message: int | None = None


@dataclass(frozen=True, slots=True)
class Write:
    """What `Echoes.confirm` takes."""

    request: Callable[[], Coroutine[Any, Any, Written]]
    recognise: Callable[[discord.Message], Written | None]


def new_nonce() -> str:
    return secrets.token_hex(10)


def answer_in_place(interaction: discord.Interaction, message: int, panel: Panel) -> Write:
    written = Written(shown_at=posted_at(interaction.id))

    async def request() -> Written:
        await interaction.response.edit_message(**arguments(panel))
        return written

    def recognise(echo: discord.Message) -> Written | None:
        return written if echo.id == message and shows(echo, panel) else None

    return Write(request, recognise)


def answer_below(interaction: discord.Interaction, panel: Panel, *, aloud: bool) -> Write:
    def written_as(message: int) -> Written:
        return Written(shown_at=posted_at(interaction.id), new_message=message)

    async def request() -> Written:
        sent = await interaction.response.send_message(**posting(panel, aloud=aloud))
        return written_as(sent.message_id or (await interaction.original_response()).id)

    def recognise(echo: discord.Message) -> Written | None:
        is_newer = echo.id > interaction.id
        return written_as(echo.id) if is_newer and shows(echo, panel) else None

    return Write(request, recognise)


def post(
    channel: Channel, panel: Panel, *, below: int, nonce: str, repeat: bool, aloud: bool
) -> Write:
    """Post a panel `below` its old message. A `repeat` may get the message of an earlier try."""

    def written_as(message: int) -> Written:
        return Written(shown_at=posted_at(message), new_message=message)

    async def request() -> Written:
        channel.count_as_unanswered()
        sent = await channel.api.send(nonce=nonce, **posting(panel, aloud=aloud))
        if repeat and not shows(sent, panel):
            return Written(shown_at=None, new_message=sent.id)
        return written_as(sent.id)

    def recognise(echo: discord.Message) -> Written | None:
        return written_as(echo.id) if echo.id > below and shows(echo, panel) else None

    return Write(request, recognise)


def edit(channel: Channel, message: int, panel: Panel) -> Write:
    """Discord may not stamp an edit. It shows after it is sent, and after all chat so far."""
    sent_at = channel.now()

    def written() -> Written:
        return Written(shown_at=max(sent_at, channel.last_chat_at + _AN_IDS_TICK_SECONDS))

    async def request() -> Written:
        channel.count_as_unanswered()
        await channel.api.get_partial_message(message).edit(**arguments(panel))
        return written()

    def recognise(echo: discord.Message) -> Written | None:
        return written() if echo.id == message and shows(echo, panel) else None

    return Write(request, recognise)
