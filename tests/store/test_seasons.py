from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from schimmel.game.actions import AddComputer, Start
from schimmel.game.state import Ending, Season
from schimmel.store import crownings, games, rankings, recount, schema, seasons, servers
from schimmel.store.rankings import Measure
from schimmel.store.seasons import Duel
from schimmel.store.servers import Settings
from schimmel.upkeep import health
from tests.rigs.games import Play, in_lobby, throwing
from tests.rigs.stock import confirm_erasure, erase, store_game

GUILD = 1
DAY = 86400
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
SEASON_TABLES = ("season_games", "duels", "season_scores")


def play(db, purses, at=NOON, idle="", left=""):
    """Store a finished game. A user called "c" is a computer."""
    secret = str(db.total_changes)
    game = throwing(list(purses), secret, price=1, friendly=True).finish().game
    computer = in_lobby("1").do(AddComputer("1"), Start("1")).game.players[1]
    players = [
        replace(computer if one.id == "c" else one, purse=purses[one.id], acted=one.id not in idle)
        for one in game.players
    ]
    players = tuple(replace(one, left=one.id in left) for one in players)
    ending = Ending.DESERTED if all(one.left for one in players) else None
    store_game(db, GUILD, 10, Play(replace(game, players=players, ending=ending), secret), now=at)


def table(db, month="2027-03"):
    rungs = rankings.ranking(db, GUILD, Measure.SEASON, 1, "", month).rungs
    return [(rung.place, rung.id, *rung.points_and_wins) for rung in rungs]


def test_a_game_gives_a_point_for_each_player_below_up_to_three_a_day_from_each(db):
    play(db, {"1": 70, "2": 60, "3": 40, "4": 30})
    assert table(db) == [(1, "1", 3, 1), (2, "2", 2, 0), (3, "3", 1, 0)]
    for _ in range(4):
        play(db, {"1": 70, "2": 60, "3": 40, "4": 30})
    assert table(db) == [(1, "1", 9, 5), (2, "2", 6, 0), (3, "3", 3, 0)]


def test_a_game_that_everyone_left_is_no_win(db):
    play(db, {"1": 60, "2": 40}, left="12")
    assert table(db) == [(1, "1", 1, 0)]
    assert recount.disagreements(db, NOON) == {}


def test_points_never_fall(db):
    play(db, {"1": 60, "2": 40})
    play(db, {"1": 40, "2": 60})
    play(db, {"1": 50, "2": 50})
    assert table(db) == [(1, "1", 1, 2), (1, "2", 1, 2)]
    play(db, {"1": 40, "2": 60})
    play(db, {"1": 60, "2": 40}, at=NOON + DAY)
    assert table(db) == [(1, "1", 2, 3), (1, "2", 2, 3)]
    assert seasons.between(db, GUILD, "1", "2") == Duel(above=2, level=1, below=2)
    assert seasons.between(db, GUILD, "1", "9") is None


def test_ties_go_to_more_games_won(db):
    play(db, {"1": 60, "2": 40})
    play(db, {"3": 60, "4": 40, "c": 70})
    assert table(db) == [(1, "1", 1, 1), (2, "3", 1, 0)]


def test_computers_and_the_idle_give_and_take_nothing_and_leaving_takes_back_no_loss(db):
    play(db, {"1": 90, "c": 10})
    play(db, {"1": 90, "2": 10}, idle="2")
    assert table(db) == []
    play(db, {"1": 30, "2": 10, "3": 40, "c": 120}, idle="3", left="2")
    assert table(db) == [(1, "1", 1, 0)]


def test_days_and_months_are_those_of_the_servers_zone(db):
    servers.save_settings(db, GUILD, Settings(timezone="UTC+2"))
    play(db, {"1": 60, "2": 40}, at=datetime(2027, 3, 31, 22, 30, tzinfo=UTC).timestamp())
    servers.save_settings(db, GUILD, Settings())
    assert (table(db), table(db, "2027-04")) == ([], [(1, "1", 1, 1)])
    assert recount.disagreements(db, NOON) == {}
    assert seasons.month_before("2027-01") == "2026-12"


