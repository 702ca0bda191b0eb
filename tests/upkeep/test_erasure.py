import pytest

from schimmel.events import storage
from schimmel.game import lobby
from schimmel.store import audit, erasures, games, servers, wallets
from schimmel.upkeep import erasure, privacy
from tests.rigs import recount
from tests.rigs.events import event_of, with_entrant
from tests.rigs.games import bidding, in_lobby, throwing
from tests.rigs.stock import confirm_erasure, erase, everything_in, store_game

GUILD = 1
ANN = wallets.Owner(GUILD, "77777", "Ann")
DAY = 86400


def run(db, steps):
    for step in steps:
        assert any(step(db) for _ in range(10)), "the step never ends"


def test_an_erasure_leaves_nothing_of_a_person_and_the_books_right(db):
    storage.save(db, with_entrant(event_of(2), "2", id=ANN.user))
    store_game(db, GUILD, 10, throwing(["1", ANN.user]).finish())
    assert erase(db, ANN.user)
    assert ANN.user not in everything_in(db)
    assert audit.faults(db) == []


def test_someone_who_only_played_friendly_games_is_remembered_but_gets_a_full_wallet(db):
    store_game(db, GUILD, 10, throwing(["1", ANN.user], friendly=True).finish())
    erase(db, ANN.user)
    assert wallets.is_erased(db, ANN, now=0)
    assert wallets.claim_daily(db, ANN, 50, now=0) == (True, 300)
    assert not wallets.is_erased(db, ANN, now=0)


def test_nobody_is_erased_from_a_live_table(db):
    store_game(db, GUILD, 10, in_lobby(["1", ANN.user], friendly=True))
    with pytest.raises(erasure.StillPlaying):
        erase(db, ANN.user)
    assert erasures.jobs(db) == []


@pytest.mark.parametrize(("start", "outcome"), [(bidding, "cancelled"), (throwing, "finished")])
def test_a_table_in_a_server_that_has_removed_the_bot_is_ended_for_it(db, start, outcome):
    store_game(db, GUILD, 10, start(["1", ANN.user]))
    servers.note_absence(db, [GUILD], now=0)
    assert erase(db, ANN.user)
    (stored,) = games.of_server(db, GUILD)
    assert (stored.game.outcome, stored.game.ending) == (outcome, "erasure")
    assert wallets.find(db, GUILD, "1")[0] == 200 + stored.game.purses[0]
    assert (ANN.user in everything_in(db), audit.faults(db)) == (False, [])


def test_someone_who_is_only_in_an_evenings_score_leaves_it_and_the_others_play_on(db):
    last = throwing(["1", ANN.user], "last").finish()
    store_game(db, GUILD, 10, last)
    again = lobby.in_its_evening(in_lobby("1", "next").game, last.game, last.game, now=0)
    games.add(db, games.StoredGame(GUILD, 10, 0, "next", again))
    assert erase(db, ANN.user)
    (running,) = games.running(db)
    assert [score.id for score in running.game.evening.scores] == ["1"]
    assert ANN.user not in everything_in(db)


def test_nobody_takes_a_seat_during_their_erasure_but_they_can_afterwards(db):
    wallets.ensure(db, ANN, now=0)
    (job,) = confirm_erasure(db, ANN.user)
    with pytest.raises(erasures.UnderWay):
        store_game(db, GUILD, 10, in_lobby([ANN.user], friendly=True))
    store_game(db, GUILD + 1, 11, in_lobby([ANN.user], "elsewhere", friendly=True))
    erasure.go_on(db, job, now=0)
    store_game(db, GUILD, 10, in_lobby([ANN.user], friendly=True))


def test_a_job_outlasts_the_thirty_days_of_a_hash(db):
    wallets.ensure(db, ANN, now=0)
    (job,) = confirm_erasure(db, ANN.user)
    erasures.expire(db, now=40 * DAY)
    assert erasure.go_on(db, job, now=40 * DAY)
    assert privacy.gather(db, ANN.user) == []


def test_steps_that_are_left_over_from_a_finished_job_spare_someone_who_has_come_back(db):
    wallets.ensure(db, ANN, now=0)
    (job,) = confirm_erasure(db, ANN.user)
    steps = erasure.left_of(db, job, now=0).steps
    erasure.go_on(db, job, now=0)
    wallets.claim_daily(db, ANN, 50, now=DAY)
    run(db, steps)
    assert wallets.find(db, GUILD, ANN.user) == (50, "Ann")


def test_an_erasure_does_not_bring_back_a_server_that_is_deleted_during_it(db):
    wallets.ensure(db, ANN, now=0)
    guilds = erasure.servers_naming(db, ANN.user)
    (job,) = confirm_erasure(db, ANN.user)
    steps = erasure.left_of(db, job, now=0).steps
    servers.delete(db, GUILD)
    run(db, steps)
    erasure.confirm(db, ANN.user, guilds, now=0)
    assert servers.all_ids(db) == []


def test_a_game_that_cannot_be_read_goes_with_a_person_who_played_in_it(db):
    store_game(db, GUILD, 10, throwing([ANN.user, "3"], "finished").finish())
    store_game(db, GUILD, 11, throwing([ANN.user, "3"], "running"))
    store_game(db, GUILD, 12, throwing(["3", "4"], "of others").finish())
    db.execute("UPDATE games SET state = substr(state, 1, length(state) - 1)")
    erase(db, ANN.user)
    assert f'"{ANN.user}"' not in everything_in(db).replace("'", '"')
    assert db.execute("SELECT channel FROM games").fetchall() == [(12,)]
    assert audit.faults(db) == []


def test_a_long_erasure_keeps_the_books_right_between_its_steps(db, monkeypatch):
    monkeypatch.setattr(erasure, "_TRANSFERS_A_STEP", 3)
    for amount in range(-9, 10, 2):
        wallets.grant(db, ANN, f"grant:{amount}", amount, "why", 0)
    (job,) = confirm_erasure(db, ANN.user)
    runs = 0
    for step in erasure.left_of(db, job, now=0).steps:
        while not step(db):
            runs += 1
            assert (audit.faults(db), recount.disagreements(db)) == ([], [])
    assert (runs > 3, audit.faults(db), privacy.gather(db, ANN.user)) == (True, [], [])
    assert f"wallet:{ANN.user}" not in everything_in(db)
