"""The shuffle and the dice, derived from a table's secret. docs/fair-dice.md is the contract."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence

from schimmel.game.pieces import FACES, SIDES_OF_A_DIE, Card, Throw
from schimmel.game.state import Sale

# In hex that is 64 bytes, the most that HMAC takes as it is. It would hash a longer key, and so
# use the published seal as the key.
SECRET_BYTES = 32

# So few characters identify nobody, so a game stays checkable after a player is erased.
_SEATING_CHARACTERS = 3


def commitment(secret: str) -> str:
    """Return the seal: a hash that can be published at once, and proves the secret later."""
    return hashlib.sha256(secret.encode()).hexdigest()


def seating(ids: Iterable[str]) -> str:
    """Return the text by which the players, in their order, enter into every draw."""
    return ",".join(player[-_SEATING_CHARACTERS:] for player in ids)


def shuffle(secret: str, seating: str) -> tuple[Card, ...]:
    """Return the cards in the order of the lots."""
    number = _draw(secret, f"shuffle|{seating}")
    rest = list(Card)
    deck = []
    while rest:
        number, place = divmod(number, len(rest))
        deck.append(rest.pop(place))
    return tuple(deck)


def free_lot(secret: str, seating: str, sales: Sequence[Sale], seats: int) -> int:
    """Return the seat that gets a lot without a bid: one of those with the fewest cards."""
    cards_held = [0] * seats
    for sale in sales:
        cards_held[sale.buyer] += 1
    fewest = min(cards_held)
    candidates = [seat for seat in range(seats) if cards_held[seat] == fewest]
    number = _draw(secret, f"free|{seating}|{_sales_as_text(sales)}")
    return candidates[number % len(candidates)]


def throw(secret: str, seating: str, sales: Sequence[Sale], index: int) -> Throw:
    """Return a game's throw with this index, counted from 0."""
    number = _draw(secret, f"throw|{seating}|{_sales_as_text(sales)}|{index}")
    bits = 0
    for die in range(len(FACES)):
        number, side = divmod(number, SIDES_OF_A_DIE)
        if side == 0:
            bits |= 1 << die
    return Throw(bits)


def _sales_as_text(sales: Sequence[Sale]) -> str:
    return ",".join(f"{sale.buyer}:{sale.price}" for sale in sales)


def _draw(secret: str, question: str) -> int:
    """Return a 256-bit number that nobody can foresee without the secret."""
    return int.from_bytes(hmac.digest(secret.encode(), question.encode(), "sha256"))
