import json
import shutil
from pathlib import Path

import pytest

from schimmel.cli import forget
from schimmel.events import storage
from schimmel.store import wallets
from schimmel.store.claim import claim
from schimmel.store.database import writing
from tests.rigs.events import event_of
from tests.rigs.sample import SAMPLES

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


def test_someone_in_a_live_event_is_left_to_a_running_bot_and_else_forgotten(schimmel, monkeypatch):
    monkeypatch.setattr(forget, "_WAIT_FOR_THE_BOT_SECONDS", 0.2)
    with writing(DATABASE) as db:
        wallets.grant(db, wallets.Owner(1, "3", "player 3"), "grant:3", 5, "why", 0)
        storage.save(db, event_of(players=3))
    with claim(DATABASE):
        assert "The bot removes it as soon as it can" in schimmel("forget", "--user", 3).out
    exported = schimmel("export", "--full").out
    assert ("wallet:3" in exported, "player 3" in exported) == (False, True)
    assert schimmel("forget", "--user", 3).out.endswith("Servers that had some: 1.\n")
    assert "player 3" not in schimmel("export", "--full").out


def test_anyone_else_is_forgotten_while_the_bot_runs(schimmel):
    with writing(DATABASE) as db:
        wallets.ensure(db, wallets.Owner(1, "777", "Ann"), now=0)
    with claim(DATABASE):
        assert schimmel("forget", "--user", 777).out.endswith("Servers that had some: 1.\n")
    assert "Ann" not in schimmel("export", "--full").out


def test_a_database_is_not_migrated_under_an_older_bot(schimmel):
    before = DATABASE.read_bytes()
    with claim(DATABASE):
        result = schimmel("forget", "--user", 777)
    assert (result.status, "Restart it first" in result.errors) == (78, True)
    assert DATABASE.read_bytes() == before
