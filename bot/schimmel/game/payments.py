"""Who pays whom for a throw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import FINE_COINS, Payment, Position, Ruling, Verdict
from schimmel.game.variants import VARIANTS


@dataclass(frozen=True, slots=True)
class Result:
    """A throw and what came of it, with enough to explain it in a sentence."""

    thrower: int
    throw: Throw
    verdict: Verdict
    actor: int  # the seat for which the throw counted
    pot: int  # before the throw
    inn_was_open: bool
    due: tuple[Payment, ...]
    paid: tuple[int, ...]  # how much of each payment due was really paid

    @property
    def opened_inn(self) -> bool:
        return self.verdict is Verdict.OVER and not self.inn_was_open


def settle(position: Position, thrower: int, throw: Throw) -> tuple[Position, Result]:
    """Make a throw's payments, as far as the purses allow. Return the new position and result."""
    verdict, due = ruling(position, thrower, throw)
    purses = list(position.purses)
    pot = position.pot
    paid = []
    for payment in due:
        if payment.payer is None:
            amount = payment.amount
            pot -= amount
        elif payment.payer == payment.payee:
            amount = 0
        else:
            amount = min(payment.amount, purses[payment.payer])
            purses[payment.payer] -= amount
        purses[payment.payee] += amount
        paid.append(amount)
    result = Result(
        thrower=thrower,
        throw=throw,
        verdict=verdict,
        actor=position.actor(thrower, throw),
        pot=position.pot,
        inn_was_open=position.inn_open,
        due=tuple(due),
        paid=tuple(paid),
    )
    inn_open = position.inn_open or result.opened_inn
    return replace(position, purses=tuple(purses), pot=pot, inn_open=inn_open), result


def ruling(position: Position, thrower: int, throw: Throw) -> Ruling:
    """Judge a throw. Return the verdict and what is owed, whether or not it can be paid."""
    actor = position.actor(thrower, throw)
    total = throw.sum
    if total > position.pot:
        inn = position.holders[Card.INN]
        return Verdict.OVER, [Payment(payer=actor, payee=inn, amount=total - position.pot)]
    if total > 0:
        verdict = Verdict.EXACT if total == position.pot else Verdict.TAKES
        return verdict, [Payment(payer=None, payee=actor, amount=total)]
    if throw.blank:
        return VARIANTS[position.rules].all_blank(position, thrower)
    return Verdict.FINE, [Payment(payer=actor, payee=position.collector, amount=FINE_COINS)]


def cards_behind(
    verdict: Verdict, due: Sequence[Payment], throw: Throw, *, inn_was_open: bool
) -> list[tuple[Card | None, Card | None]]:
    """Return, for each fine of a throw with no number, the card that pays and the one paid.

    The first is None where a player pays without a card having had a part.
    """
    collector = Card.INN if inn_was_open else Card.HORSE
    cards: list[tuple[Card | None, Card | None]] = [(throw.card, collector)] * len(due)
    if verdict in (Verdict.HORSE_PAYS, Verdict.HORSE_COLLECTS_AND_PAYS):
        cards[-1] = (Card.HORSE, Card.INN)
    return cards
