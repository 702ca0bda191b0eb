from collections import Counter

from schimmel.game import computer
from schimmel.game.actions import Bid, Pass
from schimmel.game.state import Character, Phase
from tests.rigs.bidders import at_the_shown_worth, like, play_auction
from tests.rigs.games import among_computers


def test_a_newcomer_gets_a_card_in_most_games_and_the_widow_buys_one_sometimes():
    buyers = Counter()
    for seed in range(100):
        play = among_computers(secret=str(seed))
        play_auction(play, [at_the_shown_worth, *map(like, list(Character)[:3])], seed)
        buyers.update({sale.buyer for sale in play.game.sales if sale.price > 0})
    assert buyers[0] > 70
    assert 20 < buyers[3] < 80


def let_the_computers_move(play):
    play.now, move = computer.next_move(play.game)
    play.do(move)


def test_among_themselves_the_computers_sell_a_lot_within_three_seconds():
    for seed in range(40):
        play = among_computers(1 + seed % 9, str(seed), stake=100).do(Pass("1"))
        while play.game.phase is Phase.BIDDING:
            let_the_computers_move(play)
        assert play.now <= 3


def test_the_brisk_sale_goes_to_the_keenest_for_about_the_price_of_a_slow_one():
    for seed in range(20):
        brisk = among_computers(secret=str(seed)).do(Pass("1"))
        while brisk.game.phase is Phase.BIDDING:
            let_the_computers_move(brisk)
        game = among_computers(secret=str(seed)).game
        limits = {
            seat: computer._limit(game, seat, game.players[seat].character) for seat in (1, 2, 3)
        }
        (sale,) = brisk.game.sales
        assert limits[sale.buyer] == max(limits.values())
        assert sale.price - sorted(limits.values())[1] in (0, 1)


def test_a_person_who_leads_gets_the_usual_time_to_follow():
    play = among_computers().do(Bid("1", 1))
    let_the_computers_move(play)
    assert play.now == 2
