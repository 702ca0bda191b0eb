"""The exact chances of a throw, and how many throws a pot takes. Neither depends on the purses."""

from schimmel.game.pieces import FACES, Throw

_THROWS = [Throw(bits) for bits in range(2 ** len(FACES))]
HIGHEST_SUM = max(throw.sum for throw in _THROWS)


def _chance_of_sum(total: int) -> float:
    return sum(throw.chance for throw in _THROWS if throw.sum == total)


SUM_CHANCES = tuple(_chance_of_sum(total) for total in range(HIGHEST_SUM + 1))


def chance_above(pot: int) -> float:
    """Return the chance that a throw's sum is more than the pot."""
    return sum(SUM_CHANCES[pot + 1 :])


def chance_exactly(pot: int) -> float:
    """Return the chance that a throw empties the pot."""
    if 0 < pot <= HIGHEST_SUM:
        return SUM_CHANCES[pot]
    return 0


def expected_throws(pot: int) -> float:
    """Return how many throws it takes, on average, to empty the pot."""
    by_pot = [0.0]
    for size in range(1, pot + 1):
        takes = list(enumerate(SUM_CHANCES[1 : size + 1], start=1))
        afterwards = sum(chance * by_pot[size - taken] for taken, chance in takes)
        # Any other throw leaves the pot as it is, and the count starts again.
        by_pot.append((1 + afterwards) / sum(chance for _, chance in takes))
    return by_pot[pot]
