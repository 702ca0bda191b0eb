"""What a host can choose for a table, and the clocks that follow from it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game.refusal import Refusal, Why, refuse

MIN_STAKE, DEFAULT_STAKE, MAX_STAKE = 10, 50, 100
MIN_SEATS, MAX_SEATS = 2, 10


class Rules(StrEnum):
    CLASSIC = auto()
    VICTORIAN = auto()


class Auction(StrEnum):
    BLIND = auto()
    OPEN = auto()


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
    missed_turn: float
    all_throws: float
    gavel: float = 2
    played_turn: float = 1.5
    undelivered: float = 600


_CLOCKS = {
    Pace.QUICK: Clocks(180, 10, 5, 45, 6, 1.5, 600),
    Pace.NORMAL: Clocks(180, 20, 10, 90, 12, 3, 600),
    Pace.RELAXED: Clocks(540, 60, 30, 270, 36, 9, 1800),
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


@dataclass(frozen=True, slots=True)
class Wishes:
    """Options as someone gave them: None where they left the choice open."""

    stake: int | None = None
    rules: Rules | None = None
    auction: Auction | None = None
    ante: int | None = None
    friendly: bool | None = None
    pace: Pace | None = None


def choose(wishes: Wishes, usual: Wishes) -> Options | Refusal:
    """Fill the gaps in a host's wishes: from the server's usual table, then from the rules."""
    stake = _first(wishes.stake, _first(usual.stake, DEFAULT_STAKE))
    if not MIN_STAKE <= stake <= MAX_STAKE:
        return refuse(Why.BAD_STAKE, least=MIN_STAKE, most=MAX_STAKE)
    rules = wishes.rules or usual.rules or Rules.CLASSIC
    victorian = rules is Rules.VICTORIAN
    usual_ante = _first(usual.ante, min(12, stake // 4) if victorian else 0)
    ante = _first(wishes.ante, min(usual_ante, stake // 2))
    if not 0 <= ante <= stake // 2:
        return refuse(Why.BAD_ANTE, most=stake // 2)
    return Options(
        stake=stake,
        rules=rules,
        auction=wishes.auction or usual.auction or (Auction.OPEN if victorian else Auction.BLIND),
        ante=ante,
        friendly=bool(usual.friendly if wishes.friendly is None else wishes.friendly),
        pace=wishes.pace or usual.pace or Pace.NORMAL,
    )


def _first(wish: int | None, otherwise: int) -> int:
    return otherwise if wish is None else wish
