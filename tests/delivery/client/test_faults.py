from unittest.mock import Mock

import aiohttp
import discord
import pytest

from schimmel.delivery.client.faults import (
    Blocked,
    ServerError,
    is_denied,
    is_temporary,
    may_pass,
    may_take_effect,
    try_later,
)
from schimmel.runtime.errors import Denied
from tests.rigs.errors import http_error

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


def test_a_lock_may_be_lifted_but_what_is_gone_stays_gone():
    lasting = [name for name, (error, _) in FAULTS.items() if not may_pass(error)]
    assert lasting == ["unknown channel", "bad request"]


def test_a_denial_gets_less_patience_than_a_server_error():
    assert isinstance(try_later(http_error(403)), Denied)
    assert not isinstance(try_later(http_error(500)), Denied)


def test_a_long_rate_limit_is_waited_out_before_the_next_try():
    assert try_later(discord.RateLimited(240)).wait_seconds == 240


def test_a_block_is_waited_out_with_no_line_of_its_own_in_the_log():
    fault = try_later(Blocked(until=0, wait_seconds=3400, end_is_known=True))
    assert (fault.wait_seconds, str(fault)) == (3400, "")


@pytest.mark.parametrize(
    ("error", "in_doubt"),
    [
        (TimeoutError(), True),
        (ServerError(), True),
        (http_error(502), True),
        (http_error(403), False),
        (discord.RateLimited(240), False),
        (Blocked(until=0, wait_seconds=1, end_is_known=True), False),
        (aiohttp.ClientConnectorError(Mock(), OSError()), False),
    ],
)
def test_only_a_request_that_discord_may_have_accepted_can_still_take_effect(error, in_doubt):
    assert may_take_effect(error) is in_doubt
