"""The five cards and the eight dice."""

from dataclasses import dataclass
from enum import StrEnum


class Card(StrEnum):
    HORSE = "horse"
    INN = "inn"
    HAMMER = "hammer"
    BELL = "bell"
    HAMMER_AND_BELL = "hammer_and_bell"


LOTS = len(Card)

# Each die is blank on five faces, and shows one of these on its sixth.
FACES = ("1", "2", "3", "4", "5", "6", "hammer", "bell")

SIDES_OF_A_DIE = 6

_NUMBER_DICE = 6  # they come first in `FACES`, and the two symbol dice follow
_CARD_BY_SYMBOL_BITS = {
    0b00: None,
    0b01: Card.HAMMER,
    0b10: Card.BELL,
    0b11: Card.HAMMER_AND_BELL,
}


@dataclass(frozen=True, slots=True)
class Throw:
    """All eight dice as they lie: bit i is set when die i shows its face."""

    bits: int

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(face for die, face in enumerate(FACES) if self.bits >> die & 1)

    @property
    def sum(self) -> int:
        """The numbers that show, added up."""
        return sum(die + 1 for die in range(_NUMBER_DICE) if self.bits >> die & 1)

    @property
    def card(self) -> Card | None:
        """The card that the symbols call on, if any show."""
        return _CARD_BY_SYMBOL_BITS[self.bits >> _NUMBER_DICE]

    @property
    def blank(self) -> bool:
        return self.bits == 0

    @property
    def chance(self) -> float:
        """How likely exactly this throw is."""
        showing = self.bits.bit_count()
        blank = len(FACES) - showing
        chance_of_face = 1 / SIDES_OF_A_DIE
        chance_of_blank = (SIDES_OF_A_DIE - 1) / SIDES_OF_A_DIE
        return chance_of_face**showing * chance_of_blank**blank
