"""Exact expectations, for players who never run short of coins.

The course of the pot depends on the sums alone, so three quantities for each pot and each place
in the turn order give everything else: throws made, throws made with the Inn closed, and coins
won by numbers. Each is a recurrence over smaller pots.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from statistics import fmean

from schimmel.game.payments import ruling
from schimmel.game.pieces import FACES, Card, Throw
from schimmel.game.rulings import Position
from schimmel.game.variants import Rules

_THROWS = [Throw(bits) for bits in range(2 ** len(FACES))]
_NUMBERLESS_THROWS = [throw for throw in _THROWS if throw.sum == 0]
_HIGHEST_SUM = max(throw.sum for throw in _THROWS)


def _chance_of_sum(total: int) -> float:
    return sum(throw.chance for throw in _THROWS if throw.sum == total)


SUM_CHANCES = tuple(_chance_of_sum(total) for total in range(_HIGHEST_SUM + 1))
_CHANCE_OF_NO_NUMBER = SUM_CHANCES[0]


def chance_above(pot: int) -> float:
    """Return the chance that a throw's sum is more than the pot."""
    return sum(SUM_CHANCES[pot + 1 :])


def chance_exactly(pot: int) -> float:
    """Return the chance that a throw empties the pot."""
    if 0 < pot <= _HIGHEST_SUM:
        return SUM_CHANCES[pot]
    return 0


def expected_throws(pot: int) -> float:
    """Return how many throws it takes, on average, to empty the pot."""
    # With one seat, all the throws are that seat's.
    return _course(seats=1).throws[pot][0]


def expected_gains(position: Position, turn: int) -> list[float]:
    """Return what each seat can expect from the throws that remain, with `turn` to throw next."""
    seats = len(position.purses)
    course = _course(seats=seats)
    winnings = course.winnings[position.pot]
    holders = tuple(position.holders.items())
    gains = [0.0] * seats
    for place in range(seats):
        thrower = (turn + place) % seats
        for inn_open, throws in course.throws_by_state_of_inn(position, place):
            fines = _numberless_gains(position.rules, holders, seats, thrower, inn_open)
            for seat, fine in enumerate(fines):
                gains[seat] += throws * fine
        # The symbols fall independently of the numbers, so they share the winnings out by chance.
        for symbols in _NUMBERLESS_THROWS:
            share = symbols.chance / _CHANCE_OF_NO_NUMBER
            gains[position.actor(thrower, symbols)] += share * winnings[place]
    # The whole pot is won in the end, so any shortfall in the winnings was paid to the Inn.
    gains[position.holders[Card.INN]] += position.pot - sum(winnings)
    return gains


@lru_cache(maxsize=1024)
def card_worth(rules: Rules, seats: int, pot: int, inn_open: bool = False) -> dict[Card, float]:
    """Return what holding each card adds, if one rival, in any seat alike, holds the others."""
    my_seat = 0

    def gain_with(my_card: Card | None) -> float:
        gains = []
        for rival in range(1, seats):
            holders = dict.fromkeys(Card, rival)
            if my_card is not None:
                holders[my_card] = my_seat
            position = Position(rules, holders, purses=(0,) * seats, pot=pot, inn_open=inn_open)
            gains.append(expected_gains(position, turn=holders[Card.HORSE])[my_seat])
        return fmean(gains)

    gain_with_no_card = gain_with(None)
    return {card: gain_with(card) - gain_with_no_card for card in Card}


@lru_cache(maxsize=2048)
def _numberless_gains(
    rules: str, holders: tuple[tuple[Card, int], ...], seats: int, thrower: int, inn_open: bool
) -> tuple[float, ...]:
    """Return each seat's expected gain from one throw, counting only throws with no number."""
    # Such a throw leaves the pot alone, so any pot will do.
    position = Position(rules, dict(holders), purses=(0,) * seats, pot=1, inn_open=inn_open)
    gains = [0.0] * seats
    for throw in _NUMBERLESS_THROWS:
        _, due = ruling(position, thrower, throw)
        for payment in due:
            gains[payment.payee] += throw.chance * payment.amount
            if payment.payer is not None:
                gains[payment.payer] -= throw.chance * payment.amount
    return tuple(gains)


class _Totals:
    """A quantity summed over the rest of the game, read as `totals[pot][place]`.

    Place 0 is whoever throws next, place 1 throws after them, and so on. Given the pot, `per_throw`
    is what one throw adds, and `chance_to_repeat` is the chance that the count goes on from the
    same pot.
    """

    def __init__(
        self,
        seats: int,
        *,
        per_throw: Callable[[int], float],
        chance_to_repeat: Callable[[int], float],
    ) -> None:
        self._seats = seats
        self._per_throw = per_throw
        self._chance_to_repeat = chance_to_repeat
        self._by_pot = [[0.0] * seats]  # with an empty pot, nothing is to come

    def __getitem__(self, pot: int) -> list[float]:
        while len(self._by_pot) <= pot:
            self._by_pot.append(self._solve(len(self._by_pot)))
        return self._by_pot[pot]

    def _solve(self, pot: int) -> list[float]:
        """Work out the totals for a pot, once those for all smaller pots are known."""
        places = range(self._seats)
        known = [self._from_smaller_pots(pot, place) for place in places]
        known[0] += self._per_throw(pot)
        # total[place] = known[place] + repeat * total[place - 1], and so on round the table.
        # That is a geometric series.
        repeat = self._chance_to_repeat(pot)
        totals = []
        for place in places:
            one_lap = sum(repeat**back * known[place - back] for back in places)
            totals.append(one_lap / (1 - repeat**self._seats))
        return totals

    def _from_smaller_pots(self, pot: int, place: int) -> float:
        """Return what is to come after a throw that takes a part of the pot."""
        # After that throw everyone has moved up a place, and place 0 has become the last.
        return sum(
            chance * self._by_pot[pot - taken][place - 1]
            for taken, chance in enumerate(SUM_CHANCES[1:pot], start=1)
        )


class _Course:
    """How the rest of a game goes on average, at a table with so many seats."""

    def __init__(self, seats: int) -> None:
        self.throws = _Totals(seats, per_throw=lambda pot: 1, chance_to_repeat=_chance_pot_stays)
        # A sum above the pot opens the Inn, which ends this count.
        self.closed_throws = _Totals(
            seats, per_throw=lambda pot: 1, chance_to_repeat=lambda pot: _CHANCE_OF_NO_NUMBER
        )
        self.winnings = _Totals(seats, per_throw=_won_by_throw, chance_to_repeat=_chance_pot_stays)

    def throws_by_state_of_inn(self, position: Position, place: int) -> list[tuple[bool, float]]:
        """Return the throws that a place can expect, as pairs of (the Inn is open, how many)."""
        throws = self.throws[position.pot][place]
        if position.inn_open:
            return [(True, throws)]
        while_closed = self.closed_throws[position.pot][place]
        return [(False, while_closed), (True, throws - while_closed)]


_course = cache(_Course)


def _chance_pot_stays(pot: int) -> float:
    return _CHANCE_OF_NO_NUMBER + chance_above(pot)


def _won_by_throw(pot: int) -> float:
    """Return what one throw's numbers win on average. A sum above the pot loses the difference."""
    outcomes = []
    for total, chance in enumerate(SUM_CHANCES):
        won = total if total <= pot else pot - total
        outcomes.append(chance * won)
    return sum(outcomes)
