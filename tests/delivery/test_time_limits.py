"""These also guard the private part of aiohttp that the time limit uses."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from schimmel.delivery import time_limits


async def answer(request):
    if request.match_info["status"] == "never":
        await asyncio.Event().wait()
    return web.Response(status=int(request.match_info["status"]))


@pytest.fixture
async def session():
    app = web.Application()
    app.router.add_get("/{status}", answer)
    trace = time_limits.added_to(aiohttp.TraceConfig())
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession(server.make_url("/"), trace_configs=[trace]) as session,
    ):
        yield session


async def test_a_server_error_is_raised_before_discord_py_can_repeat_the_request(session):
    with pytest.raises(time_limits.ServerError, match="502"):
        await session.get("/502")


async def test_any_other_answer_is_left_to_discord_py(session):
    assert (await session.get("/429")).status == 429


async def test_a_request_that_is_never_answered_ends(session, monkeypatch):
    await session.get("/200")
    assert session.timeout.total == 5
    monkeypatch.setattr(time_limits, "REQUEST_SECONDS", 0.05)
    await session.get("/200")
    with pytest.raises(TimeoutError):
        await session.get("/never")
