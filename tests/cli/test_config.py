import re
from importlib.resources import files
from pathlib import Path

import pytest

from schimmel.cli import config
from schimmel.runtime.errors import OperatorError
from schimmel.runtime.shards import Shards
from tests.rigs.loopback.payloads import TOKEN

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text()


def save(text, encoding="utf-8", name=".env"):
    Path(name).write_bytes(text.format(TOKEN).encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "line",
    [
        *("DISCORD_TOKEN={}", 'DISCORD_TOKEN="{}"', "DISCORD_TOKEN='{}'", "DISCORD_TOKEN=“{}”"),
        *("export DISCORD_TOKEN={}", "DISCORD_TOKEN = {} ", "DISCORD_TOKEN={} # für Discord"),
        *("discord_token={}", "DISCORD_TOKEN=Bot {}", '$env:DISCORD_TOKEN = "{}"'),
    ],
)
def test_the_file_as_people_save_it(line, encoding):
    save(f"{line}\r\n\r\nSCHIMMEL_DATABASE=Würfel.db\r\n", encoding)
    settings = config.load()
    assert (settings.checked_token(), settings.database) == (TOKEN, Path.cwd() / "Würfel.db")


def test_the_environment_wins_over_the_file(monkeypatch):
    save("SCHIMMEL_BACKUPS=1\nSCHIMMEL_SHARD_COUNT=4\nSCHIMMEL_SHARDS=2-3")
    monkeypatch.setenv("SCHIMMEL_BACKUPS", "0")
    assert (config.load().backups, config.load().shards) == (0, Shards(4, range(2, 4)))


def test_the_example_names_every_setting():
    assert set(re.findall(r"(?m)^#?(\w+)=", EXAMPLE)) == set(config.load().as_read)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "DISCORD_TOKEN is not set. Put it in .env"),
        (EXAMPLE, "placeholder. The token is at"),
        ("DISCORD_TOKEN=123456789012345678", "application id. The token is at"),
        ("DISCORD_TOKEN=" + "aB3-" * 8, "client secret. The token is at"),
        ("DISCORD_TOKEN=" + "ab12" * 16, "public key"),
        ("DISCORD_TOKEN={} x", "a space"),
        ("TOKEN={}", "TOKEN is set: rename it to DISCORD_TOKEN"),
        ("DISCORD_TOKN={}", "Did you mean DISCORD_TOKEN"),
        ("SCHIMMEL_DATABSE=x.db", "Did you mean SCHIMMEL_DATABASE"),
        ("SCHIMMEL_DB=x.db", "Did you mean SCHIMMEL_DATABASE"),
        ("# mine\n\n{}", "Line 3 of .env is not a setting"),
        ("DISCORD_TOKEN: {}", "Line 1 of .env is not a setting"),
        ("SCHIMMEL_DATABASE=.", "is a folder"),
        ("SCHIMMEL_DATABASE=sqlite:///s.db", "is a URL"),
        ("SCHIMMEL_DATABASE=${{NOWHERE}}/s.db", "NOWHERE}, which is not set"),
        ("SCHIMMEL_DATABASE=%NOWHERE%/s.db", "NOWHERE%, which is not set"),
        pytest.param("#" * 100_001, "limit of 100,000 bytes", id="a huge file"),
        ('SCHIMMEL_DATABASE="C:\\new\\x.db"', "backslash"),
        ("SCHIMMEL_BACKUPS=many", "from 0 to 30"),
        ("SCHIMMEL_LOG_LEVEL=loud", "debug, info"),
        ("SCHIMMEL_SHARDS=1", "needs SCHIMMEL_SHARD_COUNT"),
        ("SCHIMMEL_SHARD_COUNT=2\nSCHIMMEL_SHARDS=1-2", "within 0-1"),
    ],
)
def test_a_slip_is_named_in_one_line_without_the_token(schimmel, text, cause):
    save(text)
    result = schimmel("run")
    assert result.status == 78
    assert cause in result.errors
    assert TOKEN not in result.out + result.errors
    assert not Path("data").exists()


def test_a_file_that_notepad_named_is_noticed(schimmel):
    save("DISCORD_TOKEN={}", name=".env.txt")
    assert ".env.txt: rename it" in schimmel().errors


def test_the_offline_doctor_prints_the_settings_with_the_token_masked(schimmel):
    save("DISCORD_TOKEN={}\nSCHIMMEL_BACKUPS=3")
    result = schimmel("doctor", "--offline")
    assert result.status == 0
    assert {"DISCORD_TOKEN=(hidden, 72 characters)", "SCHIMMEL_BACKUPS=3"} <= set(
        result.out.splitlines()
    )


