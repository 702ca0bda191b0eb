"""The rule books. A variant is one object, and its odds follow from it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game.pieces import Card
from schimmel.game.rulings import Payment, Position, Ruling, Verdict


class Rules(StrEnum):
    CLASSIC = auto()
    VICTORIAN = auto()


class Auction(StrEnum):
    BLIND = auto()
    OPEN = auto()


@dataclass(frozen=True, slots=True)
class Variant:
    all_blank: Callable[[Position, int], Ruling]  # given the thrower's seat
    auction: Auction = Auction.BLIND
    ante: Callable[[int], int] = lambda stake: 0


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


VARIANTS: dict[str, Variant] = {
    Rules.CLASSIC: Variant(_classic_blank),
    Rules.VICTORIAN: Variant(_victorian_blank, Auction.OPEN, lambda stake: min(12, stake // 4)),
}