def test_earlier_months_champions_are_those_with_a_point(db):
    play(db, {"1": 60, "2": 40}, at=NOON - 90 * DAY)
    play(db, {"1": 50, "2": 50}, at=NOON - 60 * DAY)
    play(db, {"1": 40, "2": 60}, at=NOON - 30 * DAY)
    play(db, {"3": 60, "4": 40}, at=NOON - 30 * DAY)
    play(db, {"4": 60, "1": 40})
    champions = rankings.champions(db, GUILD, before="2027-03", most=6)
    assert {month: [one.id for one in firsts] for month, firsts in champions.items()} == {
        "2027-02": ["2", "3"],
        "2026-12": ["1"],
    }


def many_games(db, start=NOON, days=40):
    rng = Random(1)
    for number in range(80):
        users = rng.sample("123456c", rng.randint(2, 5))
        purses = {user: rng.randint(48, 52) for user in sorted(users)}
        at = start + days * DAY * number / 80
        play(db, purses, at=at, idle=rng.choice("123456789"), left=rng.choice(["", "", users]))


def rows_of(db, tables=SEASON_TABLES):
    return [sorted(db.execute(f"SELECT * FROM {name}")) for name in tables]


def upgraded(db):
    """The same games, brought from the last format that had no seasons."""
    old = schema.scratch()
    schema.migrate(old, to=3)
    for name in ("servers", "games"):
        for row in db.execute(f"SELECT * FROM {name}"):
            old.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
    old.execute("INSERT INTO games VALUES (1, 'bad', 1, 'finished', 0, NULL, NULL, 0, '', '{')")
    schema.migrate(old, to=4)
    old.execute("INSERT INTO crownings VALUES (1, '2199-05')")
    schema.migrate(old)
    return closing(old)


def test_the_upgrade_works_open_months_out_again_as_play_would_have(db):
    servers.save_settings(db, GUILD, Settings(timezone="Pacific/Auckland"))
    far_ahead = datetime(2199, 1, 25, tzinfo=UTC).timestamp()  # the upgrade reads the real clock
    many_games(db, far_ahead, days=9)
    with upgraded(db) as old:
        assert rows_of(old) == rows_of(db)
    assert max(above for (above,) in db.execute("SELECT above FROM duels")) > 3


@pytest.mark.parametrize("month", ["2020-03", "2199-05"], ids=["earlier", "crowned"])
def test_the_upgrade_leaves_a_closed_month_as_it_was(db, month):
    for _ in range(2):
        play(db, {"1": 60, "2": 40}, at=datetime.fromisoformat(f"{month}-10T12:00Z").timestamp())
    with upgraded(db) as old:
        assert table(old, month) == [(1, "1", 1, 2)]


def test_erasing_someone_takes_no_point_from_the_others_and_leaves_nothing_to_mend(db):
    many_games(db)
    before = [row[1:] for row in table(db) if row[1] != "1"]
    erase(db, "1", NOON)
    assert [row[1:] for row in table(db)] == before
    assert recount.disagreements(db, NOON) == {}
    assert "1" not in {value for rows in rows_of(db) for row in rows for value in row}


def test_someone_who_deletes_their_data_is_the_same_player_for_the_rest_of_that_day(db):
    for _ in range(3):
        play(db, {"1": 60, "2": 40})
        erase(db, "2", NOON)
    play(db, {"1": 60, "2": 40})
    assert table(db) == [(1, "1", 3, 4)]
    play(db, {"1": 60, "2": 40}, at=NOON + DAY)
    assert table(db) == [(1, "1", 4, 5)]
    assert seasons.between(db, GUILD, "1", "2") == Duel(above=1, level=0, below=0)
    assert recount.disagreements(db, NOON) == {}


DAMAGE = {
    "UPDATE season_scores SET points = points + 1 WHERE user = '2'": "season",
    "UPDATE season_scores SET wins = wins + 1 WHERE user = '2'": "season",
    "UPDATE duels SET level = level + 1": "season",
    "UPDATE duels SET above = above + 1 WHERE user = '1'": "season",
    "UPDATE duels SET below = below + 1 WHERE user = '2'": "season",
    "UPDATE duels SET rival = '9' WHERE user = '1' AND rival = '2'": "season",
    "DELETE FROM duels WHERE user = '2'": "season",
    "DELETE FROM season_scores WHERE user = '1'": "season",
    "DELETE FROM season_games": "season",
    "DELETE FROM duels; DELETE FROM season_scores": "season",
    "UPDATE accounts SET wins = 7 WHERE user = '1'": "ranking by wins",
    "DELETE FROM ladder": "leaderboard",
}


