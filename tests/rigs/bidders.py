"""Ways to bid, for playing many auctions. Each takes the game and a seat, and returns a move."""

from collections import Counter
from random import Random

from schimmel.game import appraisal, auction, computer, throwing
from schimmel.game.actions import Bid, Pass
from schimmel.game.pieces import Card
from schimmel.game.rulings import Verdict
from schimmel.game.state import Phase


def up_to(limit, game, seat):
    player = game.players[seat]
    amount = game.lot.price + 1
    return Bid(player.id, amount) if amount <= min(limit, player.purse) else Pass(player.id)


def at_the_shown_worth(game, seat):
    return up_to(round(appraisal.lot_worth(game)), game, seat)


def like(character):
    return lambda game, seat: computer.decide(game, seat, character)


def play_auction(play, bidders, seed):
    """Sell all five lots, with the seats speaking in a random order. Return each lot's worth."""
    rng, worths = Random(seed), []
    while play.game.in_auction:
        worths.append(appraisal.lot_worth(play.game))
        while play.game.phase is Phase.BIDDING:
            seat = rng.choice(auction.contenders(play.game))
            play.do(bidders[seat](play.game, seat))
        if play.expire().game.in_auction:
            play.show()
    return worths


def paid_by_card(game):
    """What each card moved to its holder, from the engine's own payments and the rule book."""
    paid = Counter()
    for _, result in throwing.replay(game):
        for payment, coins in zip(result.due, result.paid, strict=True):
            stabling = result.verdict.startswith("horse") and payment is result.due[-1]
            if payment.payer is None:
                paid[result.throw.card] += coins
            elif stabling:
                paid.update({Card.INN: coins, Card.HORSE: -coins})
            else:
                to_the_inn = result.inn_was_open or result.verdict is Verdict.OVER
                paid[Card.INN if to_the_inn else Card.HORSE] += coins
                paid[result.throw.card] -= coins
    return paid
