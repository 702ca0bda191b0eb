from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from schimmel.game.actions import AddComputer, Start
from schimmel.store import audit, games, rankings, results, schema, seasons, servers
from schimmel.store.rankings import Measure
from schimmel.store.seasons import Duel
from schimmel.store.servers import Settings
from schimmel.upkeep import privacy
from tests.rigs.games import Play, in_lobby, throwing
from tests.rigs.stock import store_game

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
    store_game(db, GUILD, 10, Play(replace(game, players=players), secret), now=at)


def table(db, month="2027-03"):
    rungs = rankings.ranking(db, GUILD, Measure.SEASON, 1, "", month).rungs
    return [(rung.place, rung.id, *rung.points_and_wins) for rung in rungs]


def test_an_evening_for_four_gives_its_best_player_three(db):
    for _ in range(5):
        play(db, {"1": 70, "2": 60, "3": 40, "4": 30})
    assert table(db) == [(1, "1", 3, 5), (2, "2", 2, 0), (3, "3", 1, 0)]


def test_a_days_point_goes_to_whoever_was_above_more_often_and_can_be_lost_again(db):
    play(db, {"1": 60, "2": 40})
    play(db, {"1": 40, "2": 60})
    play(db, {"1": 50, "2": 50})
    assert table(db) == [(1, "1", 0, 2), (1, "2", 0, 2)]
    play(db, {"1": 40, "2": 60})
    play(db, {"1": 60, "2": 40}, at=NOON + DAY)
    assert table(db) == [(1, "1", 1, 3), (1, "2", 1, 3)]
    assert seasons.between(db, GUILD, "1", "2") == Duel(above=2, level=1, below=2)
    assert seasons.between(db, GUILD, "1", "9") is None


def test_ties_go_to_more_games_won(db):
    play(db, {"1": 60, "2": 40})
    for _ in range(2):
        play(db, {"3": 60, "4": 40})
    assert table(db) == [(1, "3", 1, 2), (2, "1", 1, 1)]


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
    assert audit.faults(db) == []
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


def many_games(db):
    rng = Random(1)
    for _ in range(80):
        users = rng.sample("123456c", rng.randint(2, 5))
        purses = {user: rng.randint(48, 52) for user in sorted(users)}
        play(db, purses, at=NOON + rng.uniform(0, 40 * DAY), idle=rng.choice("123456789"))


def rows_of(db, tables=SEASON_TABLES):
    return [sorted(db.execute(f"SELECT * FROM {name}")) for name in tables]


def test_the_upgrade_finds_the_seasons_that_play_would_have_kept(db):
    servers.save_settings(db, GUILD, Settings(timezone="Pacific/Auckland"))
    many_games(db)
    old = schema.scratch()
    schema.migrate(old, to=3)
    for name in ("servers", "games"):
        for row in db.execute(f"SELECT * FROM {name}"):
            old.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
    old.execute("INSERT INTO games VALUES (1, 'bad', 1, 'finished', 0, NULL, NULL, 0, '', '{')")
    schema.migrate(old)
    assert rows_of(old) == rows_of(db)
    assert len(rows_of(db)[1]) > 100
    old.close()


def test_erasing_someone_takes_no_point_from_the_others_and_the_audit_holds_at_each_step(db):
    many_games(db)
    before = [row[1:] for row in table(db) if row[1] != "1"]
    for step in privacy.erasure(db, "1", NOON):
        while not step(db):
            assert audit.faults(db) == []
    assert [row[1:] for row in table(db)] == before
    assert audit.faults(db) == []
    assert "1" not in {value for rows in rows_of(db) for row in rows for value in row}


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE season_scores SET points = points + 1 WHERE user = '2'",
        "UPDATE season_scores SET wins = wins + 1 WHERE user = '2'",
        "UPDATE duels SET level = level + 1",
        "UPDATE duels SET above = above + 1 WHERE user = '1'",
        "UPDATE duels SET below = below + 1 WHERE user = '2'",
        "DELETE FROM duels WHERE user = '2'",
        "DELETE FROM season_scores WHERE user = '1'",
        "DELETE FROM season_games",
    ],
)
def test_the_audit_finds_a_season_that_does_not_follow_from_the_games(db, damage):
    play(db, {"1": 60, "2": 40})
    db.execute(damage)
    assert audit.faults(db) == ["server 1: the season does not follow from the games"]


def test_a_game_is_stored_with_the_points_that_it_gave(db):
    play(db, {"1": 70, "2": 30})
    (id,) = db.execute("SELECT id FROM games").fetchone()
    assert games.get(db, GUILD, id).game.season_points == (1, 0)


def test_last_months_champion_is_named_by_the_first_game_of_this_month_alone(db):
    play(db, {"1": 70, "2": 30})

    def crowning_after(secret):
        game = throwing("12", secret, friendly=True).finish().game
        game = replace(game, moved_at=NOON + 30 * DAY)
        return results.record(db, GUILD, game, [])[1]

    assert crowning_after("first").month == "2027-03"
    assert crowning_after("second") is None
