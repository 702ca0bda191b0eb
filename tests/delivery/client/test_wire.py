"""Real requests through the wire, to a server that answers as each test says."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from schimmel.delivery.client import wire
from schimmel.delivery.client.faults import Blocked, ServerError
from schimmel.runtime.clock import ManualClock
from tests.rigs.loopback.traffic import answer, blocked, too_many

NOON = 1_800_014_400  # on 15 January 2027, UTC
SLOW_SECONDS = 0.2


@pytest.fixture
async def line():
    """Each request gets the next of `answers`, after `delay`. `blocks` is what the wire told."""
    line = SimpleNamespace(answers=[], delay=0, requests=0, blocks=[], clock=ManualClock(NOON))

    async def handle(request):
        line.requests += 1
        if "Upgrade" in request.headers:
            socket = web.WebSocketResponse()
            await socket.prepare(request)
            return socket
        await asyncio.sleep(line.delay)
        return line.answers.pop(0) if line.answers else answer({})

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handle)
    guarded = wire.Wire(line.clock, aiohttp.TraceConfig())
    guarded.on_block = lambda block: line.blocks.append(block.explanation)
    guarded.on_block_end = lambda: line.blocks.append("over")
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession(server.make_url("/"), trace_configs=[guarded.trace]) as line.session,
    ):
        yield line


@pytest.mark.parametrize(
    "reply",
    [
        answer({}, 502),
        web.Response(text="<html>A proxy's page</html>"),
        web.Response(text="42"),
        web.Response(body=b'{"id": "12', content_type="application/json"),
    ],
    ids=["502", "a page", "text", "cut short"],
)
async def test_a_server_error_and_a_200_that_is_no_json_are_passing_faults(line, reply):
    line.answers = [reply]
    with pytest.raises(ServerError):
        await line.session.get("/")


@pytest.mark.parametrize(
    "reply", [web.Response(status=204), web.Response(status=404), too_many(20, everywhere=False)]
)
async def test_any_other_answer_is_left_to_discord_py(line, reply):
    line.answers = [reply]
    assert (await line.session.get("/")).status == reply.status


async def test_a_long_rate_limit_is_left_to_the_chore_and_blocks_nothing(line):
    line.answers = [too_many(240, everywhere=False)]
    with pytest.raises(discord.RateLimited) as raised:
        await line.session.get("/")
    assert (raised.value.retry_after, line.blocks) == (240, [])


@pytest.mark.parametrize(
    ("route", "limit"),
    [
        ("POST /channels/1/messages", "MESSAGE_SECONDS"),
        ("PATCH /channels/1/messages/2", "MESSAGE_SECONDS"),
        ("POST /interactions/1/token/callback", "MESSAGE_SECONDS"),
        ("GET /channels/1/messages", "OTHER_REQUEST_SECONDS"),
        ("POST /channels/1/threads", "OTHER_REQUEST_SECONDS"),
    ],
)
async def test_even_the_first_request_ends_at_the_limit_for_its_kind(
    line, monkeypatch, route, limit
):
    monkeypatch.setattr(wire, limit, SLOW_SECONDS / 4)
    line.delay = SLOW_SECONDS
    with pytest.raises(TimeoutError):
        await line.session.request(*route.split())


async def test_registering_the_commands_has_all_the_time_that_it_needs(line, monkeypatch):
    monkeypatch.setattr(wire, "OTHER_REQUEST_SECONDS", SLOW_SECONDS / 4)
    line.delay = SLOW_SECONDS
    assert await (await line.session.put("/applications/1/commands")).json() == {}


async def test_the_limit_of_a_request_that_has_ended_cancels_nothing_later(line, monkeypatch):
    monkeypatch.setattr(wire, "OTHER_REQUEST_SECONDS", SLOW_SECONDS)
    line.answers = [answer({}), answer({}, 500)]
    for _ in range(2):
        with suppress(ServerError):
            await line.session.get("/")
    await asyncio.sleep(1.5 * SLOW_SECONDS)
    assert line.requests == 2


async def test_during_a_block_nothing_is_sent_and_it_is_told_once(line):
    line.answers = [blocked(3400), blocked(3400)]
    line.delay = 0.01
    on_their_way = [line.session.get("/"), line.session.get("/")]
    failures = await asyncio.gather(*on_their_way, return_exceptions=True)
    assert [failure.wait_seconds for failure in failures] == [3400, 3400]

    await line.clock.advance(3399)
    with pytest.raises(Blocked) as raised:
        await line.session.get("/")
    assert (raised.value.wait_seconds, line.requests) == (1, 2)

    await line.clock.advance(1)
    assert (await line.session.get("/")).status == 200
    told, over = line.blocks
    assert "until 2027-01-15 12:56:40 UTC. The address may be shared" in told
    assert over == "over"


@pytest.mark.parametrize(
    "reply",
    [answer({"code": 0}, 429), web.Response(status=429, text="A page", headers={"Via": "a proxy"})],
)
async def test_a_429_that_is_not_discords_own_and_names_no_time_blocks_for_ten_minutes(line, reply):
    line.answers = [reply]
    with pytest.raises(Blocked) as raised:
        await line.session.get("/")
    assert raised.value.wait_seconds == 600
    assert "not known, so the next try is due at 2027-01-15 12:10:00 UTC" in line.blocks[0]


async def test_the_gateway_may_connect_during_a_block(line):
    line.answers = [blocked(3400)]
    with pytest.raises(Blocked):
        await line.session.get("/")
    async with line.session.ws_connect("/"):
        assert line.requests == 2
