from collections import Counter
from dataclasses import replace

import pytest

from schimmel.game import chance, evening, odds, proof
from schimmel.game.actions import Close
from schimmel.game.proof import Finding, Flaw
from schimmel.game.state import Ending, Phase, Sale
from tests.rigs.games import bidding, throwing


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


def test_a_secret_gives_the_same_throws_in_every_release():
    sales = (Sale(buyer=0, price=5),)
    throws = [chance.throw("secret", "1,2", sales, index).faces for index in range(4)]
    assert throws == [("5", "hammer"), ("6",), (), ("2", "bell")]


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


def with_lot(record, **fields):
    return replace(record, lots=changed(record.lots, 2, **fields))


@pytest.fixture
def record():
    return proof.record(throwing().finish().game, 1, 2)


def test_a_record_cannot_take_another_games_id(record):
    assert proof.verify(replace(record, id="0" * 12)) == Finding(Flaw.SECRET)


def test_a_record_cannot_lose_a_player(record):
    assert proof.verify(replace(record, players=record.players[:2])) == Finding(Flaw.SEATING)


def test_a_record_cannot_have_one_seat(record):
    alone = replace(record, players=record.players[:1], seating="1")
    assert proof.verify(alone) == Finding(Flaw.SEATING)


def test_a_record_cannot_lose_a_lot(record):
    assert proof.verify(replace(record, lots=record.lots[:4])) == Finding(Flaw.LOT, 5)


@pytest.mark.parametrize("price", [-1, 51])
def test_a_price_must_fit_the_buyers_purse(record, price):
    assert proof.verify(with_lot(record, price=price)) == Finding(Flaw.LOT, 3)


def test_a_free_lot_cannot_go_to_someone_with_more_cards(record):
    assert proof.verify(with_lot(record, buyer=0, price=0)) == Finding(Flaw.LOT, 3)


def test_a_record_cannot_name_other_winners(record):
    assert proof.verify(replace(record, winners=())) == Finding(Flaw.PURSES)


def test_a_record_cannot_go_on_after_the_pot_is_empty():
    game = throwing().finish().game
    extra = chance.throw("secret", game.seating, game.sales, len(game.throws))
    longer = replace(game, throws=(*game.throws, extra.bits))
    assert proof.verify(proof.record(longer, 1, 2)) == Finding(Flaw.THROW, len(longer.throws))


def test_a_record_cannot_stop_while_the_pot_has_coins():
    stopped = replace(throwing().roll().game, phase=Phase.FINISHED, secret="secret")
    assert proof.verify(proof.record(stopped, 1, 2)) == Finding(Flaw.PURSES)


def test_a_game_can_be_checked_after_a_player_is_erased():
    game = evening.erase(throwing().finish().game, "2", "erased:abc")
    assert proof.verify(proof.record(game, 1, 2)) is None


def test_the_record_of_a_blind_auction_that_was_cut_short_shows_no_card():
    game = bidding().sell(0, 5).do(Close(Ending.CHANNEL_LOST)).game
    assert proof.record(game, 1, 2).lots[0].card is None
