from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from schimmel.game.actions import AddComputer, Start
from schimmel.game.state import Ending, Season
from schimmel.store import crownings, games, rankings, schema, seasons, servers
from schimmel.store.rankings import Measure
from schimmel.store.seasons import Duel
from schimmel.store.servers import Settings
from schimmel.upkeep import health
from tests.rigs import recount
from tests.rigs.games import Play, in_lobby, throwing, with_player
from tests.rigs.stock import erase, store_game

GUILD = 1
DAY = 86400
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()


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


def test_the_winner_gets_a_point_for_each_person_beaten_however_often_they_play(db):
    play(db, {"1": 70, "2": 60, "3": 40, "4": 30})
    assert table(db) == [(1, "1", 3, 1)]
    for winner in "12311231121":
        play(db, dict.fromkeys("1234", 40) | {winner: 80})
    assert table(db) == [(1, "1", 21, 7), (2, "2", 9, 3), (3, "3", 6, 2)]


def test_those_who_share_a_win_each_get_a_point_for_everyone_below_them(db):
    play(db, {"1": 60, "2": 60, "3": 40, "4": 30, "c": 60})
    assert table(db) == [(1, "1", 2, 1), (1, "2", 2, 1)]


def test_a_game_that_everyone_left_is_no_win(db):
    play(db, {"1": 60, "2": 40}, left="12")
    assert table(db) == []


def test_equal_points_go_to_more_games_won(db):
    play(db, {"1": 60, "2": 40, "3": 50})
    for _ in range(2):
        play(db, {"3": 60, "4": 40})
    assert table(db) == [(1, "3", 2, 2), (2, "1", 2, 1)]


def test_nobody_scores_if_the_fullest_purse_is_a_computers_or_made_no_move(db):
    play(db, {"1": 30, "2": 10, "c": 110})
    play(db, {"1": 30, "2": 10, "3": 110}, idle="3")
    assert table(db) == []


def test_computers_and_the_idle_give_no_point_and_leaving_takes_back_no_loss(db):
    play(db, {"1": 90, "c": 10})
    play(db, {"1": 90, "2": 10}, idle="2")
    assert table(db) == []
    play(db, {"1": 130, "2": 10, "3": 40, "c": 20}, idle="3", left="2")
    assert table(db) == [(1, "1", 1, 1)]


def test_the_record_against_a_rival_counts_every_game_between_the_two(db):
    for day, purses in enumerate([(60, 40, 50), (40, 50, 60), (50, 50, 50), (45, 40, 65)]):
        play(db, dict(zip("123", purses, strict=True)), at=NOON + 20 * day * DAY)
    assert seasons.between(db, GUILD, "1", "2") == Duel(above=2, level=1, below=1)
    assert seasons.between(db, GUILD, "2", "1") == Duel(above=1, level=1, below=2)
    assert seasons.between(db, GUILD, "1", "9") is None


def test_days_and_months_are_those_of_the_servers_zone(db):
    servers.save_settings(db, GUILD, Settings(timezone="UTC+2"))
    play(db, {"1": 60, "2": 40}, at=datetime(2027, 3, 31, 22, 30, tzinfo=UTC).timestamp())
    servers.save_settings(db, GUILD, Settings())
    assert (table(db), table(db, "2027-04")) == ([], [(1, "1", 1, 1)])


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


def test_the_season_follows_from_its_games(db):
    many_games(db)
    assert recount.disagreements(db) == []
    db.execute("UPDATE season_scores SET points = points + 1 WHERE user = '2'")
    assert (recount.disagreements(db), health.damage(db)) == (["points"], [])


def upgraded(db):
    """The same games, brought from the last format that had no seasons."""
    old = schema.scratch()
    schema.migrate(old, to=3)
    old.executemany(
        "INSERT INTO servers VALUES (?, ?, ?, ?)",
        db.execute("SELECT guild, settings, hash_key, removed_at FROM servers"),
    )
    for row in db.execute("SELECT * FROM games"):
        old.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", row)
    old.execute("INSERT INTO games VALUES (1, 'bad', 1, 'finished', 0, NULL, NULL, 0, '', '{')")
    schema.migrate(old, to=5)
    return closing(old)


