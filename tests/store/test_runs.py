"""A file and a write-ahead log that do not belong together are never mixed."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from schimmel.runtime.errors import OperatorError
from schimmel.store import backups, database, files, runs, schema, servers
from schimmel.store.database import Database, connect, writing, writing_beside_a_bot
from schimmel.upkeep import fitness
from tests.rigs.sample import SAMPLES

PATH = Path("test.db")


@pytest.fixture(autouse=True)
def stopped(own_settings):
    with writing(PATH) as db:
        servers.ensure(db, 1)


def as_if_killed(folder="killed", suffixes=("", "-wal", "-run")):
    """Copy the files as they are at this moment, and return the database's new place."""
    Path(folder).mkdir()
    for suffix in suffixes:
        with suppress(FileNotFoundError):
            shutil.copy(f"{PATH}{suffix}", folder)
    return Path(folder, PATH)


async def killed_after_adding_server_2(**how):
    async with Database(PATH) as bot:
        await bot.write(servers.ensure, 2)
        return as_if_killed(**how)


def servers_at_the_next_start(path):
    fitness.require_unmixed(path)
    with closing(connect(path)) as db:
        return servers.all_ids(db)


def assert_refused_with(copy, *, laid_over):
    shutil.copy(copy, laid_over)
    with pytest.raises(OperatorError, match="left from the database that it replaced"):
        servers_at_the_next_start(laid_over)


@pytest.mark.parametrize("make_copy", [shutil.copy, backups.copy])
async def test_a_copy_laid_over_a_killed_bots_file_is_refused_and_can_be_restored(make_copy):
    make_copy(PATH, Path("copy.db"))
    killed = await killed_after_adding_server_2()
    assert_refused_with("copy.db", laid_over=killed)
    backups.restore(killed, killed, prepare=lambda incoming: None)
    assert servers_at_the_next_start(killed) == [1]


async def test_a_backup_from_the_very_run_that_was_killed_is_refused():
    async with Database(PATH) as bot:
        backups.copy(PATH, Path("copy.db"))
        await bot.write(servers.ensure, 2)
        killed = as_if_killed()
    assert_refused_with("copy.db", laid_over=killed)


async def test_a_copy_of_an_older_format_is_refused():
    killed = await killed_after_adding_server_2()
    assert_refused_with(SAMPLES / "format-5.db", laid_over=killed)


def test_a_shell_command_is_a_run_too():
    shutil.copy(PATH, "copy.db")
    with closing(connect(PATH)) as db:
        servers.ensure(db, 2)
        killed = as_if_killed()
    assert_refused_with("copy.db", laid_over=killed)


async def test_a_shell_command_beside_a_bot_leaves_the_file_to_that_bot():
    async with Database(PATH):
        before = PATH.read_bytes()
        with writing_beside_a_bot(PATH) as db:
            servers.ensure(db, 2)
        killed = as_if_killed()
    assert killed.read_bytes() == before
    assert servers_at_the_next_start(killed) == [1, 2]


async def test_a_file_that_is_moved_with_its_log_alone_opens_whole_where_a_bot_has_stopped():
    killed = await killed_after_adding_server_2(suffixes=("", "-wal"))
    async with Database(PATH) as other:
        await other.write(servers.ensure, 3)
    for file in killed.parent.iterdir():
        shutil.copy(file, ".")
    assert servers_at_the_next_start(PATH) == [1, 2]


def test_a_look_at_the_file_alone_does_not_let_another_program_take_the_log_away():
    visit = f"import sqlite3; sqlite3.connect('{PATH}').execute('PRAGMA user_version').close()"
    with closing(connect(PATH)) as db:
        servers.ensure(db, 2)
        fitness.require_unmixed(PATH)
        subprocess.run([sys.executable, "-c", visit], check=True)
        assert files.holds_bytes(files.write_ahead_log(PATH))


def test_a_shell_command_leaves_no_note_that_could_disown_a_later_log():
    assert list(Path().iterdir()) == [PATH]


async def test_a_reader_in_the_way_of_the_start_only_puts_the_guard_off():
    shutil.copy(PATH, "copy.db")
    with closing(sqlite3.connect(PATH, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM servers").fetchall()
        async with Database(PATH) as bot:
            await bot.write(servers.ensure, 2)
            early = as_if_killed("early")
            reader.rollback()
            await bot.checkpoint()
            await bot.write(servers.ensure, 3)
            late = as_if_killed("late")
    assert servers_at_the_next_start(early) == [1, 2]
    assert_refused_with("copy.db", laid_over=late)


async def test_a_kill_in_mid_checkpoint_leaves_a_file_that_is_known_and_whole():
    async with Database(PATH) as bot:
        for guild in range(2, 200):
            await bot.write_unsynced(servers.ensure, guild)
        killed = as_if_killed()
    with killed.open("r+b") as file:
        file.write(PATH.read_bytes()[:4096])  # the first page, which tells the file's new length
    shutil.copytree(killed.parent, "other")
    assert servers_at_the_next_start(killed) == list(range(1, 200))
    assert runs.has_a_foreign_log(with_another_runs_note(Path("other", PATH)))


def with_another_runs_note(path):
    files.run_note(path).write_text("another")
    return path


async def test_a_damaged_file_beside_its_log_is_called_damaged_and_not_a_copy():
    killed = await killed_after_adding_server_2()
    killed.write_bytes(b"scribble" * 1000)
    with pytest.raises(OperatorError, match="is damaged"):
        servers_at_the_next_start(killed)


def test_two_starts_that_are_both_cut_short_lose_nothing():
    with closing(sqlite3.connect(PATH, isolation_level=None)) as db:
        runs.store(db, runs.announce(db, PATH))
        servers.ensure(db, 2)
        runs.announce(db, PATH)
        early = as_if_killed("early")
        db.execute("PRAGMA wal_checkpoint")  # as SQLite does by itself after a large migration
        late = as_if_killed("late")
    assert [servers_at_the_next_start(path) for path in (early, late)] == [[1, 2], [1, 2]]


def stopped_cleanly():
    return [1]


def lost():
    PATH.unlink()
    return []


def restored():
    backups.copy(PATH, PATH)
    return [1]


def killed_with(db):
    with closing(db):
        servers.ensure(db, 2)
        guilds = servers.all_ids(db)
        killed = as_if_killed("before")
    for file in killed.parent.iterdir():
        shutil.copy(file, ".")
    return guilds


def killed():
    return killed_with(connect(PATH))


def killed_under_an_older_release():
    shutil.copy(SAMPLES / "format-5.db", PATH)
    db = sqlite3.connect(PATH, isolation_level=None)
    db.execute("PRAGMA journal_mode = WAL")
    return killed_with(db)


@pytest.mark.parametrize(
    "before", [stopped_cleanly, lost, restored, killed, killed_under_an_older_release]
)
def test_a_kill_at_any_step_of_the_start_loses_nothing(before, monkeypatch):
    guilds = before()
    moments = []

    def with_a_kill_on_each_side(step):
        def watched(*args):
            moments.append(as_if_killed(f"moment {len(moments)}"))
            result = step(*args)
            moments.append(as_if_killed(f"moment {len(moments)}"))
            return result

        return watched

    steps = [(runs, "announce"), (schema, "migrate"), (database, "_checkpoint"), (runs, "confirm")]
    with monkeypatch.context() as patch:
        for module, name in steps:
            patch.setattr(module, name, with_a_kill_on_each_side(getattr(module, name)))
        connect(PATH).close()
    assert [servers_at_the_next_start(moment) for moment in moments] == [guilds] * 8
