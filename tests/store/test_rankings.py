import pytest

from schimmel.store import rankings, wallets
from schimmel.store.rankings import Measure, Rung

GUILD = 1
GIFTS = [90, 80, 80, 70, 60, 50, 40, 30, 20, 20, 20, 10]


@pytest.fixture(autouse=True)
def twelve_wallets(db):
    for number, gift in enumerate(GIFTS, start=101):
        owner = wallets.Owner(GUILD, str(number), f"player {number}")
        wallets.grant(db, owner, f"gift:{number}", gift, "", now=0)


def by_coins(db, page, user="101"):
    return rankings.ranking(db, GUILD, Measure.COINS, page, user)


def places(ranking):
    return [rung.place for rung in ranking.rungs]


def test_equal_scores_share_a_place_even_across_pages(db):
    assert places(by_coins(db, page=1)) == [1, 2, 2, 4, 5, 6, 7, 8, 9, 9]
    assert places(by_coins(db, page=2)) == [9, 12]


def test_a_page_that_does_not_exist_gives_the_nearest(db):
    assert by_coins(db, page=0).page == 1
    assert by_coins(db, page=3).page == 2


def test_whoever_asks_sees_their_own_place_from_any_page(db):
    assert by_coins(db, page=1, user="112").own == Rung(12, "112", "player 112", 260)


def test_nobody_has_a_place_by_wins_before_winning(db):
    ranking = rankings.ranking(db, GUILD, Measure.WINS, 1, "101")
    assert ranking.rungs == []
    assert ranking.own is None
    assert ranking.pages == 1
