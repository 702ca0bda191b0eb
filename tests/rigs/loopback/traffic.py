"""What stands in front of the routes: the token check, rate limits, injected faults and a log."""

import asyncio
import json
import math
import re
import time
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from tests.rigs.loopback import payloads

# Each as (the requests that share it, how many, in how many seconds), for one channel.
_BUCKETS = {
    "writes": (r"(POST|PATCH) /channels/(\d+)/messages(/\d+)?", 5, 5),
    "threads": (r"(POST) /channels/(\d+)/threads", 50, 300),
    "reactions": (r"(PUT) /channels/(\d+)/messages/\d+/reactions/.*", 1, 0.25),
}


BODY = web.RequestKey("body")


async def _body(request):
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.can_read_body else None


def answer(data, status=200):
    # discord.py takes a content type with a charset for text.
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json"}
    )


def error(status, code=0):
    return answer({"message": "refused", "code": code}, status)


def too_many(wait, everywhere, code=0):
    response = answer(
        {"code": code, "message": "slow down", "retry_after": wait, "global": everywhere}, 429
    )
    response.headers.update({"Via": "1.1 loopback", "Retry-After": str(math.ceil(wait))})
    return response


def blocked(wait):
    """Cloudflare's answer, which is a web page and has not come by way of Discord."""
    return web.Response(
        status=429,
        text="<!doctype html><title>Access denied</title>Error 1015: You are being rate limited",
        content_type="text/html",
        headers={"Retry-After": str(math.ceil(wait))},
    )


@dataclass
class Fault:
    route: str  # a pattern for "METHOD /path"
    status: int | None = None  # 200 is a reply that cannot be parsed
    delay: float = 0
    times: float = 1
    after: bool = False  # the request takes effect, and only its answer fails
    takes_effect_in: float | None = None  # so many seconds after its answer has failed
    blocks_for: float = 0  # seconds, for which Cloudflare then lets nothing through
    code: int = 0
    until: float = math.inf  # by `time.perf_counter`
    with_a_file: bool = False  # it strikes only uploads

    def strikes(self, route, request):
        if self.with_a_file and request.content_type != "multipart/form-data":
            return False
        return self.times and time.perf_counter() < self.until and re.match(self.route, route)


@dataclass(frozen=True)
class Request:
    route: str
    status: int
    at: float
    body: object = None

    @property
    def line(self):
        method, path = self.route.split(" ", 1)
        return json.dumps({"method": method, "path": path, "body": self.body})

    @property
    def limited(self):
        return not re.search("/(interactions|webhooks)/", self.route)


async def _later(seconds, handler, request):
    await asyncio.sleep(seconds)
    await handler(request)


class Traffic:
    def __init__(self):
        self.faults = []
        self.log = []
        self.latency = lambda: 0  # one way
        self.answers_late_by = 0  # seconds, after the request has taken effect
        self.a_second = 50
        self._blocked_until = 0
        self._late_effects = set()
        self._last_second = deque()
        self._windows = {}

    def count(self, status):
        return sum(request.status == status for request in self.log)

    def block(self, seconds):
        """Let nothing through from the bot's address for so long."""
        self._blocked_until = time.perf_counter() + seconds

    @web.middleware
    async def middleware(self, request, handler):
        if request.path == "/":
            return await handler(request)
        route, at = f"{request.method} {request.path.removeprefix('/api')}", time.perf_counter()
        try:
            request[BODY] = await _body(request)
            await self._travel()
            response = await self._with_faults(route, request, handler)
            await self._travel()
            if self.answers_late_by:
                await asyncio.sleep(self.answers_late_by)
        except ConnectionError:  # the bot was killed in mid-request
            response = error(499)
        self.log.append(Request(route, response.status, at, request.get(BODY)))
        return response

    async def _travel(self):
        if seconds := self.latency():
            await asyncio.sleep(seconds)

    async def _with_faults(self, route, request, handler):
        if (wait := self._blocked_until - time.perf_counter()) > 0:
            return blocked(wait)
        fault = next((f for f in self.faults if f.strikes(route, request)), None)
        if fault is None:
            return await self._with_limits(route, request, handler)
        fault.times -= 1
        response = await handler(request) if fault.after else None
        await asyncio.sleep(fault.delay)
        if fault.takes_effect_in is not None:
            effect = asyncio.create_task(_later(fault.takes_effect_in, handler, request))
            self._late_effects.add(effect)
            effect.add_done_callback(self._late_effects.discard)
        if fault.blocks_for:
            self.block(fault.blocks_for)
            return blocked(fault.blocks_for)
        if fault.status == 429:
            return too_many(0.2, everywhere=True)
        if fault.status == 200:
            return web.Response(text="<html>A proxy's page, where JSON should be</html>")
        if fault.status:
            return error(fault.status, fault.code)
        return await handler(request) if response is None else response

    async def _with_limits(self, route, request, handler):
        now = time.perf_counter()
        if not Request(route, 0, now).limited:
            return await handler(request)
        if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            return error(401)
        while self._last_second and self._last_second[0] + 1 <= now:
            self._last_second.popleft()
        if len(self._last_second) >= self.a_second:
            return too_many(self._last_second[0] + 1 - now, everywhere=True)
        self._last_second.append(now)
        for name, (pattern, most, seconds) in _BUCKETS.items():
            if found := re.fullmatch(pattern, route):
                ends, used = self._windows.get((name, found[2]), (0, 0))
                ends, used = (ends, used) if now < ends else (now + seconds, 0)
                if used == most:
                    return too_many(ends - now, everywhere=False)
                self._windows[name, found[2]] = ends, used + 1
                response = await handler(request)
                response.headers.update(
                    {
                        "X-RateLimit-Bucket": name,
                        "X-RateLimit-Limit": str(most),
                        "X-RateLimit-Remaining": str(most - used - 1),
                        "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
                    }
                )
                return response
        return await handler(request)
