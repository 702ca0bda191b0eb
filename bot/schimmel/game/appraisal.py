"""What lots and cards are worth in a given game, from what every player can see."""

from statistics import fmean

from schimmel.game import odds, throwing
from schimmel.game.pieces import LOTS, Card
from schimmel.game.state import Game, Phase


def likely_pot(game: Game) -> int:
    """The pot after the auction, if each lot still unsold fetches an average card's worth."""
    unsold, seats = LOTS - len(game.sales), max(2, len(game.players))
    certain = game.options.ante * seats if game.phase is Phase.LOBBY else game.pot
    most = game.options.stake * seats
    pot = max(1, certain)
    # Dearer lots make a bigger pot, which makes lots dearer; but by less each time.
    for _ in range(4):
        price = fmean(odds.card_worth(game.options.rules, seats, pot).values())
        pot = max(1, min(most, certain + round(price * unsold)))
    return pot


def card_worth(game: Game) -> dict[Card, float]:
    pot = game.pot if game.phase is Phase.THROWING else likely_pot(game)
    return odds.card_worth(game.options.rules, max(2, len(game.players)), pot, game.inn_open)


def lot_worth(game: Game) -> float:
    """The card on the block if it shows, or else the average card."""
    worth, card = card_worth(game), game.card_of(len(game.sales))
    return worth[card] if card else fmean(worth.values())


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
