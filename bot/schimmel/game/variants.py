"""The rule books. A variant is one object, and its odds follow from it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game.pieces import Card
from schimmel.game.rulings import FINE_COINS, Payment, Position, Ruling, Verdict

_VICTORIAN_ANTE_COINS = 12


class Rules(StrEnum):
    CLASSIC = auto()
    VICTORIAN = auto()


class Auction(StrEnum):
    BLIND = auto()
    OPEN = auto()


@dataclass(frozen=True, slots=True)
class Variant:
    all_blank: Callable[[Position, int], Ruling]  # judges such a throw, given the thrower's seat
    auction: Auction = Auction.BLIND  # unless the host chooses
    ante: Callable[[int], int] = lambda stake: 0  # for this stake, unless the host chooses


def _classic_blank(position: Position, thrower: int) -> Ruling:
    if thrower == position.collector:
        return Verdict.COLLECTS, _everyone_pays(position, thrower)
    return Verdict.FINE, [Payment(payer=thrower, payee=position.collector, amount=FINE_COINS)]


def _victorian_blank(position: Position, thrower: int) -> Ruling:
    horse = position.holders[Card.HORSE]
    inn = position.holders[Card.INN]
    stabling = Payment(payer=horse, payee=inn, amount=FINE_COINS)
    if position.inn_open:
        return Verdict.HORSE_PAYS, [stabling]
    return Verdict.HORSE_COLLECTS_AND_PAYS, [*_everyone_pays(position, horse), stabling]


def _victorian_ante(stake: int) -> int:
    """Return the usual ante, or a quarter of a stake that is too small for it."""
    return min(_VICTORIAN_ANTE_COINS, stake // 4)


def _everyone_pays(position: Position, payee: int) -> list[Payment]:
    others = [seat for seat in range(len(position.purses)) if seat != payee]
    return [Payment(payer=seat, payee=payee, amount=FINE_COINS) for seat in others]


VARIANTS: dict[str, Variant] = {
    Rules.CLASSIC: Variant(all_blank=_classic_blank),
    Rules.VICTORIAN: Variant(
        all_blank=_victorian_blank, auction=Auction.OPEN, ante=_victorian_ante
    ),
}
