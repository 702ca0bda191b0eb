"""What each command does with a bad row, a stray log, a broken file or a full disk."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from schimmel.events import storage
from schimmel.store import audit, schema, servers, wallets
from schimmel.store.database import writing
from schimmel.store.servers import Settings
from tests.rigs.events import event_of
from tests.rigs.games import throwing
from tests.rigs.stock import store_game

DATABASE = Path("data/schimmel.db")

LIVE_GAME = "UPDATE games SET state = {} WHERE channel = 10"
BAD_ROWS = {
    "a live game that is cut off": (LIVE_GAME.format("substr(state, 1, 99)"), "game"),
    "a live game that is not UTF-8": (LIVE_GAME.format("CAST(x'ff' AS TEXT)"), "game"),
    "a game with no players": (
        LIVE_GAME.format("json_set(state, '$.players', json('[]'))"),
        "game",
    ),
    "a game with no cards": (LIVE_GAME.format("json_set(state, '$.cards', json('[]'))"), "game"),
    "a card sold to nobody": (LIVE_GAME.format("json_set(state, '$.sales[0].buyer', 9)"), "game"),
    "a finished game": ("UPDATE games SET state = '{}' WHERE channel = 11", "game"),
    "an event": ("UPDATE events SET state = '[]'", "event"),
    "an event past its nights": (
        "UPDATE events SET state = json_set(state, '$.plan.schedule.sittings', json('[]'))",
        "event",
    ),
    "settings": ("UPDATE servers SET settings = '[]'", "its settings"),
}


@pytest.fixture(autouse=True)
def stocked(own_settings):
    DATABASE.parent.mkdir()
    with writing(DATABASE) as db:
        store_game(db, 1, 10, throwing(["1", "2"], "live", stake=50))
        store_game(db, 1, 11, throwing(["3", "4"], "past").finish())
        store_game(db, 1, 12, throwing(["5", "6"], "sound").finish())
        storage.save(db, event_of(2))
        servers.save_settings(db, 1, Settings(festive=False))


def tamper(statement):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute(statement)


@pytest.fixture(params=BAD_ROWS)
def bad_row(request):
    """Spoil one row, and return how the commands begin its name."""
    statement, kind = BAD_ROWS[request.param]
    tamper(statement)
    return f"server 1: {kind}"


def test_the_doctor_names_a_bad_row_and_its_remedy_works(schimmel, bad_row):
    result = schimmel("doctor", "--offline")
    assert f"FAULT  {bad_row}" in result.out
    assert "`schimmel forget --unreadable`" in result.out
    assert result.out.endswith("Faults: 1.\n")
    assert result.status == 1

    assert schimmel("forget", "--unreadable").out.startswith(f"Dropped: {bad_row}")
    assert schimmel("doctor", "--offline").status == 0
    assert schimmel("forget", "--unreadable").out == "All of it can be read.\n"


@pytest.mark.parametrize("command", ["export", "verify"])
def test_a_command_names_a_bad_row_and_reads_the_rest(schimmel, bad_row, command):
    result = schimmel(command)
    assert f"Left out: {bad_row}" in result.errors
    assert result.status == 0


def test_a_bad_row_does_not_stop_an_erasure(schimmel, bad_row):
    assert schimmel("forget", "--user", 5).status == 0
    assert "5" not in [wallet["user"] for wallet in json.loads(schimmel("export").out)["wallets"]]


def test_the_stakes_of_a_dropped_game_go_back(schimmel):
    tamper(LIVE_GAME.format("'{}'"))
    schimmel("forget", "--unreadable")
    with schema.reading(DATABASE) as db:
        assert [wallets.find(db, 1, user)[0] for user in "12"] == [250, 250]
        assert audit.faults(db) == []


def test_a_server_can_move_with_a_bad_row(schimmel, monkeypatch):
    tamper("UPDATE games SET state = '{}' WHERE channel = 11")
    Path("all.json").write_text(schimmel("export", "--full").out, "utf-8")
    monkeypatch.setenv("SCHIMMEL_DATABASE", "new.db")
    result = schimmel("import", "all.json")
    assert "cannot be read, and is imported as it is" in result.errors
    assert result.status == 0


def test_a_backup_of_damaged_data_says_so_and_leaves_the_last_good_one(schimmel):
    assert schimmel("backup", "copy.db").status == 0
    good = Path("copy.db").read_bytes()
    tamper("UPDATE accounts SET balance = 1 WHERE account = 'house'")
    result = schimmel("backup", "copy.db")
    assert "The data is damaged" in result.errors
    assert "copy-damaged.db" in result.out
    assert (result.status, Path("copy.db").read_bytes()) == (1, good)


def leave_a_log(statement):
    """Make a write, and leave the files as a killed bot would."""
    log = Path(f"{DATABASE}-wal")
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute(statement)
        left = {file: file.read_bytes() for file in (DATABASE, log)}
    for file, content in left.items():
        file.write_bytes(content)


@pytest.mark.parametrize("restored", ["copy.db", DATABASE])
def test_a_copy_laid_over_the_database_is_never_mixed_with_its_log(
    schimmel, token, gateway, restored
):
    schimmel("backup", "copy.db")
    before = schimmel("export", "--full").out
    leave_a_log("UPDATE accounts SET name = 'renamed' WHERE account != 'house'")
    shutil.copy("copy.db", DATABASE)

    mend = f"`schimmel restore {DATABASE.absolute()}`"
    for words in (["run"], ["export"], ["backup", "mixed.db"], ["forget", "--user", 3]):
        result = schimmel(*words)
        assert (result.status, mend in result.errors) == (78, True)
    assert mend in schimmel("doctor", "--offline").out
    assert (gateway.setups, DATABASE.read_bytes()) == ([], Path("copy.db").read_bytes())

    assert schimmel("restore", restored).status == 0
    assert schimmel("export", "--full").out == before


def test_a_copy_that_lies_beside_another_databases_log_is_not_restored(schimmel):
    schimmel("backup", "copy.db")
    Path("copy.db-wal").write_bytes(b"an old log")
    assert "copy.db-wal belongs to another database" in schimmel("restore", "copy.db").errors


def test_the_bot_does_not_start_on_wrong_books_and_names_the_last_good_copy(
    schimmel, token, gateway
):
    schimmel("backup", "data/backups/good.db")
    tamper("UPDATE accounts SET balance = 1 WHERE account = 'house'")
    schimmel("backup", "data/backups/newer.db")
    result = schimmel("run")
    assert (result.status, gateway.setups) == (78, [])
    assert f"`schimmel restore {Path('data/backups/good.db').absolute()}`" in result.errors


def blank():
    DATABASE.unlink()
    tamper("PRAGMA journal_mode = WAL")


@pytest.mark.parametrize("lose", [DATABASE.unlink, lambda: DATABASE.write_bytes(b""), blank])
def test_the_bot_does_not_start_empty_beside_its_backups(schimmel, token, gateway, lose):
    before = schimmel("export").out
    schimmel("backup", "data/backups")
    lose()
    assert schimmel("forget", "--user", 3).status == 78
    result = schimmel("run")
    assert (result.status, gateway.setups) == (78, [])
    assert f"To begin afresh instead, move {Path('data/backups').absolute()}" in result.errors
    assert "there are backups of it" in schimmel("doctor", "--offline").out

    _, *mend = result.errors.split("`")[1].split()
    assert "Run `schimmel forget --user ID` for any" in schimmel(*mend).out
    assert (schimmel("run").status, schimmel("export").out) == (0, before)


def test_an_import_does_not_take_the_place_of_a_lost_database(schimmel):
    Path("one.json").write_text(schimmel("export", "--full").out, "utf-8")
    schimmel("backup", "data/backups")
    DATABASE.unlink()
    result = schimmel("import", "one.json")
    assert (result.status, DATABASE.exists()) == (78, False)
    assert "there are backups of it" in result.errors


def test_the_bot_begins_afresh_beside_the_backups_of_another_database(schimmel, token, monkeypatch):
    schimmel("backup", "data/backups")
    monkeypatch.setenv("SCHIMMEL_DATABASE", "data/trial.db")
    assert schimmel("run").status == 0


def test_the_bot_does_not_start_on_a_log_whose_database_is_lost(schimmel, token):
    leave_a_log("UPDATE accounts SET name = 'renamed' WHERE account != 'house'")
    DATABASE.unlink()
    assert "its log is there" in schimmel("run").errors
    assert Path(f"{DATABASE}-wal").exists()


@pytest.mark.parametrize("has_been_played_in", [False, True])
def test_backup_typed_for_restore_leaves_the_good_copy(schimmel, has_been_played_in):
    schimmel("backup", "good.db")
    good = Path("good.db").read_bytes()
    for file in DATABASE.parent.iterdir():
        file.unlink()
    with writing(DATABASE) as db:
        if has_been_played_in:
            wallets.ensure(db, wallets.Owner(1, "9", "nine"), now=0)
    result = schimmel("backup", "good.db")
    assert result.status == 78
    assert f"`schimmel restore {Path('good.db').absolute()}`" in result.errors
    assert Path("good.db").read_bytes() == good


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")
@pytest.mark.parametrize("lost", [False, True])
def test_a_restore_by_root_leaves_every_file_to_the_bots_user(schimmel, lost):
    schimmel("backup", "copy.db")
    if lost:
        DATABASE.unlink()
    for path in (DATABASE.parent, *DATABASE.parent.iterdir()):
        os.chown(path, 4321, 4321)
    assert schimmel("restore", "copy.db").status == 0
    assert {path.stat().st_uid for path in DATABASE.parent.rglob("*")} == {4321}


def test_the_bot_starts_after_a_kill_that_left_its_own_log(schimmel, token, gateway):
    leave_a_log("UPDATE accounts SET name = 'renamed' WHERE account != 'house'")
    schimmel("run")
    assert len(gateway.setups) == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
@pytest.mark.parametrize("command", ["export", "verify"])
def test_a_full_disk_gets_one_line(command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "schimmel", command], stdout=full, stderr=subprocess.PIPE
        )
    assert result.stderr.decode() == (
        "schimmel: Cannot write or read (No space left on device). Check the disk and its space.\n"
    )
    assert result.returncode == 78


@pytest.mark.parametrize("command", ["backup", "restore", "import", "verify"])
def test_a_name_that_is_too_long_gets_one_line(schimmel, command):
    result = schimmel(command, "x" * 300)
    assert "File name too long" in result.errors
    assert result.status == 78


@pytest.mark.parametrize("command", ["import", "verify"])
@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: b"", "the file is empty"),
        (lambda text: text[:1000].encode(), "cut off after 1,000 characters"),
        (lambda text: text.replace("player 3", "Jürgen").encode("cp1252"), "saved as ANSI"),
        (lambda text: text.replace('"secret": "', '"secret": "\\ud800').encode(), "schimmel: "),
    ],
)
def test_a_broken_export_is_told_in_one_line(schimmel, monkeypatch, command, spoil, why):
    Path("all.json").write_bytes(spoil(schimmel("export", "--full").out))
    monkeypatch.setenv("SCHIMMEL_DATABASE", "new.db")
    result = schimmel(command, "all.json")
    assert why in result.errors
    assert result.status == 78


def test_a_home_folder_that_does_not_exist_is_named(schimmel, monkeypatch):
    monkeypatch.setenv("SCHIMMEL_DATABASE", "~nobody-of-that-name/x.db")
    assert "~nobody-of-that-name" in schimmel("export").errors
