"""What lots and cards are worth in a given game, from what every player can see."""

from collections import Counter
from statistics import fmean

from schimmel.game import odds, throwing
from schimmel.game.options import MIN_SEATS
from schimmel.game.payments import Result
from schimmel.game.pieces import LOTS, Card
from schimmel.game.rulings import Payment, Verdict
from schimmel.game.state import Game, Phase

# Dearer lots make a bigger pot, which makes lots dearer; but by less each time.
_POT_ESTIMATE_STEPS = 4


def likely_pot(game: Game) -> int:
    """Estimate the pot after the auction, if each unsold lot fetches an average card's worth."""
    unsold_lots = LOTS - len(game.sales)
    seats = _likely_seats(game)
    certain = game.pot
    if game.phase is Phase.LOBBY:
        certain = game.options.ante * seats
    all_stakes = game.options.stake * seats
    pot = max(1, certain)
    for _ in range(_POT_ESTIMATE_STEPS):
        worth = odds.card_worth(game.options.rules, seats, pot)
        to_come = round(_average_unsold(game, worth) * unsold_lots)
        pot = max(1, min(all_stakes, certain + to_come))
    return pot


def card_worth(game: Game) -> dict[Card, float]:
    """Return the coins that each card can be expected to bring in from here on."""
    pot = game.pot if game.phase is Phase.THROWING else likely_pot(game)
    return odds.card_worth(game.options.rules, _likely_seats(game), pot, game.inn_open)


def lot_worth(game: Game) -> float:
    """Return the worth of the card on sale if it shows, or else the average of those it may be."""
    worth = card_worth(game)
    card = game.card_of(len(game.sales))
    if card is None:
        return _average_unsold(game, worth)
    return worth[card]


def luck(game: Game, seat: int) -> float:
    """Return by how many coins a finished game's throws beat what this seat's cards promised."""
    opening = throwing.opening_position(game)
    expected = odds.expected_gains(opening, game.thrower_of(0))[seat]
    gained = game.purses[seat] - opening.purses[seat]
    return gained - expected


def bargains(game: Game, seat: int) -> list[tuple[float, Card, int]]:
    """Return this seat's lots in a finished game, as (worth less price, card, price)."""
    pot = throwing.opening_position(game).pot
    worth = odds.card_worth(game.options.rules, len(game.players), pot)
    return [
        (worth[card] - sale.price, card, sale.price)
        for card, sale in zip(game.cards, game.sales, strict=True)
        if sale.buyer == seat
    ]


def takings(game: Game) -> Counter[Card]:
    """Return what each card won or lost for its holder in the throws."""
    taken = Counter[Card]()
    for _, result in throwing.replay(game):
        for payment, paid in zip(result.due, result.paid, strict=True):
            paying_card, paid_card = _cards_behind(payment, result)
            if paid_card is not None:
                taken[paid_card] += paid
            if paying_card is not None:
                taken[paying_card] -= paid
    return taken


def deciding_lot(game: Game) -> tuple[int, int]:
    """Find a winner's best buy or a rival's worst, whichever counted for more.

    Return that lot, and its card's takings.
    """
    taken = takings(game)

    def good_for_the_winners(lot: int) -> int:
        sale = game.sales[lot]
        profit = taken[game.cards[lot]] - sale.price
        if sale.buyer in game.winners:
            return profit
        return -profit

    lot = max(range(LOTS), key=good_for_the_winners)
    return lot, taken[game.cards[lot]]


def _cards_behind(payment: Payment, result: Result) -> tuple[Card | None, Card | None]:
    """Return the card that made its holder pay, and the card that got its holder paid.

    Either is None where no card had a part: for the pot, or for a thrower as such.
    """
    if payment.payer is None:
        return None, result.throw.card
    horse_pays = result.verdict in (Verdict.HORSE_PAYS, Verdict.HORSE_COLLECTS_AND_PAYS)
    if horse_pays and payment is result.due[-1]:
        return Card.HORSE, Card.INN
    if result.inn_was_open or result.verdict is Verdict.OVER:
        return result.throw.card, Card.INN
    return result.throw.card, Card.HORSE


def _likely_seats(game: Game) -> int:
    """Count the players, and a rival for a host who is still alone."""
    return max(MIN_SEATS, len(game.players))


def _average_unsold(game: Game, worth: dict[Card, float]) -> float:
    """Average the cards that may still be unsold. In a blind auction that is all five."""
    known_sold = game.cards[: len(game.sales)]
    unsold = [worth[card] for card in Card if card not in known_sold]
    if not unsold:
        return 0.0
    return fmean(unsold)
