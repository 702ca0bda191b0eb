"""Who pays whom for a throw."""

from dataclasses import dataclass, replace

from schimmel.game.pieces import Card, Throw
from schimmel.game.rulings import Payment, Position, Ruling, Verdict
from schimmel.game.variants import VARIANTS


@dataclass(frozen=True, slots=True)
class Result:
    """A throw and what came of it, with enough to explain it in a sentence."""

    thrower: int
    throw: Throw
    verdict: Verdict
    actor: int
    pot: int
    inn_was_open: bool
    due: tuple[Payment, ...]
    paid: tuple[int, ...]

    @property
    def opened_inn(self) -> bool:
        return self.verdict is Verdict.OVER and not self.inn_was_open


def settle(position: Position, thrower: int, throw: Throw) -> tuple[Position, Result]:
    verdict, due = ruling(position, thrower, throw)
    purses, pot, paid = list(position.purses), position.pot, []
    for payment in due:
        amount = payment.amount
        if payment.payer is None:
            pot -= amount
        else:
            amount = 0 if payment.payer == payment.payee else min(amount, purses[payment.payer])
            purses[payment.payer] -= amount
        purses[payment.payee] += amount
        paid.append(amount)
    actor = position.actor(thrower, throw)
    result = Result(
        thrower, throw, verdict, actor, position.pot, position.inn_open, tuple(due), tuple(paid)
    )
    inn_open = position.inn_open or result.opened_inn
    return replace(position, purses=tuple(purses), pot=pot, inn_open=inn_open), result


def ruling(position: Position, thrower: int, throw: Throw) -> Ruling:
    """What is owed, before anyone looks into their purse."""
    actor, total = position.actor(thrower, throw), throw.sum
    if total > position.pot:
        return Verdict.OVER, [Payment(actor, position.holders[Card.INN], total - position.pot)]
    if total:
        verdict = Verdict.EXACT if total == position.pot else Verdict.TAKES
        return verdict, [Payment(None, actor, total)]
    if throw.blank:
        return VARIANTS[position.rules].all_blank(position, thrower)
    return Verdict.FINE, [Payment(actor, position.collector, 1)]
