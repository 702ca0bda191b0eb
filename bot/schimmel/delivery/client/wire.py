"""Sees each request to Discord on its way out, and each answer before discord.py does.

By itself, discord.py waits five minutes for an answer, repeats a request for 25 s after a 500,
sleeps through any rate limit, and goes on sending while Cloudflare blocks the host. Here each of
those becomes an exception, so that a `Chore` decides what is tried again, and when. The
date on each good answer keeps the clock right, from the login on.

It works through aiohttp's hooks. A time limit round discord.py's own calls would not do, because
cancelling one during a global rate limit hangs all later ones.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import AsyncExitStack
from email.utils import mktime_tz, parsedate_tz
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord
import msgspec

from schimmel.delivery.client.faults import Blocked, ServerError
from schimmel.runtime.clock import Clock

# A game waits for a message, and one that is sent again does no harm.
MESSAGE_SECONDS = 8
OTHER_REQUEST_SECONDS = 30
_LONGEST_SLEEP_SECONDS = 30  # for a longer rate limit, the chore does the waiting
_USUAL_BLOCK_SECONDS = 600  # if Cloudflare does not say

_WRITES_A_MESSAGE = re.compile(r"(POST|PATCH) .*/(messages(/\d+)?|callback)")
_REGISTERS_COMMANDS = re.compile(r"PUT .*/commands")


class Wire:
    def __init__(self, clock: Clock, trace: aiohttp.TraceConfig) -> None:
        """Add its hooks to the `trace`, which is to be a client's `http_trace`."""
        self.trace = trace
        self.on_block: Callable[[Blocked], None] = lambda blocked: None
        self.on_block_end: Callable[[], None] = lambda: None
        self._blocked_until: float | None = None
        self._end_is_known = False
        self.clock = clock
        trace.on_request_start.append(self._before_a_request)
        trace.on_request_end.append(self._after_an_answer)
        trace.on_request_exception.append(self._after_a_failure)

    async def _before_a_request(
        self, session: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        context.time_limit = AsyncExitStack()
        context.sent_at = self.clock.steady()
        if _opens_the_gateway(request):
            return
        if self._blocked_until is not None:
            raise self._blocked(self._blocked_until)
        seconds = _seconds_allowed(f"{request.method} {request.url.path}")
        await context.time_limit.enter_async_context(asyncio.timeout(seconds))

    async def _after_an_answer(
        self, session: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if _opens_the_gateway(request):
            return
        async with context.time_limit:
            body = await request.response.read()
        response = request.response
        self._check(response, body)
        if response.ok and (date := parsedate_tz(response.headers.get("Date"))):
            self.clock.set_by_discord(mktime_tz(date), self.clock.steady() - context.sent_at)

    async def _after_a_failure(
        self, session: object, context: SimpleNamespace, failed: aiohttp.TraceRequestExceptionParams
    ) -> None:
        """End the time limit. If that is what cancelled the request, this raises `TimeoutError`."""
        error = failed.exception
        await context.time_limit.__aexit__(type(error), error, error.__traceback__)

    def _check(self, response: aiohttp.ClientResponse, body: bytes) -> None:
        status = response.status
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise ServerError(f"status {status}")
        if response.ok and status != HTTPStatus.NO_CONTENT and not _is_json(response, body):
            raise ServerError("the answer is not Discord's")
        if status != HTTPStatus.TOO_MANY_REQUESTS:
            return
        wait_seconds = _retry_after(response)
        is_from_discord = "Via" in response.headers and _is_json(response, body)
        if not is_from_discord:
            raise self._begin_block(wait_seconds)
        if wait_seconds > _LONGEST_SLEEP_SECONDS:
            raise discord.RateLimited(wait_seconds)

    def _begin_block(self, told_seconds: float) -> Blocked:
        if self._blocked_until is None:  # several requests may have been on their way
            seconds = told_seconds or _USUAL_BLOCK_SECONDS
            self._end_is_known = told_seconds > 0
            self._blocked_until = self.clock.now() + seconds
            self.clock.call_later(seconds, self._end_block)
            self.on_block(self._blocked(self._blocked_until))
        return self._blocked(self._blocked_until)

    async def _end_block(self) -> None:
        self._blocked_until = None
        self.on_block_end()

    def _blocked(self, until: float) -> Blocked:
        seconds = until - self.clock.now()
        return Blocked(until=until, wait_seconds=seconds, end_is_known=self._end_is_known)


def _opens_the_gateway(
    request: aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams,
) -> bool:
    """The gateway is another host, for which discord.py has limits and a back-off of its own."""
    return aiohttp.hdrs.UPGRADE in request.headers


def _seconds_allowed(route: str) -> float | None:
    if _WRITES_A_MESSAGE.fullmatch(route):
        return MESSAGE_SECONDS
    if _REGISTERS_COMMANDS.fullmatch(route):
        return None  # it can be very slow, and Discord allows only so many a day
    return OTHER_REQUEST_SECONDS


def _is_json(response: aiohttp.ClientResponse, body: bytes) -> bool:
    try:
        msgspec.json.decode(body, type=msgspec.Raw)
    except msgspec.DecodeError:
        return False
    return response.content_type == "application/json"


def _retry_after(response: aiohttp.ClientResponse) -> float:
    try:
        return float(response.headers["Retry-After"])
    except (KeyError, ValueError):
        return 0
