"""What can happen to a club's requests on the way: lost answers, delays and a long queue."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from fnmatch import fnmatch
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import simcord
from simcord.backend.errors import BackendError
from simcord.http import router
from simcord.http.client import FakeHTTPClient

from schimmel.delivery.client import echoes
from schimmel.delivery.client.echoes import Echoes
from schimmel.delivery.client.pacer import Pacer, Priority
from schimmel.runtime.clock import ManualClock

_HEAD_START_TURNS = 50  # of the event loop, for a message to get as far as its table
_QUEUE_STEP_SECONDS = 0.5  # at one request a second, so that a step lets at most one through


def requests(club, method, path, since=0):
    """The bot's requests that match, from the `since`th of all its requests on."""
    return [
        request
        for request in club.env.http_requests[since:]
        if fnmatch(request.method, method) and fnmatch(request.path, path)
    ]


@contextmanager
def answer_lost(method, path, containing=""):
    """Discord carries out the first such request, but answers with a 503, and sends no echo."""
    dispatch = router.dispatch
    lost = []

    def losing(backend, its_method, its_path, **rest):
        answer = dispatch(backend, its_method, its_path, **rest)
        matches = its_method == method and fnmatch(its_path, path)
        if matches and containing in str(rest["json"]) and not lost:
            lost.append(answer)
            raise BackendError(503, 0, "Service Unavailable")
        return answer

    with patch.object(router, "dispatch", losing), patch.object(Echoes, "heard"):
        yield
    assert lost, "there was no such request"


@contextmanager
def taking_effect_late(method, path):
    """The first such request gets a 504 at once, and takes effect when the block ends."""
    dispatch = router.dispatch
    put_off = []

    def putting_off(backend, its_method, its_path, **rest):
        if its_method == method and fnmatch(its_path, path) and not put_off:
            put_off.append(partial(dispatch, backend, its_method, its_path, **rest))
            raise BackendError(504, 0, "Gateway Timeout")
        return dispatch(backend, its_method, its_path, **rest)

    with patch.object(router, "dispatch", putting_off):
        yield
    (carry_out,) = put_off
    carry_out()


@contextmanager
def never_answered(method, path):
    """Discord carries out each such request, and only the gateway tells of it."""
    request = FakeHTTPClient.request

    async def timing_out(client, route, **rest):
        answer = await request(client, route, **rest)
        if route.method != method or not fnmatch(route.url, f"*{path}"):
            return answer
        for _ in range(_HEAD_START_TURNS):
            await asyncio.sleep(0)
        raise TimeoutError

    with patch.object(FakeHTTPClient, "request", timing_out):
        yield


@contextmanager
def uploads_failing():
    """Each request with a file is cut off. Yield the names of those files."""
    request = FakeHTTPClient.request
    names = []

    async def cutting_off(client, route, **rest):
        if files := rest.get("files"):
            names.extend(file.filename for file in files)
            raise ConnectionResetError
        return await request(client, route, **rest)

    with patch.object(FakeHTTPClient, "request", cutting_off):
        yield names


@asynccontextmanager
async def held_up(club, method):
    """The first request with this method reaches Discord only when the block ends.

    The club's own methods wait for all of the bot's work, so inside it use a member's.
    """
    request = FakeHTTPClient.request
    held = asyncio.Event()
    released = asyncio.Event()

    async def holding(client, route, **rest):
        if route.method == method and not held.is_set():
            held.set()
            await patiently(club, released.wait)
        return await request(client, route, **rest)

    wait = asyncio.wait

    async def waiting(*given, **how):
        """A write waits for its answer and for its echo, in a task other than the request's."""
        return await patiently(club, partial(wait, *given, **how))

    in_echoes = SimpleNamespace(**vars(asyncio) | {"wait": waiting})
    with (
        patch.object(FakeHTTPClient, "request", holding),
        patch.object(echoes, "asyncio", in_echoes),
    ):
        try:
            yield
        finally:
            released.set()
        await club.wait()
    assert held.is_set(), "there was no such request"


@contextmanager
def overtaking_its_answer(words, action):
    """Once a request with these words has landed, `action` reaches the bot before the answer."""
    request = FakeHTTPClient.request
    actions = [action]

    async def overtaken(client, route, **rest):
        answer = await request(client, route, **rest)
        if words in str(rest.get("json")) and actions:
            actions.pop()()
            for _ in range(_HEAD_START_TURNS):
                await asyncio.sleep(0)
        return answer

    with patch.object(FakeHTTPClient, "request", overtaken):
        yield
    assert not actions, "there was no such request"


class Queue:
    """The real pacer at one request a second, on a clock of its own, with its allowance spent."""

    def __init__(self, club):
        self._club = club
        self._clock = ManualClock(0)
        self._pacer = Pacer(self._clock, limit=1)
        self._pacer.ticket(0, Priority.BOARD, None)
        self._tickets = []
        self._joined = asyncio.Event()
        self._passing_time = []
        self.hurry = self._pacer.hurry

    def ticket(self, guild, priority, gate):
        ticket = self._pacer.ticket(guild, priority, gate)
        if not ticket.granted.done():
            ticket.granted = _Turn(self._club)
        self._tickets.append(ticket)
        self._joined.set()
        return ticket

    async def wait(self, seconds):
        """Move the bot's clock on, and return as soon as that makes a request join the queue."""
        await self._club.env.advance_time(seconds)
        self._joined.clear()
        passing = asyncio.create_task(self._club.bot.clock.advance(seconds))
        passing.add_done_callback(lambda _: self._joined.set())
        self._passing_time.append(passing)
        await self._joined.wait()

    async def let_one_through(self):
        """Return when the work that this sets off has made another request join the queue."""
        waiting = [ticket for ticket in self._tickets if not ticket.granted.done()]
        self._joined.clear()
        while not any(ticket.granted.done() for ticket in waiting):
            await self._clock.advance(_QUEUE_STEP_SECONDS)
        await self._joined.wait()

    async def drain(self):
        while not all(ticket.granted.done() for ticket in self._tickets):
            await self._clock.advance(_QUEUE_STEP_SECONDS)
        await asyncio.gather(*self._passing_time)


@asynccontextmanager
async def queued(club):
    """Rate-limited requests wait until the block ends, and then go in the pacer's order.

    The club's own methods wait for all of the bot's work, so inside it use a member's.
    """
    queue = Queue(club)
    try:
        with patch.multiple(club.bot.pacer, ticket=queue.ticket, hurry=queue.hurry):
            yield queue
    finally:
        await queue.drain()
    await club.wait()


class _Turn(asyncio.Future):
    """A turn in the queue, for which SimCord lets the bot wait."""

    def __init__(self, club):
        super().__init__()
        self._club = club

    def __await__(self):
        return patiently(self._club, self._granted).__await__()

    async def _granted(self):
        done = asyncio.Event()
        self.add_done_callback(lambda _: done.set())
        await done.wait()
        return self.result()


async def patiently(club, wait):
    """SimCord takes an undeclared wait for a hang. It does not watch work that a timer began."""
    try:
        return await club.env.external_wait(wait(), reason="held up by the test")
    except simcord.SetupError:
        return await wait()
