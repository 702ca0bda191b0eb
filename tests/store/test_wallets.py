from schimmel.store import erasures, wallets
from schimmel.store.wallets import DAY
from tests.rigs import stock

GUILD = 1
ANN = wallets.Owner(GUILD, "2", "Ann")


def erase_ann(db, now):
    wallets.ensure(db, ANN, now)
    stock.erase(db, ANN.user, now)


def test_a_wallet_opens_once_and_follows_its_owners_name(db):
    assert wallets.ensure(db, ANN, now=0) == 250
    assert wallets.ensure(db, wallets.Owner(GUILD, ANN.user, "Annie"), now=0) == 250
    assert wallets.find(db, GUILD, ANN.user) == (250, "Annie")


def test_the_daily_coins_are_paid_once_a_day(db):
    assert wallets.claim_daily(db, ANN, 50, now=0) == (True, 300)
    assert wallets.claim_daily(db, ANN, 50, now=DAY - 1) == (False, 300)
    assert wallets.claim_daily(db, ANN, 50, now=DAY) == (True, 350)


def test_someone_who_was_erased_starts_with_nothing_and_claims_from_the_next_day(db):
    erase_ann(db, now=10)
    assert wallets.ensure(db, ANN, now=20) == 0
    assert wallets.claim_daily(db, ANN, 50, now=30) == (False, 0)
    assert wallets.claim_daily(db, ANN, 50, now=DAY) == (True, 50)


def test_an_erasure_counts_for_thirty_days(db):
    erase_ann(db, now=0)
    assert erasures.remembered(db, GUILD, ANN.user, now=30 * DAY - 1).at == 0
    assert wallets.ensure(db, ANN, now=30 * DAY) == 250


def test_nobody_was_erased_from_an_unknown_server(db):
    assert erasures.remembered(db, GUILD, ANN.user, now=0) is None


def test_a_grant_gives_or_takes_once_for_its_key(db):
    assert wallets.grant(db, ANN, "gift", 10, "", now=0) == 260
    assert wallets.grant(db, ANN, "gift", 10, "", now=0) == 260
    assert wallets.grant(db, ANN, "fine", -60, "", now=0) == 200
    assert wallets.find(db, GUILD, ANN.user) == (200, "Ann")
