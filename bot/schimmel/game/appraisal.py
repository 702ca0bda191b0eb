"""What lots and cards are worth in a given game, from what every player can see.

A card's worth is its takings: the coins that it brings its holder in the throws, less those that it
makes them pay.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from statistics import fmean

from schimmel.game import sampling
from schimmel.game.options import MIN_SEATS
from schimmel.game.pieces import LOTS, Card
from schimmel.game.rulings import Position
from schimmel.game.state import Game, Phase
from schimmel.game.variants import Auction, Rules

# Enough that the Inn's figure is off by about a coin.
_SAMPLE_GAMES = 500
# Dearer lots make a bigger pot, which makes lots dearer; but by less each time.
_POT_ESTIMATE_STEPS = 15
_FIRST_GUESS_COINS = 5  # for each lot
# Games are sampled only at these pots, so that all tables of one kind share the work.
_SAMPLED_POTS = (1, 5, 10, 20, 35, 60, 100, 200, 400, 1000)
# Face up, the share that each card fetches of what those before it have left of the pot.
_FACE_UP_SHARES = {
    Card.INN: 0.7,
    Card.HORSE: 0.8,
    Card.HAMMER: 0.45,
    Card.BELL: 0.85,
    Card.HAMMER_AND_BELL: 1,
}


@dataclass(frozen=True, slots=True)
class _Kind:
    """What the worth of the cards depends on before the throws, besides the pot."""

    rules: Rules
    auction: Auction
    seats: int
    stake: int
    ante: int

    @property
    def largest_pot(self) -> int:
        """No more players can spend all that they have than there are lots."""
        return self.ante * self.seats + min(self.seats, LOTS) * (self.stake - self.ante)


def likely_pot(game: Game) -> int:
    """Estimate the pot after the auction, if each unsold lot fetches an average card's worth."""
    kind = _kind_of(game)
    certain = kind.ante * kind.seats if game.phase is Phase.LOBBY else game.pot
    return _likely_pot(kind, certain, LOTS - len(game.sales), _may_be_unsold(game))


def card_worth(game: Game) -> dict[Card, float]:
    """Return the coins that each card can be expected to bring in from here on."""
    if game.phase is Phase.THROWING:
        starts = [(game.position, game.turn)] * _SAMPLE_GAMES
        return sampling.expected_takings(starts, seed=game.id)
    return _worth_at(_kind_of(game), likely_pot(game))


def worth_with_pot(game: Game, pot: int) -> dict[Card, float]:
    """Return what each card is worth at a table like this one, before the first throw."""
    return _worth_at(_kind_of(game), pot)


def lot_worth(game: Game) -> float:
    """Return the worth of the card on sale if it shows, or else the average of those it may be."""
    worth = card_worth(game)
    card = game.card_of(len(game.sales))
    if card is None:
        return fmean(worth[one] for one in _may_be_unsold(game))
    return worth[card]


def expected_gain(game: Game, seat: int) -> float:
    """Return what a seat can expect from the throws that remain."""
    gains = sampling.expected_gains(game.position, game.turn, games=_SAMPLE_GAMES, seed=game.id)
    return gains[seat]


def _kind_of(game: Game) -> _Kind:
    options = game.options
    seats = max(MIN_SEATS, len(game.players))  # a host who is still alone will have a rival
    return _Kind(options.rules, options.auction, seats, options.stake, options.ante)


def _may_be_unsold(game: Game) -> tuple[Card, ...]:
    """In a blind auction that is all five."""
    known_sold = game.cards[: len(game.sales)]
    return tuple(card for card in Card if card not in known_sold)


@lru_cache(maxsize=1024)
def _likely_pot(kind: _Kind, certain: int, lots: int, cards: tuple[Card, ...]) -> int:
    if lots == 0:
        return max(1, certain)
    pot = min(kind.largest_pot, certain + lots * _FIRST_GUESS_COINS)
    for _ in range(_POT_ESTIMATE_STEPS):
        worth = _worth_at(kind, pot)
        prices = [worth[card] for card in cards]
        if kind.auction is Auction.BLIND:
            prices = [fmean(prices)]
        price = fmean(min(max(0, one), kind.stake - kind.ante) for one in prices)
        pot = max(1, min(kind.largest_pot, certain + round(lots * price)))
    return pot


@lru_cache(maxsize=1024)
def _worth_at(kind: _Kind, pot: int) -> dict[Card, float]:
    """Return the worth at any pot, on the line between the two nearest that are sampled."""
    least = max(1, kind.ante * kind.seats)
    below = max(least, max(one for one in _SAMPLED_POTS if one <= pot))
    above = min(kind.largest_pot, min(one for one in _SAMPLED_POTS if one >= pot))
    low = _sampled_worth(kind, below)
    if above <= below:
        return low
    high = _sampled_worth(kind, above)
    share = (pot - below) / (above - below)
    return {card: low[card] + share * (high[card] - low[card]) for card in Card}


@lru_cache(maxsize=1024)
def _sampled_worth(kind: _Kind, pot: int) -> dict[Card, float]:
    return sampling.expected_takings(_auctions(kind, pot), seed="throws")


def _auctions(kind: _Kind, pot: int) -> Iterator[tuple[Position, int]]:
    """Yield ways in which an auction may end with this pot: anyone who can pay may buy any card."""
    rng = Random("auctions")
    prices = _prices(kind, max(0, pot - kind.ante * kind.seats))
    for _ in range(_SAMPLE_GAMES):
        purses = [kind.stake - kind.ante] * kind.seats
        holders = {}
        for card, price in prices.items():
            within_reach = min(price, max(purses))
            buyer = rng.choice([seat for seat, purse in enumerate(purses) if purse >= within_reach])
            purses[buyer] -= within_reach
            holders[card] = buyer
        paid = kind.stake * kind.seats - sum(purses)
        yield Position(kind.rules, holders, tuple(purses), max(1, paid)), holders[Card.HORSE]


def _prices(kind: _Kind, total: int) -> dict[Card, int]:
    """Share out what the five lots fetch. Face down, all cost the same."""
    prices: dict[Card, int] = {}
    for done, (card, share) in enumerate(_FACE_UP_SHARES.items()):
        if kind.auction is Auction.BLIND:
            share = 1 / (LOTS - done)
        left = total - sum(prices.values())
        prices[card] = min(round(left * share), kind.stake - kind.ante)
    return prices
