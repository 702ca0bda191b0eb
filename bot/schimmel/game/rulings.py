"""The terms in which a throw is judged: a position, a verdict and the payments due."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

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

    rules: str  # a key of `variants.VARIANTS`
    holders: Mapping[Card, int]
    purses: tuple[int, ...]
    pot: int
    inn_open: bool = False

    @property
    def collector(self) -> int:
        return self.holders[Card.INN if self.inn_open else Card.HORSE]

    def actor(self, thrower: int, throw: Throw) -> int:
        return self.holders[throw.card] if throw.card else thrower


Ruling = tuple[Verdict, list[Payment]]
