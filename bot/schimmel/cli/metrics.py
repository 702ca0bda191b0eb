"""The optional port, with /health and Prometheus's /metrics."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from schimmel.app import SchimmelBot, Setup
from schimmel.errors import OperatorError
from schimmel.telemetry import Telemetry


class Metrics(Telemetry):
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._answers = Histogram(
            "schimmel_answer_seconds",
            "Time to handle a command or click",
            ["what"],
            registry=registry,
        )
        self._errors = Counter("schimmel_errors", "Unexpected exceptions", registry=registry)
        self._lost = Counter("schimmel_lost_answers", "Answers not taken", registry=registry)
        self._limited = Counter("schimmel_rate_limits", "Answers of 429", registry=registry)
        self._requests = Counter(
            "schimmel_discord_requests", "Requests to Discord", ["status"], registry=registry
        )

    def answered(self, what: str, seconds: float) -> None:
        self._answers.labels(what).observe(seconds)

    def failed(self) -> None:
        self._errors.inc()

    def answer_lost(self) -> None:
        self._lost.inc()

    def watching(self, setup: Setup) -> Setup:
        async def count(
            session: object, context: object, ended: aiohttp.TraceRequestEndParams
        ) -> None:
            self._requests.labels(ended.response.status).inc()
            self._limited.inc(ended.response.status == 429)

        setup.trace.on_request_end.append(count)
        return replace(setup, telemetry=self)

    @asynccontextmanager
    async def serving(self, bot: SchimmelBot, host: str, port: int) -> AsyncIterator[None]:
        for name, about, read in (
            ("live_tables", "Tables in a lobby or in play", lambda: len(bot.hall)),
            ("live_events", "Events planned or in play", lambda: len(bot.calendar.runners())),
            ("online_shards", "Shards connected", lambda: bot.outages.online_shards),
            ("crowded", "1 while decoration gives way", lambda: bot.pacer.crowded),
        ):
            Gauge(f"schimmel_{name}", about, registry=self._registry).set_function(read)

        async def health(request: web.Request) -> web.Response:
            checks = {"discord": bot.connected(), "database": not bot.database.failing}
            return web.json_response(checks, status=200 if all(checks.values()) else 503)

        app = web.Application()
        app.router.add_get("/health", health)
        app.router.add_get("/metrics", make_aiohttp_handler(self._registry))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise OperatorError(
                    f"Cannot listen on {host}:{port} ({error.strerror}). "
                    "Change SCHIMMEL_METRICS_PORT or SCHIMMEL_METRICS_HOST."
                ) from None
            yield
        finally:
            await runner.cleanup()
