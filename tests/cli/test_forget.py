import io
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from schimmel.cli import forget
from schimmel.events import storage
from schimmel.store import rows, wallets
from schimmel.store.claim import claim
from schimmel.store.database import writing
from tests.rigs.events import event_of
from tests.rigs.sample import SAMPLES
from tests.rigs.stock import everything_in

DATABASE = Path("data/schimmel.db")


@pytest.fixture(autouse=True)
def stocked(own_settings):
    DATABASE.parent.mkdir()
    shutil.copy(SAMPLES / "format-1.db", DATABASE)


def test_an_operator_deletes_a_person_or_a_server(schimmel):
    *_, idle = wallets = json.loads(schimmel("export").out)["wallets"]
    assert "at a live table" in schimmel("forget", "--user", wallets[0]["user"]).errors
    assert schimmel("forget", "--user", idle["user"]).status == 0
    assert idle["user"] not in schimmel("export", "--full").out
    assert schimmel("doctor", "--offline").status == 0
    assert schimmel("forget", "--guild", idle["guild"]).status == 0
    assert not any(json.loads(schimmel("export", "--full").out)["database"]["tables"].values())


def test_an_unknown_server_cannot_be_forgotten(schimmel):
    assert "holds nothing on server 5" in schimmel("forget", "--guild", 5).errors


def test_an_erasure_is_left_to_a_running_bot_and_else_done_at_once(schimmel, monkeypatch):
    monkeypatch.setattr(forget, "_WAIT_FOR_THE_BOT_SECONDS", 0.2)
    with writing(DATABASE) as db:
        wallets.grant(db, wallets.Owner(1, "3", "player 3"), "grant:3", 5, "why", 0)
        storage.save(db, event_of(players=3))
    with claim(DATABASE):
        assert "The bot finishes it as soon as it can" in schimmel("forget", "--user", 3).out
    assert "player 3" in schimmel("export", "--full").out
    assert schimmel("forget", "--user", 3).out.endswith("Servers that had some: 1.\n")
    assert "player 3" not in schimmel("export", "--full").out


def test_a_database_is_not_migrated_under_an_older_bot(schimmel):
    before = DATABASE.read_bytes()
    with claim(DATABASE):
        result = schimmel("forget", "--user", 777)
    assert (result.status, "Restart it first" in result.errors) == (78, True)
    assert DATABASE.read_bytes() == before


def the_server(schimmel):
    return json.loads(schimmel("export").out)["wallets"][0]["guild"]


@pytest.mark.parametrize(("typed", "status"), [("yes\n", 0), ("Y\n", 0), ("\n", 78), ("", 78)])
def test_at_a_terminal_a_server_goes_only_after_a_yes(schimmel, monkeypatch, typed, status):
    guild = the_server(schimmel)
    monkeypatch.setattr(sys, "stdin", terminal := io.StringIO(typed))
    terminal.isatty = lambda: True
    result = schimmel("forget", "--guild", guild)
    assert f"Delete server {guild} for good? Wallets: 4. Games: 5." in result.errors
    assert (result.status, guild in schimmel("export").out) == (status, status != 0)


def test_a_servers_deletion_that_meets_a_full_disk_goes_on_later(schimmel, monkeypatch):
    guild = the_server(schimmel)
    with patch.object(rows, "delete", side_effect=sqlite3.OperationalError("the disk is full")):
        assert "goes on with the erasure" in schimmel("forget", "--guild", guild).errors
    assert schimmel("doctor", "--offline").status == 0
    assert schimmel("forget", "--guild", guild).status == 0
    with closing(sqlite3.connect(DATABASE)) as db:
        assert guild not in everything_in(db)
