"""The terms in which a throw is judged: a position, a verdict and the payments due."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.game.pieces import Card, Throw

FINE_COINS = 1


class Verdict(StrEnum):
    TAKES = auto()  # the sum is less than the pot, and is taken from it
    EXACT = auto()  # the sum empties the pot, which ends the game
    OVER = auto()  # the sum is more than the pot, and the Inn is paid the difference
    FINE = auto()  # no number shows, and the collector is paid
    COLLECTS = auto()  # the collector threw all blanks, and everyone pays them
    HORSE_COLLECTS_AND_PAYS = auto()  # Victorian: all blanks while the Inn is closed
    HORSE_PAYS = auto()  # Victorian: all blanks once it is open


@dataclass(frozen=True, slots=True)
class Payment:
    payer: int | None  # a seat, or None for the pot
    payee: int  # a seat
    amount: int


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides what a throw does."""

    rules: str  # a key of `variants.VARIANTS`
    holders: Mapping[Card, int]  # the seat that holds each card
    purses: tuple[int, ...]
    pot: int
    inn_open: bool = False

    @property
    def collector(self) -> int:
        """The seat to which fines are paid."""
        if self.inn_open:
            return self.holders[Card.INN]
        return self.holders[Card.HORSE]

    def actor(self, thrower: int, throw: Throw) -> int:
        """Return the seat for which a throw counts: a symbol hands it to that card's holder."""
        card = throw.card
        if card is None:
            return thrower
        return self.holders[card]


Ruling = tuple[Verdict, list[Payment]]
