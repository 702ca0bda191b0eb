from collections import Counter
from dataclasses import replace

import pytest

from schimmel.game import chance, odds, proof
from schimmel.game.proof import Finding, Flaw
from tests.rigs.games import throwing


def chi_squared(counts, chances):
    total = sum(counts)
    return sum((n - total * p) ** 2 / (total * p) for n, p in zip(counts, chances, strict=True))


def test_seeded_throws_follow_the_exact_distribution():
    throws = [chance.throw("secret", "1,2", (), n) for n in range(40_000)]
    sums = Counter(min(throw.sum, 16) for throw in throws)
    chances = [*odds.SUM_CHANCES[:16], odds.chance_above(15)]
    # The bounds are the 99.9th percentiles for 16 and 3 degrees of freedom.
    assert chi_squared([sums[n] for n in range(17)], chances) < 39.3
    symbols = Counter(throw.bits >> 6 for throw in throws)
    assert chi_squared([symbols[n] for n in range(4)], [25 / 36, 5 / 36, 5 / 36, 1 / 36]) < 16.3


def test_all_shuffles_are_equally_likely():
    decks = Counter(chance.shuffle(str(n), "1,2") for n in range(12_000))
    assert chi_squared(decks.values(), [1 / 120] * 120) < 172.4


def test_the_throws_depend_on_what_the_players_bid():
    assert (
        throwing(price=10).finish().game.throws[:9] != throwing(price=11).finish().game.throws[:9]
    )


def changed(items, index, **fields):
    return (*items[:index], replace(items[index], **fields), *items[index + 1 :])


@pytest.mark.parametrize(
    ("forge", "finding"),
    [
        (lambda r: {}, None),
        (lambda r: {"secret": "other"}, Finding(Flaw.SECRET)),
        (lambda r: {"players": r.players[::-1]}, Finding(Flaw.SEATING)),
        (lambda r: {"lots": changed(r.lots, 1, card=r.lots[0].card)}, Finding(Flaw.LOT, 2)),
        (lambda r: {"lots": changed(r.lots, 0, buyer=7)}, Finding(Flaw.LOT, 1)),
        (lambda r: {"throws": changed(r.throws, 4, faces=("9",))}, Finding(Flaw.THROW, 5)),
        (lambda r: {"throws": r.throws[:-1]}, Finding(Flaw.PURSES)),
        (lambda r: {"purses": (150, 0, 0)}, Finding(Flaw.PURSES)),
    ],
)
def test_a_forged_record_fails_at_the_forgery(forge, finding):
    record = proof.record(throwing().finish().game, 1, 2)
    assert proof.verify(replace(record, **forge(record))) == finding
