"""Who pays whom for a throw."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from schimmel.game.options import Rules
from schimmel.game.pieces import Card, Throw


class Verdict(StrEnum):
    TAKES = auto()
    EXACT = auto()
    OVER = auto()
    FINE = auto()
    COLLECTS = auto()
    HORSE_COLLECTS_AND_PAYS = auto()
    HORSE_PAYS = auto()


@dataclass(frozen=True, slots=True)
class Payment:
    payer: int | None  # None is the pot
    payee: int
    amount: int


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides what a throw does."""

    rules: Rules
    holders: Mapping[Card, int]
    purses: tuple[int, ...]
    pot: int
    inn_open: bool = False

    @property
    def collector(self) -> int:
        return self.holders[Card.INN if self.inn_open else Card.HORSE]

    def actor(self, thrower: int, throw: Throw) -> int:
        return self.holders[throw.card] if throw.card else thrower


@dataclass(frozen=True, slots=True)
class Result:
    """A throw and what came of it, with enough to explain it in a sentence."""

    thrower: int
    throw: Throw
    verdict: Verdict
    actor: int
    pot: int
    inn_was_open: bool
    due: tuple[Payment, ...]
    paid: tuple[int, ...]

    @property
    def opened_inn(self) -> bool:
        return self.verdict is Verdict.OVER and not self.inn_was_open


Ruling = tuple[Verdict, list[Payment]]


def settle(position: Position, thrower: int, throw: Throw) -> tuple[Position, Result]:
    verdict, due = ruling(position, thrower, throw)
    purses, pot, paid = list(position.purses), position.pot, []
    for payment in due:
        amount = payment.amount
        if payment.payer is None:
            pot -= amount
        else:
            amount = 0 if payment.payer == payment.payee else min(amount, purses[payment.payer])
            purses[payment.payer] -= amount
        purses[payment.payee] += amount
        paid.append(amount)
    actor = position.actor(thrower, throw)
    result = Result(
        thrower, throw, verdict, actor, position.pot, position.inn_open, tuple(due), tuple(paid)
    )
    inn_open = position.inn_open or result.opened_inn
    return replace(position, purses=tuple(purses), pot=pot, inn_open=inn_open), result


def ruling(position: Position, thrower: int, throw: Throw) -> Ruling:
    """What is owed, before anyone looks into their purse."""
    actor, total = position.actor(thrower, throw), throw.sum
    if total > position.pot:
        return Verdict.OVER, [Payment(actor, position.holders[Card.INN], total - position.pot)]
    if total:
        verdict = Verdict.EXACT if total == position.pot else Verdict.TAKES
        return verdict, [Payment(None, actor, total)]
    if throw.blank:
        return _ALL_BLANK[position.rules](position, thrower)
    return Verdict.FINE, [Payment(actor, position.collector, 1)]


def _classic_blank(position: Position, thrower: int) -> Ruling:
    if thrower == position.collector:
        return Verdict.COLLECTS, _everyone_pays(position, thrower)
    return Verdict.FINE, [Payment(thrower, position.collector, 1)]


def _victorian_blank(position: Position, thrower: int) -> Ruling:
    horse = position.holders[Card.HORSE]
    stabling = Payment(horse, position.holders[Card.INN], 1)
    if position.inn_open:
        return Verdict.HORSE_PAYS, [stabling]
    return Verdict.HORSE_COLLECTS_AND_PAYS, [*_everyone_pays(position, horse), stabling]


def _everyone_pays(position: Position, payee: int) -> list[Payment]:
    return [Payment(seat, payee, 1) for seat in range(len(position.purses)) if seat != payee]


_ALL_BLANK: dict[Rules, Callable[[Position, int], Ruling]] = {
    Rules.CLASSIC: _classic_blank,
    Rules.VICTORIAN: _victorian_blank,
}
