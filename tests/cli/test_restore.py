"""A restore must not bring back those who have deleted their data since the copy was made."""

import time
from pathlib import Path

import pytest

from schimmel.events import storage
from schimmel.store import audit, games, schema, wallets
from schimmel.store.database import writing
from tests.rigs.events import event_of, with_entrant
from tests.rigs.games import bidding, throwing
from tests.rigs.stock import erase, everything_in, store_game

DATABASE = Path("data/schimmel.db")
ANN = wallets.Owner(1, "7777777", "Ann")
DAY = 86400


@pytest.fixture(autouse=True)
def stocked(own_settings):
    DATABASE.parent.mkdir()
    with writing(DATABASE) as db:
        store_game(db, 1, 10, throwing(["1", ANN.user], "past").finish())
        wallets.ensure(db, wallets.Owner(2, ANN.user, "Ann"), now=0)
        storage.save(db, with_entrant(event_of(2), "2", id=ANN.user))


def is_named(user=ANN.user):
    with schema.reading(DATABASE) as db:
        assert audit.faults(db) == []
        return user in everything_in(db)


def test_an_erasure_after_the_copy_is_made_again_in_every_server(schimmel):
    schimmel("backup", "copy.db")
    schimmel("forget", "--user", ANN.user)
    schimmel("forget", "--guild", 2)
    result = schimmel("restore", "copy.db")
    assert "and stay out: 1." in result.out
    assert "forget --user" not in result.out
    assert not is_named()
    assert ANN.user.encode() not in DATABASE.read_bytes()
    with writing(DATABASE) as db:
        assert wallets.ensure(db, ANN, time.time()) == 0


@pytest.mark.parametrize(("start", "outcome"), [(bidding, "cancelled"), (throwing, "finished")])
def test_a_live_game_in_the_copy_that_seats_them_is_settled_first(schimmel, start, outcome):
    with writing(DATABASE) as db:
        store_game(db, 3, 11, start(["3", ANN.user], "live"))
        store_game(db, 3, 12, start(["4", "5"], "of others"))
    schimmel("backup", "copy.db")
    schimmel("forget", "--guild", 3)
    schimmel("forget", "--user", ANN.user)
    assert schimmel("restore", "copy.db").status == 0
    assert not is_named()
    with schema.reading(DATABASE) as db:
        theirs, others = (stored.game for stored in games.of_server(db, 3))
        assert (theirs.outcome, others.outcome) == (outcome, "running")
        assert wallets.find(db, 3, "3")[0] == 200 + theirs.purses[0]


def test_someone_who_had_come_back_by_the_time_of_the_copy_stays(schimmel):
    with writing(DATABASE) as db:
        erase(db, ANN.user, time.time() - 2 * DAY)
        wallets.claim_daily(db, ANN, 50, time.time())
    schimmel("backup", "copy.db")
    assert "stay out" not in schimmel("restore", "copy.db").out
    assert is_named()

    schimmel("forget", "--user", ANN.user)
    schimmel("restore", "copy.db")
    assert not is_named()


def test_a_later_backup_tells_of_an_erasure_if_the_database_is_lost(schimmel):
    schimmel("backup", "copy.db")
    schimmel("forget", "--user", ANN.user)
    schimmel("backup", "data/backups")
    DATABASE.write_bytes(b"scribble" * 1000)
    assert "could not tell" in schimmel("restore", "copy.db").out
    assert not is_named()
