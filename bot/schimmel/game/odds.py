"""Exact expectations, for players who never run short of coins.

The course of the pot depends on the sums alone, so three quantities for each pot and each place
in the turn order give everything else: throws made, throws made with the Inn closed, and coins
won by numbers. Each is a recurrence over smaller pots.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from statistics import fmean

from schimmel.game.payments import ruling
from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.variants import Rules

_THROWS = [Throw(bits) for bits in range(256)]
_NUMBERLESS = [throw for throw in _THROWS if not throw.sum]
SUM_CHANCES = tuple(
    sum(throw.chance for throw in _THROWS if throw.sum == total) for total in range(22)
)


def chance_above(pot: int) -> float:
    return sum(SUM_CHANCES[pot + 1 :])


def chance_exactly(pot: int) -> float:
    return SUM_CHANCES[pot] if 0 < pot < len(SUM_CHANCES) else 0


def expected_throws(pot: int) -> float:
    return _course(1).throws[pot][0]


def expected_gains(position: Position, turn: int) -> list[float]:
    """What each seat can expect from the throws that remain, with `turn` to throw next."""
    seats, pot = len(position.purses), position.pot
    course, gains = _course(seats), [0.0] * seats
    holders = tuple(position.holders.items())
    for place in range(seats):
        thrower = (turn + place) % seats
        closed = 0 if position.inn_open else course.closed_throws[pot][place]
        for inn_open, count in ((False, closed), (True, course.throws[pot][place] - closed)):
            fines = _numberless_gains(position.rules, holders, seats, thrower, inn_open)
            gains = [gain + count * fine for gain, fine in zip(gains, fines, strict=True)]
        # The symbols fall independently of the numbers, so they share these coins out by chance.
        for symbols in _NUMBERLESS:
            share = symbols.chance / SUM_CHANCES[0]
            gains[position.actor(thrower, symbols)] += share * course.winnings[pot][place]
    # The whole pot is won in the end, so any shortfall in the winnings was paid to the Inn.
    gains[position.holders[Card.INN]] += pot - sum(course.winnings[pot])
    return gains


@lru_cache(maxsize=1024)
def card_worth(rules: Rules, seats: int, pot: int, inn_open: bool = False) -> dict[Card, float]:
    """What holding each card adds, if one rival, in any seat alike, holds the others."""

    def gain_with(card: Card | None) -> float:
        gains = []
        for rival in range(1, seats):
            holders = {held: 0 if held is card else rival for held in Card}
            position = Position(rules, holders, (0,) * seats, pot, inn_open)
            gains.append(expected_gains(position, holders[Card.HORSE])[0])
        return fmean(gains)

    without = gain_with(None)
    return {card: gain_with(card) - without for card in Card}


@lru_cache(maxsize=2048)
def _numberless_gains(
    rules: str, holders: tuple[tuple[Card, int], ...], seats: int, thrower: int, inn_open: bool
) -> tuple[float, ...]:
    """Each seat's expected gain from one throw, counting only throws with no number."""
    position, gains = Position(rules, dict(holders), (0,) * seats, 1, inn_open), [0.0] * seats
    for throw in _NUMBERLESS:
        for payment in ruling(position, thrower, throw)[1]:
            gains[payment.payee] += throw.chance * payment.amount
            if payment.payer is not None:
                gains[payment.payer] -= throw.chance * payment.amount
    return tuple(gains)


class _Totals:
    """A quantity summed over the rest of the game: [pot][places after the next thrower]."""

    def __init__(
        self, seats: int, a_throw: Callable[[int], float], repeats: Callable[[int], float]
    ) -> None:
        self._a_throw = a_throw
        self._repeats = repeats  # the chance that the count goes on from the same pot
        self._rows = [[0.0] * seats]

    def __getitem__(self, pot: int) -> list[float]:
        while len(self._rows) <= pot:
            self._rows.append(self._solve(len(self._rows)))
        return self._rows[pot]

    def _solve(self, pot: int) -> list[float]:
        seats, repeats = len(self._rows[0]), self._repeats(pot)
        smaller = [(p, self._rows[pot - total]) for total, p in enumerate(SUM_CHANCES[1:pot], 1)]
        known = [sum(p * row[place - 1] for p, row in smaller) for place in range(seats)]
        known[0] += self._a_throw(pot)
        # x[k] = known[k] + repeats * x[k - 1], round the table: a geometric series.
        return [
            sum(repeats**back * known[place - back] for back in range(seats)) / (1 - repeats**seats)
            for place in range(seats)
        ]


class _Course:
    def __init__(self, seats: int) -> None:
        def pot_stays(pot: int) -> float:
            return SUM_CHANCES[0] + chance_above(pot)

        def won(pot: int) -> float:
            return sum(p * (n if n <= pot else pot - n) for n, p in enumerate(SUM_CHANCES))

        self.throws = _Totals(seats, lambda _: 1, pot_stays)
        self.closed_throws = _Totals(seats, lambda _: 1, lambda _: SUM_CHANCES[0])
        self.winnings = _Totals(seats, won, pot_stays)


_course = cache(_Course)
