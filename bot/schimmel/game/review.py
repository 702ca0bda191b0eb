"""Looking back on a finished game: how it was won, and who was lucky."""

from dataclasses import dataclass

from schimmel.game import appraisal, sampling, throwing
from schimmel.game.pieces import Card, Throw
from schimmel.game.state import Game
from schimmel.game.variants import Auction

# Few, since it is done at the end of each game. The error is as often up as down, and evens out.
_GAMES_FOR_LUCK = 40


@dataclass(frozen=True, slots=True)
class ByCard:
    """The winner's gain is `takings - price + rest`."""

    card: Card
    price: int
    takings: int
    rest: int


@dataclass(frozen=True, slots=True)
class ByThrows:
    """The winner's gain is `takings - paid`."""

    takings: int  # of all the throws
    paid: int  # into the pot: their lots, and any ante


def takings(game: Game) -> dict[Card | None, int]:
    """Return what each card won or lost for its holder in the throws."""
    throws = [sampling.quick(Throw(bits)) for bits in game.throws]
    return sampling.play_out(throwing.opening_position(game), game.thrower_of(0), throws).takings


def how_it_was_won(game: Game) -> ByCard | ByThrows | None:
    """Return the largest source of the winner's gain, or None if the win is shared."""
    if len(game.winners) != 1:
        return None
    (winner,) = game.winners
    taken = takings(game)
    gain = game.purses[winner] - game.options.stake
    cards = [
        ByCard(card, sale.price, taken[card], rest=gain - taken[card] + sale.price)
        for card, sale in zip(game.cards, game.sales, strict=True)
        if sale.buyer == winner
    ]
    from_the_throws = game.purses[winner] - throwing.opening_position(game).purses[winner]
    without_cards = from_the_throws - sum(one.takings for one in cards)
    best = max(cards, key=lambda one: one.takings - one.price, default=None)
    if best is not None and best.takings - best.price >= without_cards:
        return best
    return ByThrows(from_the_throws, paid=from_the_throws - gain)


def luck(game: Game) -> list[float]:
    """Return by how many coins the throws beat what each seat's cards and purse promised."""
    opening = throwing.opening_position(game)
    turn = game.thrower_of(0)
    expected = sampling.expected_gains(opening, turn, games=_GAMES_FOR_LUCK, seed=game.id)
    seats = zip(game.purses, opening.purses, expected, strict=True)
    return [at_the_end - at_first - promised for at_the_end, at_first, promised in seats]


def bargains(game: Game, seat: int) -> list[tuple[float, Card, int]]:
    """Return this seat's lots as (worth less price, card, price). Bought blind, none is one."""
    if game.options.auction is Auction.BLIND:
        return []
    worth = appraisal.worth_with_pot(game, throwing.opening_position(game).pot)
    return [
        (worth[card] - sale.price, card, sale.price)
        for card, sale in zip(game.cards, game.sales, strict=True)
        if sale.buyer == seat
    ]
