"""What a host can choose for a table, and the clocks that follow from it."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum, auto
from typing import TypeVar

from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.variants import VARIANTS, Auction, Rules

Choice = TypeVar("Choice")

# Stakes are in coins.
MIN_STAKE = 10
DEFAULT_STAKE = 50
MAX_STAKE = 100

MIN_SEATS = 2
MAX_SEATS = 10


class Pace(StrEnum):
    QUICK = auto()
    NORMAL = auto()
    RELAXED = auto()


@dataclass(frozen=True, slots=True)
class Clocks:
    """How long each part of a game may take, in seconds."""

    lobby: float  # until a lobby starts or lapses by itself
    lot: float  # from when a lot shows until the gavel, if nobody bids
    after_bid: float  # a bid leaves at least this long to answer it
    lot_limit: float  # beyond this, a bid leaves only the `last_word`
    turn: float  # for someone who throws by hand
    all_throws: float  # after this the bot throws the rest
    last_word: float = 4  # to answer a bid, however late that came
    gavel: float = 2  # the pause between two lots
    played_turn: float = 1.5  # a turn that the bot throws for someone
    undelivered: float = 300  # if a board has not shown by then, the channel counts as lost
    all_back: float = 4  # until the next game starts, once everyone from the last is seated
    lobby_limit: float = 1200  # nothing keeps a lobby open for longer
    called: float = 600  # a lobby that has called people waits this long for them
    some_back: float = 45  # from when there are two, until it starts without the others
    away: float = 5  # a lot waits this long for someone who has sat out a whole one
    gathering: float = 60  # a tournament table waits this long for its players
    recall: float = 180  # and this long after an outage, when they may have walked away
    straggling: float = 3  # this early in a lot, a typed bid may be meant for the last one


_CLOCKS = {
    Pace.QUICK: Clocks(lobby=180, lot=10, after_bid=5, lot_limit=45, turn=6, all_throws=600),
    Pace.NORMAL: Clocks(lobby=180, lot=20, after_bid=10, lot_limit=90, turn=12, all_throws=600),
    Pace.RELAXED: Clocks(
        lobby=540, lot=60, after_bid=30, lot_limit=270, turn=36, all_throws=1800, away=15
    ),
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
    """Fill the gaps in the options given: from the server's usual table, then from the rules.

    Refused if the stake or the ante is out of range.
    """
    stake = _first_chosen(given.stake, usual.stake, default=DEFAULT_STAKE)
    if not MIN_STAKE <= stake <= MAX_STAKE:
        return refuse(Why.BAD_STAKE, least=MIN_STAKE, most=MAX_STAKE)
    rules = _first_chosen(given.rules, usual.rules, default=Rules.CLASSIC)
    variant = VARIANTS[rules]

    # An ante that was not asked for is cut down to fit the stake. One that was is refused.
    highest_ante = stake // 2
    usual_ante = _first_chosen(usual.ante, default=variant.ante(stake))
    ante = _first_chosen(given.ante, default=min(usual_ante, highest_ante))
    if not 0 <= ante <= highest_ante:
        return refuse(Why.BAD_ANTE, most=highest_ante)

    return Options(
        stake=stake,
        rules=rules,
        auction=_first_chosen(given.auction, usual.auction, default=variant.auction),
        ante=ante,
        friendly=_first_chosen(given.friendly, usual.friendly, default=False),
        pace=_first_chosen(given.pace, usual.pace, default=Pace.NORMAL),
    )


def changed(options: Options, given: PartialOptions) -> Options | Refusal:
    """Change what is given and keep the rest. Other rules bring their own auction and ante."""
    kept = PartialOptions(**asdict(options))
    if given.rules is not None and given.rules != options.rules:
        kept = replace(kept, auction=None, ante=None)
    return choose(given, usual=kept)


def _first_chosen(*choices: Choice | None, default: Choice) -> Choice:
    for choice in choices:
        if choice is not None:
            return choice
    return default
