"""What a host can choose for a table, and the clocks that follow from it."""

from dataclasses import astuple, dataclass, replace
from enum import StrEnum, auto

from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.variants import VARIANTS, Auction, Rules

MIN_STAKE, DEFAULT_STAKE, MAX_STAKE = 10, 50, 100
MIN_SEATS, MAX_SEATS = 2, 10


class Pace(StrEnum):
    QUICK = auto()
    NORMAL = auto()
    RELAXED = auto()


@dataclass(frozen=True, slots=True)
class Clocks:
    """Seconds."""

    lobby: float
    lot: float
    after_bid: float
    lot_limit: float
    turn: float
    all_throws: float
    gavel: float = 2
    played_turn: float = 1.5
    undelivered: float = 600
    all_back: float = 4
    gathering: float = 60
    straggling: float = 3


_CLOCKS = {
    Pace.QUICK: Clocks(180, 10, 5, 45, 6, 600),
    Pace.NORMAL: Clocks(180, 20, 10, 90, 12, 600),
    Pace.RELAXED: Clocks(540, 60, 30, 270, 36, 1800),
}


@dataclass(frozen=True, slots=True)
class Options:
    stake: int = DEFAULT_STAKE
    rules: Rules = Rules.CLASSIC
    auction: Auction = Auction.BLIND
    ante: int = 0
    friendly: bool = False
    pace: Pace = Pace.NORMAL

    @property
    def clocks(self) -> Clocks:
        return _CLOCKS[self.pace]

    @property
    def at_risk(self) -> int:
        """What a seat takes from a wallet."""
        return 0 if self.friendly else self.stake


@dataclass(frozen=True, slots=True)
class PartialOptions:
    """Options as someone gave them: None where they left the choice open."""

    stake: int | None = None
    rules: Rules | None = None
    auction: Auction | None = None
    ante: int | None = None
    friendly: bool | None = None
    pace: Pace | None = None


def choose(given: PartialOptions, usual: PartialOptions) -> Options | Refusal:
    """Fill the gaps in the options given: from the server's usual table, then from the rules."""
    stake = _first(given.stake, _first(usual.stake, DEFAULT_STAKE))
    if not MIN_STAKE <= stake <= MAX_STAKE:
        return refuse(Why.BAD_STAKE, least=MIN_STAKE, most=MAX_STAKE)
    rules = given.rules or usual.rules or Rules.CLASSIC
    variant = VARIANTS[rules]
    usual_ante = _first(usual.ante, variant.ante(stake))
    ante = _first(given.ante, min(usual_ante, stake // 2))
    if not 0 <= ante <= stake // 2:
        return refuse(Why.BAD_ANTE, most=stake // 2)
    return Options(
        stake=stake,
        rules=rules,
        auction=given.auction or usual.auction or variant.auction,
        ante=ante,
        friendly=bool(usual.friendly if given.friendly is None else given.friendly),
        pace=given.pace or usual.pace or Pace.NORMAL,
    )


def changed(options: Options, given: PartialOptions) -> Options | Refusal:
    """Keep what is not given, except that other rules bring their own defaults."""
    kept = PartialOptions(*astuple(options))
    same_rules = given.rules in (None, options.rules)
    return choose(given, kept if same_rules else replace(kept, auction=None, ante=None))


def _first(wish: int | None, otherwise: int) -> int:
    return otherwise if wish is None else wish
