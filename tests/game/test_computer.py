from collections import Counter

from schimmel.game import appraisal, computer
from schimmel.game.actions import AddComputer, Bid, Leave, Pass, Start
from schimmel.game.state import Character, Phase
from schimmel.game.variants import Auction
from tests.rigs.bidders import at_the_shown_worth, like, play_auction
from tests.rigs.games import among_computers, in_lobby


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


def test_a_computer_just_outbids_a_leader_who_has_left():
    play = in_lobby("12").do(AddComputer("1"), Start("1")).show()
    play.do(Bid("2", 1), Leave("2"), Pass("1"))
    assert computer.next_move(play.game)[1] == Bid("cpu:1", 2, lot=0)


def test_the_banker_pays_nothing_to_deny_the_inn_when_the_card_shows():
    for seed in range(5):
        game = among_computers(1, str(seed), auction=Auction.OPEN, stake=100).game
        most = computer._limit(game, 1, Character.BANKER)
        assert most <= round(appraisal.lot_worth(game) * 1.3)
