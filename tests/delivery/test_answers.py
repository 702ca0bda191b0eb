from unittest.mock import AsyncMock, Mock

import discord
import pytest

from schimmel.delivery.answers import acknowledge, reply, turn_page
from schimmel.views.panel import Attachment, Notice, Panel


def interaction_with(clicked=None, answered_by=None):
    """A command, or a click on the `clicked` message, which may have had an answer already."""
    response = AsyncMock(type=answered_by, is_done=lambda: answered_by is not None)
    return AsyncMock(message=clicked, response=response)


def message(**flags):
    return Mock(flags=discord.MessageFlags(**flags))


def responses(interaction):
    return [name for name, _, _ in interaction.response.method_calls]


@pytest.mark.parametrize("public", [False, True])
async def test_a_reply_is_private_unless_it_is_public(public):
    interaction = interaction_with()
    await reply(interaction, "hello", public=public)
    sent = interaction.response.send_message.call_args.kwargs
    assert sent["content"] == "hello"
    assert sent["ephemeral"] is not public


async def test_a_reply_takes_the_place_of_is_thinking_with_its_files():
    thinking = discord.InteractionResponseType.deferred_channel_message
    interaction = interaction_with(answered_by=thinking)
    await reply(interaction, Notice("here", attachments=(Attachment("data.json", b"{}", ""),)))
    edit = interaction.edit_original_response.call_args.kwargs
    assert [file.filename for file in edit["attachments"]] == ["data.json"]
    assert "files" not in edit


async def test_a_second_reply_is_a_private_follow_up():
    interaction = interaction_with(answered_by=discord.InteractionResponseType.channel_message)
    await reply(interaction, "also")
    assert interaction.followup.send.call_args.kwargs["ephemeral"]


@pytest.mark.parametrize(
    ("clicked", "response"),
    [
        (message(ephemeral=True, components_v2=True), "edit_message"),
        (message(ephemeral=True), "send_message"),
        (message(components_v2=True), "send_message"),
        (None, "send_message"),
    ],
    ids=["private", "of another kind", "public", "command"],
)
async def test_only_a_private_page_is_turned_in_place(clicked, response):
    interaction = interaction_with(clicked)
    await turn_page(interaction, Panel(("page 2",)))
    assert responses(interaction) == [response]


@pytest.mark.parametrize(
    ("clicked", "response"),
    [
        (None, "send_message"),
        (message(ephemeral=True), "edit_message"),
        (message(ephemeral=True, components_v2=True), "defer"),
        (message(), "defer"),
    ],
    ids=["command", "private notice", "private panel", "public notice"],
)
async def test_an_acknowledgement_replaces_nothing_but_a_private_notice(clicked, response):
    interaction = interaction_with(clicked)
    await acknowledge(interaction)
    assert responses(interaction) == [response]
