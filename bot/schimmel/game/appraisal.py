"""What lots and cards are worth in a given game, from what every player can see."""

from collections import Counter
from statistics import fmean

from schimmel.game import odds, throwing
from schimmel.game.pieces import LOTS, Card
from schimmel.game.rulings import Verdict
from schimmel.game.state import Game, Phase


def likely_pot(game: Game) -> int:
    """The pot after the auction, if each lot still unsold fetches an average card's worth."""
    unsold, seats = LOTS - len(game.sales), max(2, len(game.players))
    certain = game.options.ante * seats if game.phase is Phase.LOBBY else game.pot
    most = game.options.stake * seats
    pot = max(1, certain)
    # Dearer lots make a bigger pot, which makes lots dearer; but by less each time.
    for _ in range(4):
        worth = odds.card_worth(game.options.rules, seats, pot)
        price = fmean([worth[card] for card in _unsold(game)] or [0])
        pot = max(1, min(most, certain + round(price * unsold)))
    return pot


def card_worth(game: Game) -> dict[Card, float]:
    pot = game.pot if game.phase is Phase.THROWING else likely_pot(game)
    return odds.card_worth(game.options.rules, max(2, len(game.players)), pot, game.inn_open)


def lot_worth(game: Game) -> float:
    """The card on the block if it shows, or else the average of those that it may be."""
    worth, card = card_worth(game), game.card_of(len(game.sales))
    return worth[card] if card else fmean([worth[one] for one in _unsold(game)] or [0])


def luck(game: Game, seat: int) -> float:
    """How far a finished game's throws beat what this seat's cards promised."""
    opening = throwing.opening_position(game)
    expected = odds.expected_gains(opening, game.thrower_of(0))[seat]
    return game.purses[seat] - opening.purses[seat] - expected


def bargains(game: Game, seat: int) -> list[tuple[float, Card, int]]:
    """This seat's lots in a finished game, as (worth less price, card, price)."""
    pot = throwing.opening_position(game).pot
    worth = odds.card_worth(game.options.rules, len(game.players), pot)
    return [
        (worth[card] - sale.price, card, sale.price)
        for card, sale in zip(game.cards, game.sales, strict=True)
        if sale.buyer == seat
    ]


def takings(game: Game) -> Counter[Card]:
    """What each card won or lost for its holder in the throws."""
    taken = Counter[Card]()
    for _, result in throwing.replay(game):
        horse_pays = result.verdict in (Verdict.HORSE_PAYS, Verdict.HORSE_COLLECTS_AND_PAYS)
        to_inn = result.inn_was_open or result.verdict is Verdict.OVER
        for payment, paid in zip(result.due, result.paid, strict=True):
            source, target = result.throw.card, Card.INN if to_inn else Card.HORSE
            if horse_pays and payment is result.due[-1]:
                source, target = Card.HORSE, Card.INN
            if payment.payer is not None:
                taken[target] += paid
            if source:
                taken[source] += paid if payment.payer is None else -paid
    return taken


def deciding_lot(game: Game) -> tuple[int, int]:
    """A winner's best buy or a rival's worst, whichever counted for more; and its takings."""
    taken = takings(game)

    def weight(lot: int) -> int:
        profit = taken[game.cards[lot]] - game.sales[lot].price
        return profit if game.sales[lot].buyer in game.winners else -profit

    lot = max(range(LOTS), key=weight)
    return lot, taken[game.cards[lot]]


def _unsold(game: Game) -> list[Card]:
    """As far as anyone can tell: in a blind auction that is all five."""
    return [card for card in Card if card not in game.cards[: len(game.sales)]]
