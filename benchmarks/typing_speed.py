"""The bid parser's time, on the texts most likely to make a pattern backtrack."""

from timeit import repeat

from schimmel.text.bids import read_move
from schimmel.text.catalogue import words_for

_PIECES = [
    *("1", " ", "1 ", "1,", "1.", ",000", " 000", "*", "bid ", "coins", "!", "+"),
    *("<:coin", "<a:", "<@2>", "<@", "\u200f", "١", "ö", "🪙", "twenty-"),
]


async def parser(report, folder):
    def seconds(piece, length):
        text = ("1" + piece * length)[: length - 1] + "x"
        return min(repeat(lambda: read_move(text, "1", 0, [2], words_for("en")), number=20)) / 20

    worst = max(((seconds(p, 4000), seconds(p, 400)) for p in _PIECES), key=lambda t: t[0] / t[1])
    report.ratio("reading 4,000 characters against 400", 1000 * worst[0], 1000 * worst[1], 15)
