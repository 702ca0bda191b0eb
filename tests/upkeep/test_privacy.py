from schimmel.events import storage
from schimmel.store import wallets
from schimmel.upkeep import privacy
from tests.rigs.events import event_of
from tests.rigs.games import in_lobby
from tests.rigs.stock import store_game

GUILD = 1
ANN = wallets.Owner(GUILD, "2", "Ann")


def test_each_server_lists_only_what_it_has_itself(db):
    storage.save(db, event_of(2))
    store_game(db, 5, 50, in_lobby("12", friendly=True))
    wallets.ensure(db, wallets.Owner(9, ANN.user, "Ann"), now=0)
    holdings = privacy.gather(db, ANN.user)
    assert [held.guild for held in holdings] == ["1", "5", "9"]
    assert [held.events for held in holdings] == [["Cup"], [], []]
    assert [len(held.games) for held in holdings] == [0, 1, 0]
    assert [held.balance for held in holdings] == [None, None, 250]
    assert [movement.kind for movement in holdings[2].transfers] == ["open"]