def test_the_upgrade_keeps_the_stored_points_and_each_pairs_record(db):
    many_games(db)
    with upgraded(db) as old:
        scores = sorted(old.execute("SELECT * FROM season_scores"))
        schema.migrate(old)
        assert sorted(old.execute("SELECT * FROM season_scores")) == scores != []
        assert [*old.execute("SELECT * FROM duels")] == [*db.execute("SELECT * FROM duels")]


def test_the_upgrade_drops_an_id_that_an_erasure_had_left_among_the_duels(db):
    play(db, {"1": 60, "77777": 40})
    with upgraded(db) as old:
        for name in ("duels", "season_scores"):
            old.execute(f"DELETE FROM {name} WHERE user = '77777'")
        schema.migrate(old)
        assert old.execute("SELECT * FROM duels").fetchall() == []


def test_erasing_someone_takes_no_point_from_the_others(db):
    many_games(db)
    before = [row[1:] for row in table(db) if row[1] != "1"]
    erase(db, "1", NOON)
    assert [row[1:] for row in table(db)] == before
    assert recount.disagreements(db) == []
    assert seasons.between(db, GUILD, "2", "1") is None


def test_a_game_is_stored_with_the_points_that_it_gave(db):
    play(db, {"1": 70, "2": 30})
    (id,) = db.execute("SELECT id FROM games").fetchone()
    assert games.get(db, GUILD, id).game.season == Season("2027-03", (1, 0), (1, 0))


def test_a_crowning_is_owed_from_a_months_first_game_between_people_until_it_is_posted(db):
    play(db, {"1": 70, "2": 30}, at=NOON - 30 * DAY)
    play(db, {"1": 70, "c": 30})
    assert crownings.owed(db) == []
    play(db, {"1": 70, "2": 30})
    (owed,) = crownings.owed(db)
    assert (owed.month, owed.channel) == ("2027-02", 10)
    crownings.posted(db, owed)
    play(db, {"1": 70, "2": 30})
    assert crownings.owed(db) == []


def test_after_months_with_no_points_the_last_one_that_has_any_is_crowned(db):
    play(db, {"1": 70, "2": 30}, at=NOON - 90 * DAY)
    play(db, {"1": 50, "2": 50}, at=NOON - 30 * DAY)
    play(db, {"1": 70, "2": 30})
    assert [owed.month for owed in crownings.owed(db)] == ["2026-12"]


def test_a_new_time_zone_opens_no_crowned_month_again(db):
    just_april = datetime(2027, 4, 1, 1, tzinfo=UTC).timestamp()
    play(db, {"1": 60, "2": 40})
    play(db, {"1": 60, "2": 40}, at=just_april)
    servers.save_settings(db, GUILD, Settings(timezone="America/New_York"))
    play(db, {"1": 40, "2": 60}, at=just_april + 60)
    assert table(db) == [(1, "1", 1, 1)]
    assert table(db, "2027-04") == [(1, "1", 1, 1), (1, "2", 1, 1)]


@pytest.mark.parametrize(
    ("friendly", "winner", "loser", "wins"),
    [
        (False, {}, {}, 1),
        (False, {}, {"left": True}, 1),
        (True, {}, {}, 0),
        (False, {"left": True}, {}, 0),
        (False, {}, {"acted": False}, 0),
    ],
)
def test_a_staked_win_is_ranked_if_the_winner_stayed_and_another_moved(
    db, friendly, winner, loser, wins
):
    game = throwing("12", friendly=friendly).finish().game.with_purses((60, 40))
    game = with_player(with_player(game, 0, **winner), 1, **loser)
    store_game(db, GUILD, 10, Play(game, "secret"))
    assert len(rankings.ranking(db, GUILD, Measure.WINS, 1, "1").rungs) == wins
