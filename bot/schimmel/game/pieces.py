"""The five cards and the eight dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Card(StrEnum):
    HORSE = "horse"
    INN = "inn"
    HAMMER = "hammer"
    BELL = "bell"
    HAMMER_AND_BELL = "hammer_and_bell"


LOTS = len(Card)

# Each die is blank on five faces, and shows one of these on its sixth.
FACES = ("1", "2", "3", "4", "5", "6", "hammer", "bell")

_SYMBOL_CARDS = (None, Card.HAMMER, Card.BELL, Card.HAMMER_AND_BELL)


@dataclass(frozen=True, slots=True)
class Throw:
    """All eight dice as they lie: bit i is set when die i shows its face."""

    bits: int

    @classmethod
    def of(cls, faces: Iterable[str]) -> Self:
        return cls(sum(1 << FACES.index(face) for face in set(faces)))

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(face for die, face in enumerate(FACES) if self.bits >> die & 1)

    @property
    def sum(self) -> int:
        return sum(die + 1 for die in range(6) if self.bits >> die & 1)

    @property
    def card(self) -> Card | None:
        """The card that the symbols call on, if any show."""
        return _SYMBOL_CARDS[self.bits >> 6]

    @property
    def blank(self) -> bool:
        return self.bits == 0

    @property
    def chance(self) -> float:
        showing = self.bits.bit_count()
        return (1 / 6) ** showing * (5 / 6) ** (len(FACES) - showing)
