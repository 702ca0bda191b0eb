import io
from random import Random

import pytest

from schimmel.events import storage
from schimmel.game import lobby
from schimmel.game.actions import AskForFriendly, Start
from schimmel.store import audit, call_list, erasures, games, servers, wallets
from schimmel.upkeep import erasure, export, json_stream, privacy
from tests.rigs import recount
from tests.rigs.events import event_of, with_entrant
from tests.rigs.games import bidding, in_lobby, throwing
from tests.rigs.stock import (
    confirm_erasure,
    erase,
    erase_server,
    everything_in,
    finish_erasures,
    store_game,
)

GUILD = 1
ANN = wallets.Owner(GUILD, "77777", "Ann")
DAY = 86400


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
    assert erasures.under_way(db) == []


@pytest.mark.parametrize(("start", "outcome"), [(bidding, "cancelled"), (throwing, "finished")])
def test_a_table_in_a_server_that_has_removed_the_bot_is_ended_for_it(db, start, outcome):
    store_game(db, GUILD, 10, start(["1", ANN.user]))
    servers.set_removal_time(db, GUILD, 0)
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
    confirm_erasure(db, ANN.user)
    with pytest.raises(erasures.UnderWay):
        store_game(db, GUILD, 10, in_lobby([ANN.user], friendly=True))
    store_game(db, GUILD + 1, 11, in_lobby([ANN.user], "elsewhere", friendly=True))
    finish_erasures(db, now=0)
    store_game(db, GUILD, 10, in_lobby([ANN.user], friendly=True))


def test_a_job_outlasts_the_thirty_days_of_a_hash(db):
    wallets.ensure(db, ANN, now=0)
    confirm_erasure(db, ANN.user)
    erasures.expire(db, now=40 * DAY)
    assert finish_erasures(db, now=40 * DAY)
    assert privacy.gather(db, ANN.user) == []


def test_an_erasure_does_not_bring_back_a_server_that_is_deleted_during_it(db):
    wallets.ensure(db, ANN, now=0)
    guilds = erasure.servers_naming(db, ANN.user)
    confirm_erasure(db, ANN.user)
    erase_server(db, GUILD)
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
    confirm_erasure(db, ANN.user)
    findings = []
    finish_erasures(db, 0, lambda: findings.append(audit.faults(db) + recount.disagreements(db)))
    assert (len(findings) > 6, any(findings), privacy.gather(db, ANN.user)) == (True, False, [])
    assert f"wallet:{ANN.user}" not in everything_in(db)


def exported(db):
    json_stream.write(export.export(db, None, full=True), text := io.StringIO())
    return text.getvalue()


@pytest.mark.parametrize("seed", range(12))
def test_after_any_order_of_games_erasures_and_returns_nothing_holds_an_erased_id(db, seed):
    rng, people, erased = Random(seed), ["70001", "70002", "70003"], set()
    for number in range(25):
        now, guild = number * DAY / 8, rng.choice([GUILD, GUILD + 1])
        if rng.random() < 0.4:
            erased.add(user := rng.choice(people))
            assert erase(db, user, now)
            assert [one for one in erased if one in everything_in(db) + exported(db)] == []
            assert audit.faults(db) + recount.disagreements(db) == []
            continue
        erased -= set(players := rng.sample(people, rng.randint(2, 3)))
        for user in players:
            owner = wallets.Owner(guild, user, "name")
            wallets.grant(db, owner, f"grant:{number}:{user}", 50, "", 0)
            call_list.switch(db, guild, 10 + guild, user)
        call = call_list.Occasion(guild=guild, channel=10 + guild, subject="game", host=players[0])
        call_list.claim(db, call, (), now)
        play = throwing(players, f"secret {number}", friendly=rng.random() < 0.5).finish()
        store_game(db, guild, 10 + guild, play, now)


def test_a_server_goes_in_steps_and_is_meanwhile_in_no_audit_and_no_export(db, monkeypatch):
    monkeypatch.setattr(erasure, "_ROWS_A_STEP", 2)
    store_game(db, 2, 20, throwing("12", "of another server").finish())
    others = (everything_in(db), exported(db))
    store_game(db, GUILD, 10, throwing("123", "finished").finish())
    store_game(db, GUILD, 10, throwing("123", "running"))
    storage.save(db, event_of(2))
    erasures.begin_for_server(db, GUILD)
    assert games.running(db) == storage.live(db) == []
    seen = []
    assert finish_erasures(db, 0, lambda: seen.append((audit.faults(db), exported(db))))
    assert len(seen) > 10
    assert all(step == ([], others[1]) for step in seen)
    db.execute("DELETE FROM deleted")  # a random name, for `backup`
    assert everything_in(db) == others[0]


def test_someone_who_only_asked_for_a_friendly_game_leaves_no_trace_in_it(db):
    store_game(db, GUILD, 10, in_lobby("12").do(AskForFriendly(ANN.user, ANN.name), Start("1")))
    assert erase(db, ANN.user)
    assert ANN.user not in everything_in(db)
