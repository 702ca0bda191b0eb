"""`schimmel run`."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress
from importlib.util import find_spec

import discord

from schimmel.app import SchimmelBot, Setup
from schimmel.cli import application
from schimmel.cli.config import Config
from schimmel.errors import OperatorError
from schimmel.shards import Shards
from schimmel.store import backups
from schimmel.store.database import Database
from schimmel_cogs import make_cogs

log = logging.getLogger("schimmel")

_SPARE_SESSIONS, _GOODBYE = 50, 1


def run(config: Config) -> int:
    token = config.checked_token()
    if config.metrics_port and not find_spec("prometheus_client"):
        raise OperatorError(
            "SCHIMMEL_METRICS_PORT needs a package: `pip install prometheus-client`."
        )
    _start_logging(config.log_level, token)
    # Each answer leaves cycles behind, and by default Python would stop for them every few answers.
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
    # A thread that draws or scans may hold Python's lock this long, whenever the loop needs it.
    sys.setswitchinterval(0.001)
    asyncio.run(_until_stopped(config, token))
    return 0


async def _until_stopped(config: Config, token: str) -> None:
    serving = asyncio.current_task()

    def stop() -> None:
        if serving and not serving.cancelling():  # a second signal must not cut the goodbye short
            serving.cancel()

    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await _serve(config, token)
    log.info("Stopped. Games go on at the next start.")


async def _serve(config: Config, token: str) -> None:
    new = not config.database.exists()
    async with Database(config.database) as database:
        log.info("Database: %s%s", config.database, ", newly created" * new)
        if new and (copies := backups.beside(config.database)):
            log.warning(
                "The database is new, but there are backups beside it. To go on from the last, "
                "stop the bot and run `schimmel restore %s`.",
                copies[-1],
            )
        async with application.logged_in(token) as client:
            reads_chat = application.reads_chat(client)
            log.info("Invite link: %s", application.invite_link(client))
            shards = await _shards(client, config.shards)

        def setup(reads_chat: bool) -> Setup:
            return Setup(database, reads_chat, shards, config.backups, config.requests_a_second)

        if reads_chat:
            with suppress(discord.PrivilegedIntentsRequired):
                await _connect(setup(reads_chat=True), config, token)
                return
        log.warning(
            "The bot may not read chat, so bids need buttons, /bid or a mention. %s",
            application.SWITCH_ON_INTENT,
        )
        await _connect(setup(reads_chat=False), config, token)


async def _connect(setup: Setup, config: Config, token: str) -> None:
    async with AsyncExitStack() as stack:
        if config.metrics_port:
            from schimmel.cli.metrics import Metrics

            metrics = Metrics()
            bot = SchimmelBot(metrics.watching(setup), make_cogs)
            await stack.enter_async_context(
                metrics.serving(bot, config.metrics_host, config.metrics_port)
            )
        else:
            bot = SchimmelBot(setup, make_cogs)
        stack.push_async_callback(_stop, bot)
        with application.plain_errors():
            await bot.start(token)


async def _stop(bot: SchimmelBot) -> None:
    """Stop listening, let the answers under way go out, and only then close their connection."""
    await bot.stop_work()
    hanging_up = {asyncio.create_task(shard.disconnect()) for shard in bot.shards.values()}
    await _wind_up(hanging_up)
    await _wind_up(asyncio.all_tasks() - {asyncio.current_task()})
    await _wind_up({asyncio.create_task(bot.close())})


async def _wind_up(tasks: set[asyncio.Task[None]]) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), _GOODBYE)


async def _shards(client: discord.Client, chosen: Shards | None) -> Shards:
    try:
        count, remaining, seconds = await application.gateway_limits(client)
    except discord.NotFound:
        return chosen or Shards()
    shards = chosen or Shards(count, range(count))
    # Discord resets the token of a bot that uses up its sessions, as a crash loop would.
    if remaining < _SPARE_SESSIONS + len(shards.mine):
        log.error("The bot has started too often today. Waiting %d minutes.", seconds / 60)
        await asyncio.sleep(seconds)
    return shards


def _start_logging(level: str, token: str) -> None:
    class WithoutToken(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return super().format(record).replace(token, "[token]")

    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(WithoutToken("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # The libraries stay at WARNING: below it, discord.py logs chat and interaction tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(level)
    logging.getLogger("schimmel_cogs").setLevel(level)
