from dataclasses import replace

import pytest

from schimmel.game.pieces import Card
from schimmel.game.state import Character, Ending
from schimmel.game.variants import Auction
from schimmel.store import games, seats, wallets
from schimmel.store.games import StoredGame
from schimmel.store.seats import Seat, Statistics
from tests.rigs.games import in_lobby, throwing, with_player

GUILD = 1
ANN = wallets.Owner(GUILD, "1", "Ann")


def winners(game):
    return [seat.user for seat in seats.of_game(game) if seat.won]


def test_the_largest_purse_wins_and_profit_is_counted_from_the_stake():
    game = throwing(stake=50).finish().game.with_purses((10, 100, 40))
    assert winners(game) == ["2"]
    assert [seat.profit for seat in seats.of_game(game)] == [-40, 50, -10]


def test_a_computer_has_no_seat():
    game = throwing(friendly=True).finish().game
    game = with_player(game, 2, id="cpu:1", character=Character.BANKER)
    assert [seat.user for seat in seats.of_game(game)] == ["1", "2"]


def test_the_people_of_a_cancelled_game_have_unfinished_seats():
    game = in_lobby("12").game.called_off(Ending.LAPSED)
    assert {seat.user: seat.finished for seat in seats.of_game(game)} == {"1": False, "2": False}


@pytest.mark.parametrize(("friendly", "expected"), [(False, []), (True, ["2"])])
def test_a_deserted_game_is_a_win_only_if_nothing_was_staked(friendly, expected):
    game = throwing(friendly=friendly).finish().game.with_purses((10, 100, 40))
    assert winners(replace(game, ending=Ending.DESERTED)) == expected


def seat_ann(db, secret, event=None, **result):
    game = in_lobby(secret=secret, friendly=True, auction=Auction.OPEN).game.called_off(
        Ending.LAPSED
    )
    games.add(db, StoredGame(GUILD, 10, opened_at=0, secret=secret, game=game, event=event))
    seats.add(db, GUILD, [Seat(ANN.user, game.id, finished=True, **result)])


def test_statistics_keep_staked_friendly_and_event_games_apart(db):
    seat_ann(db, "a", staked=True, won=True, profit=30, luck=1.5)
    seat_ann(db, "b", staked=True, profit=-10, bargain=2, bargain_card=Card.INN, bargain_cost=9)
    seat_ann(db, "c", staked=False, profit=99, bargain=4, bargain_card=Card.HORSE, bargain_cost=3)
    for secret in "def":
        seat_ann(db, secret, event="cup", staked=False, won=True)
    assert seats.statistics(db, GUILD, ANN.user) == Statistics(
        games=2,
        wins=1,
        profit=20,
        friendly_games=1,
        friendly_wins=0,
        event_games=3,
        event_wins=3,
        luck=1.5,
        bargain=(4, Card.HORSE, 3),
    )


def test_a_lot_that_cost_more_than_its_worth_is_no_bargain(db):
    seat_ann(db, "a", staked=True, bargain=-2, bargain_card=Card.INN, bargain_cost=40)
    assert seats.statistics(db, GUILD, ANN.user).bargain is None
