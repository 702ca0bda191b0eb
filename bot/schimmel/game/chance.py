"""The shuffle and the dice, derived from a table's secret. docs/fair-dice.md is the contract."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence

from schimmel.game.pieces import FACES, Card, Throw
from schimmel.game.state import Sale

# In hex that is 64 bytes, the most that HMAC takes as it is. It would hash a longer key, and so
# use the published seal as the key.
SECRET_BYTES = 32


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def seating(ids: Iterable[str]) -> str:
    # Three characters identify nobody, so a game stays checkable after a player is erased.
    return ",".join(player[-3:] for player in ids)


def shuffle(secret: str, seating: str) -> tuple[Card, ...]:
    number, rest, deck = _draw(secret, f"shuffle|{seating}"), list(Card), []
    while rest:
        number, place = divmod(number, len(rest))
        deck.append(rest.pop(place))
    return tuple(deck)


def free_lot(secret: str, seating: str, sales: Sequence[Sale], seats: int) -> int:
    """Who gets a lot without a bid: one of those with the fewest cards."""
    held = [sum(sale.buyer == seat for sale in sales) for seat in range(seats)]
    fewest = [seat for seat in range(seats) if held[seat] == min(held)]
    return fewest[_draw(secret, f"free|{seating}|{_spell(sales)}") % len(fewest)]


def throw(secret: str, seating: str, sales: Sequence[Sale], index: int) -> Throw:
    number, bits = _draw(secret, f"throw|{seating}|{_spell(sales)}|{index}"), 0
    for die in range(len(FACES)):
        number, face = divmod(number, 6)
        bits |= (face == 0) << die
    return Throw(bits)


def _spell(sales: Sequence[Sale]) -> str:
    return ",".join(f"{sale.buyer}:{sale.price}" for sale in sales)


def _draw(secret: str, question: str) -> int:
    return int.from_bytes(hmac.digest(secret.encode(), question.encode(), "sha256"))
