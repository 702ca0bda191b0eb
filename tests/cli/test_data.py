import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from schimmel.upkeep import json_stream
from tests.rigs.sample import SAMPLES

DATABASE = Path("data/schimmel.db")


@pytest.fixture(autouse=True)
def stocked(own_settings):
    DATABASE.parent.mkdir()
    shutil.copy(SAMPLES / "format-1.db", DATABASE)


def tamper(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def test_the_export_has_the_public_fields_and_nothing_hidden(schimmel):
    document = json.loads(schimmel("export").out)
    finished, _, lobby, auction, _ = document["games"]
    assert list(document) == ["format", "wallets", "games"]
    assert {key: type(value) for key, value in document["wallets"][0].items()} == {
        "guild": str,
        "user": str,
        "balance": int,
    }
    assert (finished["outcome"], len(finished["secret"])) == ("finished", 64)
    assert (lobby["outcome"], lobby["winners"], lobby["secret"]) == ("running", [], None)
    assert lobby["players"][-1] == {"id": "cpu:1", "name": "banker", "computer": True}
    assert auction["lots"] == [{"card": None, "buyer": 1, "price": 12}]
    assert auction["purses"] == [50, 38, 50]
    full = json.loads(schimmel("export", "--full").out)["games"][3]
    assert full["secret"] and full["lots"][0]["card"]
    assert json.loads(schimmel("export", "--guild", 5).out)["games"] == []


@pytest.mark.parametrize("words", [["export"], ["backup", "copy.db"], ["forget", "--user", "1"]])
def test_a_missing_database_is_named_and_not_created(schimmel, monkeypatch, words):
    monkeypatch.setenv("SCHIMMEL_DATABASE", "nowhere/x.db")
    result = schimmel(*words)
    assert result.status != 0
    assert str(Path.cwd() / "nowhere" / "x.db") in result.errors
    assert [path.name for path in Path.cwd().iterdir()] == ["data"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_server_moves_whole_and_only_once(schimmel, monkeypatch, encoding):
    exported = schimmel("export", "--full").out
    Path("all.json").write_text(exported, encoding)
    monkeypatch.setenv("SCHIMMEL_DATABASE", "other.db")
    assert schimmel("import", "all.json").status == 0
    assert "already in this database" in schimmel("import", "all.json").errors
    assert schimmel("export", "--full").out == exported
    assert schimmel("doctor", "--offline").status == 0


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:-100], "not a whole Schimmel export"),
        (lambda text: "[]", "not a whole Schimmel export"),
        (lambda text: text[: text.index(', "database"')] + "}", "not a full export"),
        (lambda text: text.replace('"version": ', '"version": 9'), "newer Schimmel"),
        (lambda text: text.replace('"amount": 250', '"amount": 251', 1), "the ledger says"),
        (lambda text: text.replace('"ledger":', '"other":'), "its tables should be"),
        (lambda text: text.replace('\\"pot\\":', '\\"pot\\":1'), "gained or lost coins"),
        (lambda text: text.replace('"secret": "', '"secret": "x'), "the wrong secret"),
        (lambda text: text.replace('"moves":', '"other":'), "changed or damaged"),
        (lambda text: text.replace('"balance": 2', '"balance": 9', 1), "wallets do not match"),
        (lambda text: text.replace('"price": 12', '"price": 1', 1), "games do not match"),
    ],
)
def test_a_bad_import_changes_nothing_and_says_why(schimmel, monkeypatch, spoil, why):
    Path("all.json").write_text(spoil(schimmel("export", "--full").out))
    monkeypatch.setenv("SCHIMMEL_DATABASE", "other.db")
    assert why in schimmel("import", "all.json").errors
    assert not Path("other.db").exists()


