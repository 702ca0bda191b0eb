"""`backup` overwrites a nightly job's own file, and never a copy that is ahead."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from schimmel.events import storage
from schimmel.store import schema, servers, wallets
from schimmel.store.database import writing
from tests.rigs.events import event_of
from tests.rigs.games import throwing
from tests.rigs.sample import SAMPLES
from tests.rigs.stock import store_game

DATABASE = Path("data/schimmel.db")
COPY = Path("copy.db")


@pytest.fixture(autouse=True)
def stocked(own_settings):
    DATABASE.parent.mkdir()
    with writing(DATABASE) as db:
        store_game(db, 1, 10, throwing(["1", "2"], "friendly").finish())
        store_game(db, 1, 11, throwing(["3", "4"], "staked", stake=50).finish())


def change(work):
    with writing(DATABASE) as db:
        work(db)


def tamper(statement):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute(statement)


def open_a_wallet(db, guild=1, now=10):
    wallets.ensure(db, wallets.Owner(guild, "9", "nine"), now)


PROGRESS = {
    "a transfer": open_a_wallet,
    "a transfer under a slow clock": lambda db: open_a_wallet(db, now=-1000),
    "a friendly game": lambda db: store_game(db, 1, 12, throwing(["1", "2"], "later")),
    "a move": lambda db: db.execute("UPDATE games SET moves = moves + 1 WHERE channel = 10"),
    "an event": lambda db: storage.save(db, event_of(2)),
    "a further server": lambda db: open_a_wallet(db, guild=2),
}


def assert_is_spared(schimmel, copy=COPY):
    before = copy.read_bytes()
    result = schimmel("backup", COPY)
    assert (result.status, copy.read_bytes()) == (78, before)
    assert f"{copy.absolute()} holds data that" in result.errors
    assert f"`schimmel restore {copy.absolute()}`" in result.errors
    assert list(Path().glob("*.partial*")) == []


def assert_is_overwritten(schimmel):
    change(lambda db: servers.ensure(db, 77))
    assert schimmel("backup", COPY).status == 0
    with schema.reading(COPY) as db:
        assert 77 in servers.all_ids(db)


@pytest.mark.parametrize("progress", PROGRESS)
def test_a_copy_that_is_ahead_stays(schimmel, progress):
    schimmel("backup", "early.db")
    change(PROGRESS[progress])
    schimmel("backup", COPY)
    schimmel("restore", "early.db")
    assert_is_spared(schimmel)


def test_it_stays_though_the_earlier_state_has_been_played_on_since(schimmel):
    schimmel("backup", "early.db")
    change(open_a_wallet)
    schimmel("backup", COPY)
    schimmel("restore", "early.db")
    change(lambda db: open_a_wallet(db, now=20))
    assert_is_spared(schimmel)


@pytest.mark.parametrize("progress", PROGRESS)
def test_a_nightly_job_overwrites_its_own_file(schimmel, progress):
    schimmel("backup", COPY)
    change(PROGRESS[progress])
    assert_is_overwritten(schimmel)


@pytest.mark.parametrize("what", [["--user", 3], ["--guild", 1], ["--guild", 2]])
def test_it_does_so_after_a_person_or_a_server_is_forgotten(schimmel, what):
    change(lambda db: open_a_wallet(db, guild=2, now=2e9))
    schimmel("backup", COPY)
    assert schimmel("forget", *what).status == 0
    assert_is_overwritten(schimmel)


def test_it_does_so_after_an_upgrade_and_the_only_servers_deletion(schimmel):
    shutil.copy(SAMPLES / "format-1.db", DATABASE)
    schimmel("backup", COPY)
    with schema.reading(DATABASE) as db:
        (guild,) = servers.all_ids(db)
    assert schimmel("forget", "--guild", guild).status == 0
    assert schimmel("backup", COPY).status == 0


def test_it_does_so_while_a_server_is_half_deleted(schimmel):
    schimmel("backup", COPY)
    tamper(f"UPDATE servers SET removed_at = {servers.ERASING}")
    tamper("DELETE FROM games")
    assert_is_overwritten(schimmel)
    with schema.reading(DATABASE) as db:
        assert db.execute("SELECT count(*) FROM deleted").fetchall() == [(1,)]


@pytest.mark.parametrize("table", ["games", "events"])
def test_it_does_so_after_unreadable_rows_are_dropped(schimmel, table):
    change(PROGRESS["an event"])
    schimmel("backup", COPY)
    tamper(f"UPDATE {table} SET state = '[]'")
    assert "Dropped" in schimmel("forget", "--unreadable").out
    assert_is_overwritten(schimmel)


def test_a_copy_of_damaged_data_overwrites_no_other_file_of_that_name(schimmel):
    schimmel("backup", COPY)
    change(open_a_wallet)
    schimmel("backup", "copy-damaged.db")
    schimmel("restore", COPY)
    tamper("UPDATE accounts SET balance = 1 WHERE account = 'house'")
    assert_is_spared(schimmel, Path("copy-damaged.db"))
