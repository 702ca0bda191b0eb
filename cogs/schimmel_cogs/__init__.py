"""Schimmel's Discord commands. Private: see the `schimmel` package."""

from schimmel_cogs.bids import Bids
from schimmel_cogs.dispatch import Dispatch
from schimmel_cogs.entrants import Entrants
from schimmel_cogs.guide import Guide
from schimmel_cogs.organiser import Organiser
from schimmel_cogs.play import Play
from schimmel_cogs.privacy import Privacy
from schimmel_cogs.records import Records
from schimmel_cogs.settings import ServerSettings
from schimmel_cogs.wallet import Wallet
from schimmel_cogs.watch import Watch

COGS = (
    Dispatch,
    Play,
    Bids,
    Wallet,
    Guide,
    Records,
    ServerSettings,
    Organiser,
    Entrants,
    Privacy,
    Watch,
)
