"""The optional port, with /health and Prometheus's /metrics."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from http import HTTPStatus

import aiohttp
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from schimmel.app import SchimmelBot, Setup
from schimmel.runtime.errors import OperatorError
from schimmel.runtime.telemetry import Telemetry

_SHUTDOWN_SECONDS = 0.5  # a slow reader must not hold up the bot's stop


class Metrics(Telemetry):
    def __init__(self) -> None:
        registry = CollectorRegistry()
        self._registry = registry
        ProcessCollector(registry=registry)
        self._answer_seconds = Histogram(
            "schimmel_answer_seconds",
            "Time to handle a command or click",
            ["what"],
            registry=registry,
        )
        self._errors = Counter("schimmel_errors", "Unexpected exceptions", registry=registry)
        self._lost_answers = Counter(
            "schimmel_lost_answers", "Answers not taken", registry=registry
        )
        self._rate_limits = Counter("schimmel_rate_limits", "Answers of 429", registry=registry)
        self._requests = Counter(
            "schimmel_discord_requests", "Requests to Discord", ["status"], registry=registry
        )

    def answered(self, what: str, seconds: float) -> None:
        self._answer_seconds.labels(what).observe(seconds)

    def failed(self) -> None:
        self._errors.inc()

    def answer_lost(self) -> None:
        self._lost_answers.inc()

    def watching(self, setup: Setup) -> Setup:
        """Return the setup of a bot that reports its answers and its requests here."""
        setup.trace.on_request_end.append(self._count_request)
        return replace(setup, telemetry=self)

    @asynccontextmanager
    async def serving(self, bot: SchimmelBot, host: str, port: int) -> AsyncIterator[None]:
        """Answer on the port during the block. Raises OperatorError if it cannot be opened."""
        self._add_gauges(bot)

        async def health(request: web.Request) -> web.Response:
            return _health(bot)

        app = web.Application()
        app.router.add_get("/health", health)
        app.router.add_get("/metrics", make_aiohttp_handler(self._registry))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
        await runner.setup()
        try:
            await _listen(runner, host, port)
            yield
        finally:
            await runner.cleanup()

    async def _count_request(
        self, session: object, context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        status = ended.response.status
        self._requests.labels(status).inc()
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            self._rate_limits.inc()

    def _add_gauges(self, bot: SchimmelBot) -> None:
        def add(name: str, about: str, read: Callable[[], float]) -> None:
            gauge = Gauge(f"schimmel_{name}", about, registry=self._registry)
            gauge.set_function(read)

        add("live_tables", "Tables in a lobby or in play", lambda: len(bot.hall))
        add("live_events", "Events planned or in play", lambda: len(bot.live_events.runners()))
        add("online_shards", "Shards connected", lambda: bot.outages.online_shards)
        add("crowded", "1 near the request limit", lambda: 1 if bot.pacer.crowded else 0)


def _health(bot: SchimmelBot) -> web.Response:
    checks = {"discord": bot.connected(), "database": not bot.database.failing}
    if all(checks.values()):
        return web.json_response(checks)
    return web.json_response(checks, status=HTTPStatus.SERVICE_UNAVAILABLE)


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise OperatorError(
            f"Cannot listen on {host}:{port} ({error.strerror}). "
            "Change SCHIMMEL_METRICS_PORT or SCHIMMEL_METRICS_HOST."
        ) from None
