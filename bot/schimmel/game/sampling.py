"""What the throws bring when purses can run short, found by playing them out many times.

`odds` is exact, but only for players who can always pay. Here nobody pays more than they have. It
makes the same payments as `payments.settle`, which is far too slow for thousands of throws.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from random import Random

from schimmel.game.payments import cards_behind, ruling
from schimmel.game.pieces import FACES, Card, Throw
from schimmel.game.rulings import Position

_THROWS = [Throw(bits) for bits in range(2 ** len(FACES))]
_CUMULATIVE_CHANCES = list(accumulate(throw.chance for throw in _THROWS))
_THROWS_A_DRAW = 40  # about a game's
_TAKERS = (*Card, None)

# A throw's sum, the card that its symbols call on, and the throw itself.
QuickThrow = tuple[int, Card | None, Throw]
# Who pays whom how much, the card that makes them pay, and the card that gets paid.
_Due = tuple[int, int, int, Card | None, Card | None]


@dataclass(frozen=True, slots=True)
class Outcome:
    purses: list[int]
    takings: dict[Card | None, int]  # under None, what no card had a part in


def quick(throw: Throw) -> QuickThrow:
    return throw.sum, throw.card, throw


def random_throws(rng: Random) -> Iterator[QuickThrow]:
    """Yield throws of fair dice, for ever."""
    while True:
        yield from rng.choices(_all_quick(), cum_weights=_CUMULATIVE_CHANCES, k=_THROWS_A_DRAW)


def play_out(position: Position, turn: int, throws: Iterable[QuickThrow]) -> Outcome:
    """Make these throws, starting with the seat `turn`, until the pot is empty."""
    holders = position.holders
    horse = holders[Card.HORSE]
    inn = holders[Card.INN]
    purses = list(position.purses)
    seats = len(purses)
    pot = position.pot
    inn_open = position.inn_open
    takings: dict[Card | None, int] = dict.fromkeys(_TAKERS, 0)
    for total, card, throw in throws:
        actor = turn if card is None else holders[card]
        dues: Iterable[_Due] = ()
        if total == 0:
            dues = _fines(position.rules, seats, actor, horse, inn, throw.bits, inn_open)
        elif total > pot:
            inn_open = True
            dues = [(actor, inn, total - pot, card, Card.INN)]
        else:
            pot -= total
            purses[actor] += total
            takings[card] += total
            if pot == 0:
                break
        for payer, payee, amount, paying_card, paid_card in dues:
            if payer != payee:
                paid = min(amount, purses[payer])
                purses[payer] -= paid
                purses[payee] += paid
                takings[paying_card] -= paid
                takings[paid_card] += paid
        turn = (turn + 1) % seats
    return Outcome(purses, takings)


def expected_gains(position: Position, turn: int, *, games: int, seed: str) -> list[float]:
    """Return what each seat gains from the throws that remain, on average over so many games."""
    throws = random_throws(Random(seed))
    endings = [play_out(position, turn, throws).purses for _ in range(games)]
    totals = map(sum, zip(*endings, strict=True))
    return [total / games - now for total, now in zip(totals, position.purses, strict=True)]


def expected_takings(starts: Iterable[tuple[Position, int]], *, seed: str) -> dict[Card, float]:
    """Return what each card brings, on average over a game from each (position, turn)."""
    throws = random_throws(Random(seed))
    games = [play_out(position, turn, throws).takings for position, turn in starts]
    return {card: sum(takings[card] for takings in games) / len(games) for card in Card}


@cache
def _all_quick() -> list[QuickThrow]:
    return [quick(throw) for throw in _THROWS]


@lru_cache(maxsize=4096)
def _fines(
    rules: str, seats: int, actor: int, horse: int, inn: int, bits: int, inn_open: bool
) -> list[_Due]:
    """Return what is due for a throw with no number. That is where the rule books differ.

    Only three seats bear on it: the one for which the throw counts, the Horse's and the Inn's.
    """
    holders = dict.fromkeys(Card, actor) | {Card.HORSE: horse, Card.INN: inn}
    position = Position(rules, holders, purses=(0,) * seats, pot=1, inn_open=inn_open)
    throw = Throw(bits)
    verdict, due = ruling(position, actor, throw)
    cards = cards_behind(verdict, due, throw, inn_was_open=inn_open)
    return [
        (payment.payer, payment.payee, payment.amount, *pair)
        for payment, pair in zip(due, cards, strict=True)
        if payment.payer is not None
    ]
