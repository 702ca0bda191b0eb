"""Schimmel's Discord commands. Private: see the `schimmel` package."""

from schimmel.app import SchimmelBot
from schimmel_cogs.account.history import History
from schimmel_cogs.account.privacy import Privacy
from schimmel_cogs.account.wallet import Wallet
from schimmel_cogs.dispatch import Dispatch
from schimmel_cogs.events.guests import Guests
from schimmel_cogs.events.organiser import Organiser
from schimmel_cogs.gateway import Gateway
from schimmel_cogs.settings import Configure
from schimmel_cogs.shared.cog import Cog
from schimmel_cogs.shared.cooldown import Cooldown
from schimmel_cogs.shared.delegates import Delegates
from schimmel_cogs.shared.nicknames import Nicknames
from schimmel_cogs.table.call_me import CallMe
from schimmel_cogs.table.chat import Chat
from schimmel_cogs.table.guide import Guide
from schimmel_cogs.table.hints import Hints
from schimmel_cogs.table.lobby import Lobby
from schimmel_cogs.table.more import More
from schimmel_cogs.table.play import Play

__version__ = "3.0.0"

_MINUTE_SECONDS = 60


def make_cogs(bot: SchimmelBot) -> list[Cog]:
    """Make one of each cog, and hand it the parts of the bot that it uses."""
    settings = bot.settings
    database = bot.database
    clock = bot.clock
    telemetry = bot.setup.telemetry
    hall = bot.hall
    boards = bot.boards
    live_events = bot.live_events
    # One allowance for all that scans the database, whichever cog is asked.
    costly = Cooldown(clock, times=10, seconds=_MINUTE_SECONDS)
    public_rankings = Cooldown(clock, times=2, seconds=_MINUTE_SECONDS)
    parties = Cooldown(clock, times=3, seconds=600)
    nicknames = Nicknames(database, hall, live_events)
    return [
        Dispatch(settings, bot, hall, telemetry, nicknames, Delegates(clock)),
        Lobby(settings, hall, boards, database, live_events, clock),
        More(settings, hall, boards),
        CallMe(settings, database),
        Play(settings, hall, boards),
        Chat(settings, hall, boards, telemetry, bot.repeats, nicknames),
        Hints(settings, hall, bot.channels, database, clock),
        Wallet(settings, database, hall, clock),
        Guide(settings, hall, boards, live_events),
        History(
            settings,
            database,
            public_rankings=public_rankings,
            costly=costly,
            nicknames=nicknames,
            clock=clock,
            pictures=bot.pictures,
        ),
        Configure(settings, boards, live_events),
        Organiser(settings, live_events, clock, database),
        Guests(settings, live_events, clock, database, bot.scoreboards, parties, bot.call_list),
        Privacy(settings, database, bot.eraser, costly),
        Gateway(settings, bot, bot.outages, hall, boards, bot.channels, live_events, database),
    ]
