from types import SimpleNamespace
from unittest.mock import Mock

import discord
import pytest

from schimmel.text.catalogue import words_for
from schimmel_cogs.shared.cog import Cog, Declined

CATEGORY, CHANNEL, THREAD, ELSEWHERE, DELETED = range(1, 6)


def cog_allowing(*channels):
    settings = Mock()
    settings.of.return_value.channels = channels
    settings.words.return_value = words_for("en")
    settings.words_in = words_for
    return Cog(settings)


def refusal_in_thread(cog, *, in_server=True):
    """The values of the note with which a game in a thread is declined, or None if it is not."""
    guild = Mock(get_channel_or_thread=lambda place: place != DELETED) if in_server else None
    thread = SimpleNamespace(id=THREAD, parent=SimpleNamespace(id=CHANNEL, category_id=CATEGORY))
    try:
        cog.require_allowed(guild, thread)
    except Declined as declined:
        return declined.values
    return None


@pytest.mark.parametrize("chosen", [THREAD, CHANNEL, CATEGORY])
def test_a_thread_is_allowed_by_itself_its_channel_or_its_category(chosen):
    assert refusal_in_thread(cog_allowing(ELSEWHERE, chosen)) is None


def test_a_wrong_channel_is_pointed_to_the_chosen_ones_that_still_exist():
    assert refusal_in_thread(cog_allowing(DELETED, ELSEWHERE)) == {"channels": f"<#{ELSEWHERE}>"}


def test_no_channel_is_wrong_while_the_server_is_unknown():
    assert refusal_in_thread(cog_allowing(ELSEWHERE), in_server=False) is None


def test_a_permission_that_the_caller_lacks_is_named():
    interaction = Mock(permissions=discord.Permissions(manage_guild=True))
    with pytest.raises(Declined) as refusal:
        cog_allowing().require_caller(interaction, "manage_roles")
    assert refusal.value.values == {"permission": "Manage Roles"}


def test_a_direct_message_is_answered_in_the_callers_language():
    interaction = Mock(guild_id=None, locale=discord.Locale.german)
    assert cog_allowing().words(interaction)("needs-server") == words_for("de")("needs-server")


def test_a_direct_message_in_english_asks_for_no_servers_language():
    cog = cog_allowing()
    cog.words(Mock(guild_id=None, locale=discord.Locale.american_english))
    cog.settings.words.assert_not_called()
