"""Is the worth that a board shows what the card goes on to bring, in the real engine?"""

import itertools
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from schimmel.game import appraisal
from schimmel.game.pieces import Card
from schimmel.game.variants import VARIANTS, Auction, Rules
from tests.rigs.bidders import at_the_shown_worth, paid_by_card, play_auction
from tests.rigs.games import bidding

_GAMES = 800
_TABLES = list(itertools.product(Rules, Auction, (2, 4, 9), (10, 50, 100)))


def _worst_figure(table):
    """The figure that uses most of its allowance: (that share, card, shown, brought)."""
    rules, auction, seats, stake = table
    options = {"rules": rules, "stake": stake, "ante": VARIANTS[rules].ante(stake)}
    shown, brought = defaultdict(list), defaultdict(list)
    for seed in range(_GAMES):
        play = bidding("123456789"[:seats], str(seed), auction=auction, **options)
        for card, worth in appraisal.card_worth(play.game).items():
            shown["/odds", card].append(worth)
        lots = play_auction(play, [at_the_shown_worth] * seats, seed)
        if play.game.over:
            continue
        paid = paid_by_card(play.finish().game)
        for card, worth in zip(play.game.cards, lots, strict=True):
            figure = ("board", card if auction == "open" else "face down")
            shown[figure].append(worth)
            brought[figure].append(paid[card])
        for card in Card:
            brought["/odds", card].append(paid[card])
    rows = [(figure, fmean(shown[figure]), fmean(brought[figure])) for figure in shown]
    return max(
        (abs(said - real) / max(2, 0.15 * abs(real)), one, said, real) for one, said, real in rows
    )


async def advice(report, folder):
    with ProcessPoolExecutor() as pool:
        worst = dict(zip(_TABLES, pool.map(_worst_figure, _TABLES), strict=True))
    for (rules, auction, seats, stake), (share, figure, said, real) in worst.items():
        report.check(
            f"{rules}, {auction}, {seats} seats at {stake}: within 2 coins or 15%",
            share <= 1,
            f"at worst {' '.join(figure)}, shown {said:.1f} and brings {real:.1f}",
        )
