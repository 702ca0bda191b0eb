from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean

import pytest

from schimmel.game import review, throwing
from schimmel.game.pieces import Card
from schimmel.game.state import Sale
from schimmel.game.variants import Auction, Rules
from tests.rigs import games
from tests.rigs.bidders import paid_by_card, play_auction, up_to
from tests.rigs.games import showing


def after_throws(*throws, rules=Rules.CLASSIC):
    """Seat 0 holds the Horse, seat 1 the Inn and seat 2 the rest. Each throw is a list of faces."""
    return replace(
        games.in_lobby(rules=rules).game,
        cards=tuple(Card),
        sales=tuple(Sale(buyer, 1) for buyer in (0, 1, 2, 2, 2)),
        throws=tuple(showing(faces).bits for faces in throws),
    )


def takings_of_cards(game):
    return {card: coins for card, coins in review.takings(game).items() if card and coins}


@pytest.mark.parametrize(
    ("throws", "takings"),
    [
        ([["3"]], {}),
        ([["3", "bell"]], {Card.BELL: 3}),
        ([["bell"]], {Card.BELL: -1, Card.HORSE: 1}),
        ([[]], {Card.HORSE: 2}),
        ([["6", "2", "bell"]], {Card.BELL: -3, Card.INN: 3}),
        ([["6"], ["bell"]], {Card.BELL: -1, Card.INN: 2}),
    ],
)
def test_coins_count_for_the_card_that_moved_them(throws, takings):
    assert takings_of_cards(after_throws(*throws)) == takings


def test_the_victorian_horse_collects_from_everyone_and_pays_the_inn():
    game = after_throws([], rules=Rules.VICTORIAN)
    assert takings_of_cards(game) == {Card.HORSE: 1, Card.INN: 1}


def any_game(seed):
    rng = Random(seed)
    users = "0123456789"[: 2 + seed % 9]
    play = games.bidding(users, str(seed), rules=rng.choice(list(Rules)), ante=1)
    play_auction(play, [partial(up_to, rng.choice([0, 2, 6])) for _ in users], seed)
    return play.finish().game


def test_how_a_game_was_won_is_true_of_a_thousand_games():
    seen = Counter()
    for game in map(any_game, range(1000)):
        how = review.how_it_was_won(game)
        if len(game.winners) > 1:
            assert how is None
            continue
        (winner,) = game.winners
        paid = paid_by_card(game)
        prices = {card: game.sales[lot].price for lot, card in enumerate(game.cards)}
        held = [card for card, seat in game.holders.items() if seat == winner]
        gain = game.purses[winner] - throwing.opening_position(game).purses[winner]
        by_throws = gain - sum(paid[card] for card in held)
        largest = max([by_throws, *(paid[card] - prices[card] for card in held)])
        assert largest > 0
        if isinstance(how, review.ByCard):
            assert how.card in held
            assert (how.price, how.takings) == (prices[how.card], paid[how.card])
            assert how.takings - how.price == largest
            assert how.takings - how.price + how.rest == game.purses[winner] - game.options.stake
            seen[how.card] += 1
        else:
            assert by_throws == largest
            assert how.paid == game.options.ante + sum(prices[card] for card in held)
            assert how.takings - how.paid == game.purses[winner] - game.options.stake
            seen[how.paid == game.options.ante] += 1
    assert all(seen[kind] for kind in (Card.INN, Card.HORSE, True, False))


def test_luck_is_about_nothing_on_average_for_every_card_at_the_smallest_table():
    luck = {card: [] for card in Card}
    for seed in range(500):
        game = games.throwing("12", str(seed), price=3, stake=10).finish().game
        of_seats = review.luck(game)
        for card, seat in game.holders.items():
            luck[card].append(of_seats[seat])
    assert all(abs(fmean(values)) < 0.7 for values in luck.values())


def test_only_a_card_that_showed_can_be_a_bargain():
    assert review.bargains(games.throwing().finish().game, 0) == []
    face_up = games.throwing(auction=Auction.OPEN).finish().game
    gain, card, price = max(review.bargains(face_up, face_up.holders[Card.INN]))
    assert (card, price, gain > 5) == (Card.INN, 10, True)


def test_a_winner_whose_cards_only_cost_them_has_won_by_the_throws():
    game = games.throwing().finish().game
    purses = list(throwing.opening_position(game).purses)
    purses[game.holders[Card.BELL]] += 500
    won = game.with_purses(tuple(purses))
    assert isinstance(review.how_it_was_won(won), review.ByThrows)
