from unittest.mock import Mock

import aiohttp
import discord
import pytest

from schimmel.delivery.faults import MayHaveWorked, is_denied, is_temporary, refuse_blind_retry


def http_error(status, code=0):
    """What discord.py raises for such a response."""
    kind = {403: discord.Forbidden, 404: discord.NotFound}.get(status, discord.HTTPException)
    return kind(Mock(status=status), {"code": code})


FAULTS = {
    "no permission": (http_error(403, code=50013), "denied"),
    "unknown channel": (http_error(404, code=10003), "denied"),
    "archived thread": (http_error(400, code=50083), "denied"),
    "locked thread": (http_error(400, code=160005), "denied"),
    "bad request": (http_error(400, code=50035), "neither"),
    "rate limit": (http_error(429), "temporary"),
    "server error": (http_error(500), "temporary"),
    "broken connection": (aiohttp.ClientError(), "temporary"),
    "no answer": (TimeoutError(), "temporary"),
}


@pytest.mark.parametrize(("error", "kind"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_a_denial_or_temporary_or_neither(error, kind):
    assert is_denied(error) == (kind == "denied")
    assert is_temporary(error) == (kind == "temporary")


def ended(method, path, status):
    return Mock(method=method, url=Mock(path=path), response=Mock(status=status))


@pytest.mark.parametrize("path", ["/channels/1/threads", "/guilds/1/scheduled-events"])
async def test_a_failure_to_make_a_thread_or_a_listing_is_not_retried_blindly(path):
    request = ended("POST", path, 502)
    with pytest.raises(MayHaveWorked, match="502"):
        await refuse_blind_retry(None, None, request)
    assert request.response.close.called


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/guilds/1/scheduled-events", 502),
        ("POST", "/channels/1/messages", 502),
        ("POST", "/channels/1/threads", 429),
    ],
)
async def test_any_other_response_is_left_to_discord_py(method, path, status):
    request = ended(method, path, status)
    await refuse_blind_retry(None, None, request)
    assert not request.response.close.called
