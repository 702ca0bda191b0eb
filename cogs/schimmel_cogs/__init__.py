"""Schimmel's Discord commands. Private: see the `schimmel` package."""

from schimmel.app import SchimmelBot
from schimmel_cogs.bids import Bids
from schimmel_cogs.cog import Cog
from schimmel_cogs.dispatch import Dispatch
from schimmel_cogs.gateway import Gateway
from schimmel_cogs.guests import Guests
from schimmel_cogs.guide import Guide
from schimmel_cogs.history import History
from schimmel_cogs.organiser import Organiser
from schimmel_cogs.play import Play
from schimmel_cogs.privacy import Privacy
from schimmel_cogs.settings import Configure
from schimmel_cogs.wallet import Wallet


def make_cogs(bot: SchimmelBot) -> list[Cog]:
    settings, database, clock, telemetry = (
        bot.settings,
        bot.database,
        bot.clock,
        bot.setup.telemetry,
    )
    hall, boards, calendar = bot.hall, bot.boards, bot.calendar
    return [
        Dispatch(settings, bot, hall, telemetry),
        Play(settings, hall, boards, database, calendar),
        Bids(settings, hall, boards, telemetry, bot.repeats),
        Wallet(settings, database, hall, clock),
        Guide(settings, hall, boards),
        History(settings, database),
        Configure(settings, boards),
        Organiser(settings, calendar, clock, hall),
        Guests(settings, calendar, database),
        Privacy(settings, database, calendar, clock),
        Gateway(settings, bot, hall, boards, calendar, database, clock),
    ]
