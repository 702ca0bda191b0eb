import pytest

from schimmel.events import storage
from schimmel.store import audit, servers, wallets
from schimmel.upkeep import privacy
from tests.rigs.events import event_of
from tests.rigs.games import in_lobby, throwing
from tests.rigs.stock import store_game

GUILD = 1
ANN = wallets.Owner(GUILD, "2", "Ann")


def finish(steps, db):
    for step in steps:
        assert any(step(db) for _ in range(10)), "the step never ends"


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


def test_an_erasure_leaves_nothing_of_a_person_and_the_books_right(db):
    storage.save(db, event_of(2))
    store_game(db, GUILD, 10, throwing().finish())
    finish(privacy.erasure(db, ANN.user, now=0), db)
    assert privacy.gather(db, ANN.user) == []
    assert audit.faults(db) == []


def test_someone_who_only_played_friendly_games_is_not_remembered_as_erased(db):
    store_game(db, GUILD, 10, throwing(friendly=True).finish())
    assert privacy.erase(db, ANN.user, now=0) == 1
    assert privacy.gather(db, ANN.user) == []
    assert wallets.ensure(db, ANN, now=0) == 250


def test_nobody_is_erased_from_a_live_table(db):
    store_game(db, GUILD, 10, in_lobby(friendly=True))
    with pytest.raises(privacy.StillPlaying):
        privacy.erase(db, ANN.user, now=0)


def test_an_erasure_stops_for_someone_who_sits_down_during_it(db):
    wallets.ensure(db, ANN, now=0)
    steps = privacy.erasure(db, ANN.user, now=0)
    store_game(db, GUILD, 10, in_lobby(stake=50))
    with pytest.raises(privacy.StillPlaying):
        finish(steps, db)
    assert wallets.find(db, GUILD, ANN.user) == (200, "player 2")


def test_an_erasure_does_not_bring_back_a_server_that_is_deleted_during_it(db):
    storage.save(db, event_of(2))
    wallets.ensure(db, ANN, now=0)
    steps = privacy.erasure(db, ANN.user, now=0)
    servers.delete(db, GUILD)
    finish(steps, db)
    assert servers.all_ids(db) == []


def test_a_game_that_cannot_be_read_goes_with_a_person_who_played_in_it(db):
    store_game(db, GUILD, 10, throwing(["77777", "3"], "finished").finish())
    store_game(db, GUILD, 11, throwing(["77777", "3"], "running"))
    store_game(db, GUILD, 12, throwing(["3", "4"], "of others").finish())
    db.execute("UPDATE games SET state = substr(state, 1, length(state) - 1)")
    finish(privacy.erasure(db, "77777", now=0), db)
    assert '"77777"' not in "\n".join(db.iterdump()).replace("'", '"')
    assert db.execute("SELECT channel FROM games").fetchall() == [(12,)]
    assert audit.faults(db) == []


def test_a_wallet_is_not_erased_under_someone_who_has_sat_down_since_the_first_step(db):
    wallets.ensure(db, ANN, now=0)
    *earlier, wallet_step = privacy.erasure(db, ANN.user, now=0)
    finish(earlier, db)
    store_game(db, GUILD, 10, in_lobby(stake=50))
    with pytest.raises(privacy.StillPlaying):
        wallet_step(db)
