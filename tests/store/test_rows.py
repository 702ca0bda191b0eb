from schimmel.store import games, rows
from tests.rigs.games import in_lobby
from tests.rigs.stock import store_game

GUILD = 2**62


def test_only_tables_of_servers_rows_are_listed(db):
    db.execute("ANALYZE")
    assert {"servers", "ledger", "games"} <= set(rows.tables(db))
    assert {"ladder", "registrations", "sqlite_stat1"}.isdisjoint(rows.tables(db))


def test_discords_ids_are_text_and_a_missing_one_stays_missing(db):
    store_game(db, GUILD, 10, in_lobby())
    (row,) = rows.read(db, "games", [GUILD])
    assert row["guild"] == str(GUILD)
    assert row["channel"] == "10"
    assert row["board"] is None


def test_games_come_in_the_order_in_which_they_were_stored(db):
    plays = [in_lobby(secret=secret) for secret in "abc"]
    plays.sort(key=lambda play: play.game.id, reverse=True)
    for channel, play in enumerate(plays):
        store_game(db, GUILD, channel, play, now=0)
    stored_ids = [stored.game.id for stored in games.of_server(db, GUILD)]
    assert stored_ids == [play.game.id for play in plays]
    assert [row["id"] for row in rows.read(db, "games", [GUILD])] == stored_ids
