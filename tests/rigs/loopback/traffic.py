"""What stands in front of the routes: the token check, rate limits, injected faults and a log."""

import asyncio
import json
import re
import time
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from tests.rigs.loopback import payloads

# Each as (the requests that share it, how many, in how many seconds), for one channel.
_BUCKETS = {
    "writes": (r"(POST|PATCH) /channels/(\d+)/(messages(/\d+)?|threads)", 5, 5),
    "reactions": (r"(PUT) /channels/(\d+)/messages/\d+/reactions/.*", 1, 0.25),
}
_A_SECOND = 50


def answer(data, status=200):
    # discord.py takes a content type with a charset for text.
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json"}
    )


def error(status, code=0):
    return answer({"message": "refused", "code": code}, status)


def _too_many(wait, everywhere):
    response = answer({"message": "slow down", "retry_after": wait, "global": everywhere}, 429)
    response.headers["Via"] = "1.1 loopback"
    return response


@dataclass
class Fault:
    route: str  # a pattern for "METHOD /path"
    status: int | None = None
    delay: float = 0
    times: float = 1
    after: bool = False  # the request takes effect, and only its answer fails


@dataclass(frozen=True)
class Request:
    route: str
    status: int
    at: float

    @property
    def limited(self):
        return not re.search("/(interactions|webhooks)/", self.route)


class Traffic:
    def __init__(self):
        self.faults = []
        self.log = []
        self._last_second = deque(maxlen=_A_SECOND)
        self._windows = {}

    def count(self, status):
        return sum(request.status == status for request in self.log)

    @web.middleware
    async def middleware(self, request, handler):
        if request.path == "/":
            return await handler(request)
        route, at = f"{request.method} {request.path.removeprefix('/api')}", time.perf_counter()
        try:
            response = await self._with_faults(route, request, handler)
        except ConnectionError:  # the bot was killed in mid-request
            response = error(499)
        self.log.append(Request(route, response.status, at))
        return response

    async def _with_faults(self, route, request, handler):
        fault = next((f for f in self.faults if f.times and re.match(f.route, route)), None)
        if fault is None:
            return await self._with_limits(route, request, handler)
        fault.times -= 1
        response = await handler(request) if fault.after else None
        await asyncio.sleep(fault.delay)
        if fault.status == 429:
            return _too_many(0.2, everywhere=True)
        if fault.status:
            return error(fault.status)
        return await handler(request) if response is None else response

    async def _with_limits(self, route, request, handler):
        now = time.perf_counter()
        if not Request(route, 0, now).limited:
            return await handler(request)
        if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            return error(401)
        if len(self._last_second) == _A_SECOND and now < self._last_second[0] + 1:
            return _too_many(self._last_second[0] + 1 - now, everywhere=True)
        self._last_second.append(now)
        for name, (pattern, most, seconds) in _BUCKETS.items():
            if found := re.fullmatch(pattern, route):
                ends, used = self._windows.get((name, found[2]), (0, 0))
                ends, used = (ends, used) if now < ends else (now + seconds, 0)
                if used == most:
                    return _too_many(ends - now, everywhere=False)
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