def test_a_restore_keeps_what_it_replaces_even_if_that_is_damaged(schimmel):
    before = schimmel("export", "--full").out
    assert schimmel("backup", "safe/copy.db").status == 0
    DATABASE.write_bytes(b"scribble" * 1000)
    result = schimmel("restore", "safe/copy.db")
    assert schimmel("export", "--full").out == before
    assert Path(result.out.split("kept at ")[1].rstrip(".\n")).read_bytes() == b"scribble" * 1000


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda copy: copy.unlink(), "no database at"),
        (lambda copy: copy.write_bytes(b""), "is empty"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:20_000]), "damaged"),
        (lambda copy: tamper(copy, "PRAGMA user_version = 99"), "newer Schimmel"),
        (lambda copy: tamper(copy, "UPDATE ledger SET amount = 1"), "fails the audit"),
    ],
)
def test_a_bad_copy_is_not_restored(schimmel, spoil, why):
    schimmel("backup", "copy.db")
    spoil(Path("copy.db"))
    before = DATABASE.read_bytes()
    assert why in schimmel("restore", "copy.db").errors
    assert DATABASE.read_bytes() == before


def test_a_backup_overwrites_only_a_backup(schimmel):
    Path("notes.txt").write_text("mine")
    assert "is no backup" in schimmel("backup", "notes.txt").errors
    assert "the database itself" in schimmel("backup", DATABASE).errors
    assert [schimmel("backup", "copy.db").status for _ in range(2)] == [0, 0]
    assert Path("notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("UPDATE accounts SET balance = 1 WHERE account = 'house'", "not 0"),
        ("DELETE FROM ledger WHERE key GLOB 'daily:*'", "the ledger says"),
        ("UPDATE games SET outcome = 'cancelled'", "its stakes are 0"),
        ("UPDATE games SET state = '{}'", "cannot be read"),
    ],
)
def test_the_doctor_finds_cooked_books(schimmel, statement, fault):
    tamper(DATABASE, statement)
    result = schimmel("doctor", "--offline")
    assert result.status == 1
    assert re.search(f"FAULT .*{fault}.*schimmel restore", result.out)


def test_verify_and_the_manuals_script_pass_a_true_game_and_fail_a_changed_throw(schimmel):
    manual = (Path(__file__).parents[2] / "docs" / "fair-dice.md").read_text()
    script = [sys.executable, "-I", "-c", manual.split("```python")[1].split("```")[0]]
    document = json.loads(schimmel("export").out)
    game = document["games"][0]

    def verdicts():
        Path("games.json").write_text(text := json.dumps(document))
        outsider = subprocess.run(script, input=text, text=True, capture_output=True)
        return schimmel("verify", "games.json").out.split(maxsplit=1)[1], outsider.returncode

    assert any(lot["price"] == 0 for lot in game["lots"])
    assert schimmel("verify", game["id"]).out == f"{game['id']}  ok\n"
    assert verdicts() == ("ok\n", 0)
    game["throws"][2]["faces"] = ["1", "2", "3", "4", "5", "6"]
    assert verdicts() == ("FAILS: Throw 3 does not follow from the secret.\n", 1)
    assert schimmel("verify", "games.json").status == 1


@pytest.mark.parametrize("folder", ["data/backups", "new/", "."])
def test_a_backup_to_a_folder_is_a_dated_file_there(schimmel, folder):
    assert schimmel("backup", folder).status == 0
    (copy,) = Path(folder).glob("schimmel-20*.db")
    assert schimmel("restore", copy).status == 0


def sparse(path):
    with path.open("wb") as file:
        file.write(b'{"games": [{"id": "')
        file.truncate(3 * 2**30)


@pytest.mark.parametrize("command", ["import", "verify"])
@pytest.mark.parametrize(
    ("write", "why"),
    [
        (sparse, "limit of 8,000,000"),
        (lambda path: path.write_text('{"games": [' + "[" * 100_000), "nested too deeply"),
        (lambda path: path.write_text('{"games": [' + "{}," * 4_000_000), "missing required"),
        (lambda path: path.write_text('{"other": [' + "{}," * 6_000_000), "limit of 8,000,000"),
        (lambda path: path.write_text("[" + "{}," * 4_000_000), "character 1 is out of place"),
    ],
)
def test_a_monstrous_file_is_refused_unread(schimmel, command, write, why):
    write(Path("monster.json"))
    result = schimmel(command, "monster.json")
    assert (result.status, why in result.errors) == (78, True)