def test_the_offline_doctor_says_that_there_is_no_token(schimmel):
    result = schimmel("doctor", "--offline")
    assert (result.status, result.out.splitlines()[-1]) == (0, "No faults, but no token is set.")


def test_no_message_points_to_a_file_that_a_wheel_lacks():
    sources = [*files("schimmel").rglob("*.py"), *files("schimmel_data").rglob("*.ftl")]
    for source in sources:
        code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", source.read_text("utf-8"))
        assert not re.search(r"docs/|\.env\.example|scripts/|schimmel\[", code), source


def test_the_doctor_names_a_folder_that_cannot_be_written(schimmel):
    Path("data").write_text("a file, where the folder should be")
    result = schimmel("doctor", "--offline")
    assert (result.status, "FAULT  Cannot write" in result.out) == (1, True)


def test_invisible_marks_that_were_pasted_with_the_token_are_dropped():
    save("DISCORD_TOKEN=\u200e{}\u200b")
    assert config.load().checked_token() == TOKEN


def test_a_comment_in_the_place_of_a_value_sets_nothing():
    save("SCHIMMEL_BACKUPS=#later\n# the end")
    assert config.load().backups == 7


def test_an_empty_line_for_the_token_is_not_taken_for_a_misnamed_one():
    save("DISCORD_TOKEN=")
    assert not config.load().token_attempted


@pytest.mark.parametrize(
    ("text", "shards"),
    [
        ("", None),
        ("SCHIMMEL_SHARD_COUNT=3", Shards(3, range(3))),
        ("SCHIMMEL_SHARD_COUNT=3\nSCHIMMEL_SHARDS=1", Shards(3, range(1, 2))),
    ],
)
def test_a_process_takes_all_shards_unless_it_is_given_some(text, shards):
    save(text)
    assert config.load().shards == shards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SCHIMMEL_BACKUPS=31", "from 0 to 30"),
        ("SCHIMMEL_METRICS_PORT=0", "from 1 to 65535"),
        ("SCHIMMEL_SHARD_COUNT=2\nSCHIMMEL_SHARDS=all", "within 0-1"),
        ("SCHIMMEL_SHARD_COUNT=2\nSCHIMMEL_SHARDS=1-0", "within 0-1"),
        ("SCHIMMEL_PORT=80", "SCHIMMEL_PORT is not a setting"),
        ("=3", "Line 1 of .env is not a setting"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused(text, cause):
    save(text)
    with pytest.raises(OperatorError, match=cause):
        config.load()


@pytest.mark.parametrize(
    ("name", "meant"),
    [("SCHIMMEL_TOKEN", "DISCORD_TOKEN"), ("SCHIMMEL_BACKUP_DB", "SCHIMMEL_DATABASE")],
)
def test_a_guessed_name_in_the_environment_is_put_right(monkeypatch, name, meant):
    monkeypatch.setenv(name, "something")
    with pytest.raises(OperatorError, match=f"Did you mean {meant}"):
        config.load()


def test_names_that_belong_to_others_are_left_alone(monkeypatch):
    save("EDITOR=nano\nSCHIMMEL_BACKUPS=3")
    monkeypatch.setenv("SCHIMMEL_PORT", "tcp://kubernetes:80")
    assert config.load().backups == 3


def test_a_token_under_another_bots_name_is_noticed(monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", TOKEN)
    with pytest.raises(OperatorError, match="BOT_TOKEN is set: rename it"):
        config.load().checked_token()


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}", "%HOME%", "${FOLDER}"])
def test_a_variable_in_the_databases_path_is_filled_in(monkeypatch, tmp_path, home):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    Path(".env").write_text(f"FOLDER={tmp_path / 'home'}\nSCHIMMEL_DATABASE={home}/s.db")
    assert config.load().database == tmp_path / "home" / "s.db"


@pytest.mark.parametrize("written", ["${HOME}/s.db", "sqlite:///s.db"])
def test_a_database_that_is_there_under_such_a_name_stays_in_use(written):
    Path(written).parent.mkdir()
    Path(written).touch()
    Path(".env").write_text(f"SCHIMMEL_DATABASE={written}")
    assert config.load().database == Path(written).absolute()


def test_a_database_in_nobodys_home_is_refused():
    Path(".env").write_text("SCHIMMEL_DATABASE=~no-such-user/s.db")
    with pytest.raises(OperatorError, match="no such home folder"):
        config.load()
