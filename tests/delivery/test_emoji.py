from unittest.mock import AsyncMock

import discord
import pytest

from schimmel.delivery import emoji
from schimmel.delivery.client.pacer import Pacer
from schimmel.runtime.clock import ManualClock
from schimmel.views.icons import UNICODE, Icons
from tests.rigs.errors import http_error

*OTHER_ICONS, LAST_ICON = UNICODE


def uploaded(name, image=None):
    return discord.PartialEmoji(name=name, id=1)


@pytest.fixture
def client():
    """An application that has every emoji but the last."""
    client = AsyncMock()
    owned = [uploaded(emoji.label(name)) for name in OTHER_ICONS]
    client.fetch_application_emojis.return_value = owned
    client.create_application_emoji.side_effect = uploaded
    return client


@pytest.fixture
def pacer():
    return Pacer(ManualClock(1000), paced=False)


async def test_only_the_missing_emoji_is_uploaded(client, pacer):
    icons = Icons()
    assert await emoji.install(icons, client, pacer, upload=True)
    assert client.create_application_emoji.call_count == 1
    assert icons[LAST_ICON] == f"<:{emoji.label(LAST_ICON)}:1>"


async def test_a_process_that_may_not_upload_uses_what_there_is(client, pacer):
    icons = Icons()
    assert not await emoji.install(icons, client, pacer, upload=False)
    assert not client.create_application_emoji.called
    assert icons[OTHER_ICONS[0]].startswith("<:")


async def test_after_a_failed_upload_unicode_stands_in(client, pacer):
    icons = Icons()
    client.create_application_emoji.side_effect = http_error(403)
    assert not await emoji.install(icons, client, pacer, upload=True)
    assert icons[LAST_ICON] == UNICODE[LAST_ICON]