def test_an_export_imports_in_any_layout_and_across_any_chunk(schimmel, monkeypatch):
    exported = schimmel("export", "--full").out
    Path("all.json").write_text(json.dumps(json.loads(exported), indent=1, sort_keys=True))
    monkeypatch.setenv("SCHIMMEL_DATABASE", "other.db")
    monkeypatch.setattr(json_stream, "_CHUNK", 1)
    assert schimmel("import", "all.json").status == 0
    assert schimmel("export", "--full").out == exported


@pytest.mark.parametrize("command", ["run", "doctor", "export", "import", "backup", "forget"])
def test_help_says_what_a_command_does_and_to_which_database(schimmel, capsys, command):
    with pytest.raises(SystemExit):
        schimmel(command, "--help")
    _, does, *_, uses = capsys.readouterr().out.split("\n\n")
    assert re.fullmatch(r"[A-Z].{15,}\.", does)
    assert str(DATABASE.absolute()) in uses


def test_an_export_of_an_unknown_server_says_so(schimmel):
    assert "holds nothing on server 5" in schimmel("export", "--guild", 5).errors


def test_an_export_of_all_or_of_a_known_server_has_no_warning(schimmel):
    everything = schimmel("export")
    known = json.loads(everything.out)["wallets"][0]["guild"]
    assert everything.errors == ""
    assert schimmel("export", "--guild", known).errors == ""


def test_a_restore_into_an_empty_place_keeps_nothing(schimmel, monkeypatch):
    schimmel("backup", "copy.db")
    monkeypatch.setenv("SCHIMMEL_DATABASE", "other.db")
    result = schimmel("restore", "copy.db")
    assert result.out == f"Restored {Path.cwd() / 'other.db'} from {Path.cwd() / 'copy.db'}.\n"


def test_a_backup_to_any_folder_that_exists_is_a_dated_file_there(schimmel):
    Path("safe").mkdir()
    schimmel("backup", "safe")
    assert len(list(Path("safe").glob("schimmel-20*.db"))) == 1


def test_verify_alone_checks_the_finished_games_and_no_others(schimmel):
    stored = json.loads(schimmel("export").out)["games"]
    expected = [f"{game['id']}  ok" for game in stored if game["outcome"] == "finished"]
    result = schimmel("verify")
    assert result.out.splitlines() == expected
    assert result.status == 0


def test_verify_says_when_no_game_has_that_id(schimmel):
    assert "Found no finished game" in schimmel("verify", "0123456789ab").errors


@pytest.mark.parametrize(("options", "mode"), [(["--full"], 0o600), ([], 0o644)])
def test_a_full_export_is_for_its_owners_eyes_alone(options, mode):
    file = Path("server.json")
    with file.open("w") as output:
        file.chmod(0o644)
        subprocess.run([sys.executable, "-m", "schimmel", "export", *options], stdout=output)
    assert (file.stat().st_mode & 0o777, "wallets" in file.read_text()) == (mode, True)


def test_a_ranking_that_is_wrong_stops_no_backup_restore_or_import(schimmel, monkeypatch):
    tamper(DATABASE, "UPDATE accounts SET wins = 9 WHERE user IS NOT NULL")
    assert schimmel("doctor", "--offline").status == 0
    Path("all.json").write_text(schimmel("export", "--full").out, "utf-8")
    assert schimmel("backup", "copy.db").status == 0
    assert schimmel("restore", "copy.db").status == 0
    monkeypatch.setenv("SCHIMMEL_DATABASE", "other.db")
    assert schimmel("import", "all.json").status == 0


@pytest.mark.parametrize("command", ["backup", "restore", "import", "verify"])
def test_a_file_is_named_by_its_whole_path(schimmel, command):
    Path("notes.txt").write_text("mine")
    assert str(Path.cwd() / "notes.txt") in schimmel(command, "notes.txt").errors


def test_a_backup_says_where_it_has_gone(schimmel):
    assert schimmel("backup", "here.db").out.endswith(f" to {Path.cwd() / 'here.db'}.\n")
