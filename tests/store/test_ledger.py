import pytest

from schimmel.store import audit, ledger, wallets
from schimmel.store.ledger import HOUSE, Transfer

GUILD = 1
ANN = wallets.Owner(GUILD, "2", "Ann")


@pytest.fixture(autouse=True)
def ann_has_250_coins(db):
    wallets.ensure(db, ANN, now=0)


def test_a_wallet_can_pay_all_that_it_holds(db):
    assert ledger.post(db, GUILD, Transfer("all", ANN.account, HOUSE, 250), now=0)
    assert ledger.balance(db, GUILD, ANN.account) == 0


def test_a_wallet_that_is_short_says_what_it_holds(db):
    with pytest.raises(ledger.Short) as short:
        ledger.post(db, GUILD, Transfer("too much", ANN.account, HOUSE, 251), now=0)
    assert short.value.balance == 250


def test_no_coins_go_to_an_account_that_is_not_open(db):
    with pytest.raises(ValueError, match="is not open"):
        ledger.post(db, GUILD, Transfer("lost", ANN.account, ledger.wallet("9"), 5), now=0)


def test_an_account_that_holds_coins_is_not_closed(db):
    with pytest.raises(ValueError, match="still holds coins"):
        ledger.close_account(db, GUILD, ANN.account)
    assert ledger.balance(db, GUILD, ANN.account) == 250


@pytest.mark.parametrize("which", ["a gain", "a loss"])
def test_the_books_balance_when_only_one_transfer_is_anonymised(db, which):
    if which == "a loss":
        wallets.grant(db, ANN, "fine", -250, "", now=0)
    done = ledger.anonymise(db, GUILD, ANN.account, alias="erased:1", most=1, now=0)
    assert not done
    assert audit.faults(db) == []