@pytest.mark.parametrize(("damage", "part"), DAMAGE.items())
def test_what_does_not_follow_from_the_games_is_worked_out_again_and_is_no_damage(db, damage, part):
    store_game(db, GUILD, 11, throwing("123", "staked").finish(), now=NOON)
    play(db, {"1": 60, "2": 40, "3": 50})

    def all_that_follows():
        ladder = sorted(db.execute("SELECT * FROM ladder WHERE wallets != 0"))
        return rows_of(db, (*SEASON_TABLES, "accounts")), ladder

    right = all_that_follows()
    db.executescript(damage)
    assert (recount.disagreements(db, NOON), health.damage(db)) == ({GUILD: [part]}, [])
    assert recount.mend_all(db, NOON) == [
        f"Worked out the {part} of server 1 again from its games."
    ]
    assert (all_that_follows(), recount.disagreements(db, NOON)) == (right, {})


def test_a_recount_keeps_the_points_won_from_someone_who_is_erased(db):
    play(db, {"1": 60, "2": 40, "3": 50})
    erase(db, "3", NOON)
    db.executescript("DELETE FROM season_scores; DELETE FROM duels WHERE rival = '2'")
    recount.mend_all(db, NOON)
    assert table(db) == [(1, "1", 2, 1)]


@pytest.mark.parametrize("closed_by", ["its end", "its crowning"])
def test_a_closed_month_stands(db, closed_by):
    play(db, {"1": 60, "2": 40})
    db.executescript("UPDATE season_scores SET points = 9 WHERE user = '2'; DELETE FROM duels")
    now = NOON + 30 * DAY if closed_by == "its end" else NOON
    if closed_by == "its crowning":
        crownings.owe(db, GUILD, "2027-03", 10)
    assert recount.mend_all(db, now) == []
    assert table(db) == [(1, "2", 9, 0), (2, "1", 1, 1)]


def test_the_points_and_wins_of_a_game_that_is_lost_stand(db):
    play(db, {"1": 60, "2": 40})
    db.execute("DELETE FROM games")
    assert recount.mend_all(db, NOON) == []
    assert table(db) == [(1, "1", 1, 1)]


def test_a_lost_score_is_made_again_although_a_game_of_its_month_is_lost(db):
    play(db, {"1": 60, "2": 40})
    db.execute("DELETE FROM games")
    play(db, {"3": 60, "4": 40})
    db.execute("DELETE FROM season_scores WHERE user = '3'")
    recount.mend_all(db, NOON)
    assert table(db) == [(1, "1", 1, 1), (1, "3", 1, 1)]


def test_a_server_is_not_recounted_in_the_middle_of_an_erasure(db):
    play(db, {"1": 60, "2": 40})
    confirm_erasure(db, "2", NOON)
    db.execute("DELETE FROM season_scores WHERE user = '2'")
    assert (recount.disagreements(db, NOON), recount.mend_all(db, NOON)) == ({}, [])


def test_a_game_is_stored_with_the_points_that_it_gave(db):
    play(db, {"1": 70, "2": 30})
    (id,) = db.execute("SELECT id FROM games").fetchone()
    assert games.get(db, GUILD, id).game.season == Season("2027-03", (1, 0), (1, 0), leader=0)


def test_a_crowning_is_owed_from_a_months_first_game_between_people_until_it_is_posted(db):
    play(db, {"1": 70, "c": 30})
    assert crownings.owed(db) == []
    play(db, {"1": 70, "2": 30})
    (owed,) = crownings.owed(db)
    assert (owed.month, owed.channel) == ("2027-02", 10)
    crownings.posted(db, owed)
    play(db, {"1": 70, "2": 30})
    assert crownings.owed(db) == []


def test_a_new_time_zone_opens_no_crowned_month_again(db):
    just_april = datetime(2027, 4, 1, 1, tzinfo=UTC).timestamp()
    play(db, {"1": 60, "2": 40})
    play(db, {"1": 60, "2": 40}, at=just_april)
    servers.save_settings(db, GUILD, Settings(timezone="America/New_York"))
    play(db, {"1": 40, "2": 60}, at=just_april + 60)
    assert table(db) == [(1, "1", 1, 1)]
    assert table(db, "2027-04") == [(1, "1", 1, 1), (1, "2", 1, 1)]
    assert recount.disagreements(db, just_april + 60) == {}
