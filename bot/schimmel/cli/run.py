"""`schimmel run`: starts the bot, and stops it in good order on a signal."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress
from importlib.util import find_spec

import discord

from schimmel import __version__
from schimmel.app import SchimmelBot, Setup
from schimmel.cli import application, env_file, exit_status
from schimmel.cli.config import Config, folder
from schimmel.delivery import invitation
from schimmel.runtime import remedies
from schimmel.runtime.errors import OperatorError
from schimmel.runtime.shards import Shards
from schimmel.store.claim import claim
from schimmel.store.database import Database
from schimmel.upkeep import fitness
from schimmel_cogs import make_cogs

log = logging.getLogger("schimmel")

# Discord resets the token of a bot that uses up a day's sessions, as a crash loop would.
_SPARE_SESSIONS = 50
_STOP_STEP_SECONDS = 1  # how long each step of stopping may take
# Each answer leaves cycles behind, and by default Python would stop for them every few answers.
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_COLLECTIONS_BETWEEN_DEEPER_ONES = 10  # Python's default
# A thread that draws or scans may hold Python's lock this long, whenever the loop needs it.
_THREAD_SWITCH_SECONDS = 0.001


def run(config: Config) -> int:
    """Run the bot until a signal stops it. Raises OperatorError if it cannot start or go on."""
    token = config.checked_token()
    if config.metrics_port and not find_spec("prometheus_client"):
        install = remedies.pip_install("prometheus-client")
        raise OperatorError(f"SCHIMMEL_METRICS_PORT needs a package: {install}.")
    _start_logging(level=config.log_level, token=token)
    env_file.make_private(folder() / ".env")
    _tune_python()
    asyncio.run(_serve_until_stopped(config, token))
    return exit_status.OK


def _tune_python() -> None:
    gc.freeze()  # what is loaded by now stays for good, so no collection need look at it
    gc.set_threshold(
        _NEW_OBJECTS_BETWEEN_COLLECTIONS,
        _COLLECTIONS_BETWEEN_DEEPER_ONES,
        _COLLECTIONS_BETWEEN_DEEPER_ONES,
    )
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


async def _serve_until_stopped(config: Config, token: str) -> None:
    serving = asyncio.current_task()
    assert serving is not None

    def stop() -> None:
        if not serving.cancelling():  # a second signal must not cut the stopping short
            serving.cancel()

    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop)
    with suppress(asyncio.CancelledError):
        await _serve(config, token)
    log.info("Stopped. Games go on at the next start.")


async def _serve(config: Config, token: str) -> None:
    log.info("Schimmel %s", __version__)
    with claim(config.database):  # so that a second bot is told of the first, and reads nothing
        fitness.require_fit_to_run(config.database)
    database_is_new = not config.database.exists()
    async with Database(config.database) as database:
        log.info("Database: %s%s", config.database, ", newly created" if database_is_new else "")
        while True:
            try:
                return await _log_in_and_serve(database, config, token)
            except application.AddressBlocked as blocked:
                # To exit would bring a restart, and each request can make the block longer.
                log.error("%s The bot waits, and sends nothing until then.", blocked)
                await asyncio.sleep(blocked.wait_seconds)


async def _log_in_and_serve(database: Database, config: Config, token: str) -> None:
    async with application.logged_in(token) as client:
        reads_chat = application.reads_chat(client)
        log.info("Invite link: %s", invitation.link(client))
        shards = await _wait_for_shards(client, config.shards)

    def new_setup(*, reads_chat: bool) -> Setup:
        return Setup(
            database,
            reads_chat=reads_chat,
            shards=shards,
            daily_copies=config.backups,
            requests_a_second=config.requests_a_second,
        )

    if reads_chat:
        # The gateway may refuse the intent all the same. Then the bot goes on without it.
        with suppress(discord.PrivilegedIntentsRequired):
            await _connect(new_setup(reads_chat=True), config, token)
            return
    log.warning(
        "The bot may not read chat, so bids need buttons, /bid or a mention. %s",
        application.SWITCH_ON_INTENT,
    )
    await _connect(new_setup(reads_chat=False), config, token)


async def _connect(setup: Setup, config: Config, token: str) -> None:
    """Make a bot and keep it connected, with its metrics port if one is set."""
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
    await _finish_or_cancel(hanging_up)
    under_way = asyncio.all_tasks() - {asyncio.current_task()}
    await _finish_or_cancel(under_way)
    closing = asyncio.create_task(bot.close())
    await _finish_or_cancel({closing})


async def _finish_or_cancel(tasks: set[asyncio.Task[None]]) -> None:
    """Wait a moment for the tasks, and cancel those that are left. Their errors are dropped."""
    all_done = asyncio.gather(*tasks, return_exceptions=True)
    with suppress(TimeoutError):
        await asyncio.wait_for(all_done, _STOP_STEP_SECONDS)


async def _wait_for_shards(client: discord.Client, chosen: Shards | None) -> Shards:
    """Return the chosen shards, or else those that Discord advises, once they may connect."""
    try:
        limits = await application.gateway_limits(client)
    except discord.NotFound:
        return chosen or Shards()
    shards = chosen or Shards(limits.advised_shards, range(limits.advised_shards))
    if limits.sessions_left < _SPARE_SESSIONS + len(shards.mine):
        minutes = limits.seconds_until_reset / 60
        log.error("The bot has started too often today. Waiting %d minutes.", minutes)
        await asyncio.sleep(limits.seconds_until_reset)
    return shards


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def _start_logging(*, level: str, token: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_WithoutToken(token))
    # The libraries stay at WARNING: below it, discord.py logs chat and interaction tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(level)
    logging.getLogger("schimmel_cogs").setLevel(level)
