"""The bid parser's time, on the texts most likely to make a pattern backtrack."""

from timeit import timeit

from schimmel.text.bids import read_move
from schimmel.text.catalogue import words_for

_PIECES = [
    *("1", " ", "1 ", "1,", "1.", ",000", " 000", "*", "bid ", "coins", "!", "+"),
    *("<:coin", "<a:", "<@2>", "<@", "\u200f", "١", "ö", "🪙", "twenty-"),
]


async def parser(report, folder):
    def seconds(piece, length):
        text = ("1" + piece * length)[: length - 1] + "x"
        return timeit(lambda: read_move(text, "1", 0, [2], words_for("en")), number=2) / 2

    def long_and_short(piece):
        """The best time of each. They take turns, so that a slow spell of the machine hits both."""
        pairs = [(seconds(piece, 4000), seconds(piece, 400)) for _ in range(50)]
        return [min(times) for times in zip(*pairs, strict=True)]

    worst = max(map(long_and_short, _PIECES), key=lambda times: times[0] / times[1])
    report.ratio("reading 4,000 characters against 400", 1000 * worst[0], 1000 * worst[1], 15)
