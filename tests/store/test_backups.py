import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time

import pytest

from schimmel.runtime.errors import OperatorError
from schimmel.store import backups, schema, servers
from schimmel.store.database import writing
from tests.rigs.stock import erase_server


@pytest.fixture
def path(tmp_path):
    """A database that knows server 1."""
    path = tmp_path / "test.db"
    add_server(path, 1)
    return path


def add_server(path, guild):
    with writing(path) as db:
        servers.ensure(db, guild)


def restore(path, backup):
    return backups.restore(path, backup, prepare=lambda incoming: None)


def expire(path, today, on_the_host=None):
    hosts_time = datetime.combine(on_the_host or today, time(12), UTC)
    backups.expire(path, today, host_clock=hosts_time.timestamp)


def no_damage(db):
    return []


def damage(db):
    return ["a wallet is wrong"]


def servers_in(path):
    with schema.reading(path) as db:
        return servers.all_ids(db)


def test_a_copy_that_fails_leaves_nothing_behind(path, tmp_path):
    target = tmp_path / "elsewhere" / "a folder"
    target.mkdir(parents=True)
    with pytest.raises(OperatorError, match="Choose another place"):
        backups.copy(path, target)
    assert list(target.parent.iterdir()) == [target]


def test_a_place_where_no_copy_can_begin_is_refused(path):
    with pytest.raises(OperatorError, match="Choose another place"):
        backups.copy(path, path / "under a file.db")


@pytest.mark.parametrize("name", ["test.db", "test.db-wal", "test.db-shm"])
def test_a_backup_does_not_replace_a_file_of_the_database(path, name):
    with pytest.raises(OperatorError, match="the database itself"):
        backups.back_up(path, path.with_name(name), no_damage)


def test_a_backup_replaces_an_earlier_one_but_no_other_file(path, tmp_path):
    copy = tmp_path / "copy.db"
    backups.back_up(path, copy, no_damage)
    add_server(path, 2)
    backups.back_up(path, copy, no_damage)
    assert servers_in(copy) == [1, 2]

    copy.write_text("my notes")
    with pytest.raises(OperatorError, match="is no backup"):
        backups.back_up(path, copy, no_damage)


def test_the_days_first_copy_is_the_one_that_stays(path):
    today = date(2027, 1, 1)
    backups.daily(path, today, keep=1, find_damage=no_damage)
    add_server(path, 2)
    backups.daily(path, today, keep=1, find_damage=no_damage)
    (copy,) = backups.beside(path)
    assert servers_in(copy) == [1]


def test_a_backup_of_damaged_data_says_so_and_replaces_no_earlier_one(path, tmp_path):
    copy = tmp_path / "copy.db"
    assert backups.back_up(path, copy, damage) == backups.Copy(copy, ["a wallet is wrong"])
    add_server(path, 2)
    made = backups.back_up(path, copy, damage)
    assert made.path.name == "copy-damaged.db"
    assert (servers_in(copy), servers_in(made.path)) == ([1], [1, 2])


def test_weeks_of_damaged_data_do_not_push_out_the_last_good_daily_copy(path):
    good = backups.daily(path, date(2027, 1, 1), keep=1, find_damage=no_damage)
    for day in range(2, 20):
        assert backups.daily(path, date(2027, 1, day), keep=1, find_damage=damage).damage
        assert backups.daily(path, date(2027, 1, day), keep=1, find_damage=damage) is None
    names = sorted(file.name for file in good.path.parent.iterdir())
    assert names == ["test-daily-2027-01-01.db", "test-damaged-2027-01-19.db"]


def names_beside(path):
    return sorted(file.name for file in (path.parent / "backups").iterdir())


def test_only_the_newest_daily_copies_are_kept_but_an_empty_one_pushes_out_none(path):
    for day in (1, 2, 3):
        backups.daily(path, date(2027, 1, day), keep=2, find_damage=no_damage)
    with writing(path) as db:
        erase_server(db, 1)
    for day in (4, 5):
        backups.daily(path, date(2027, 1, day), keep=2, find_damage=no_damage)
    assert names_beside(path) == [f"test-daily-2027-01-0{day}.db" for day in (2, 3, 4, 5)]


def test_the_bots_own_copies_go_after_thirty_days_and_the_operators_stay(path):
    folder = path.parent / "backups"
    staying = ["mine.db", "test-2026-01-01-120000.db", "test-daily-2027-01-02.db"]
    going = [
        "test-before-migration-20270101-120000-000001.db",
        "test-before-restore-20270101-120000-000001.db",
        "test-daily-2027-01-01.db",
        "test-damaged-2027-01-01.db",
    ]
    for name in (*staying, *going):
        backups.copy(path, folder / name)
    (folder / f"{going[1]}-shm").touch()
    expire(path, date(2027, 1, 31))
    assert names_beside(path) == staying


def test_the_last_good_copy_stays_however_old_it_is(path):
    folder = path.parent / "backups"
    for day in (1, 2, 3):
        backups.copy(path, folder / f"test-daily-2027-01-0{day}.db")
    (folder / "test-daily-2027-01-03.db").write_bytes(b"scribble" * 1000)
    expire(path, date(2028, 1, 1))
    assert names_beside(path) == ["test-daily-2027-01-02.db"]


OWN_NAMES = [
    "test-daily-2027-01-01.db",
    "test-damaged-2027-01-01.db",
    "test-before-migration-20270101-120000-000001.db",
    "test-before-restore-20270101-120000-000001.db",
]


def stock(path, names):
    for name in names:
        backups.copy(path, path.parent / "backups" / name)


@pytest.mark.parametrize(
    "renamed",
    ["{}.db.keep", "{}.db.gz", "{}-KEEP.db", "{} (copy).db", "{}-2.db", "{}.db.partial.keep", "{}"],
)
def test_a_copy_that_is_renamed_to_keep_it_is_never_deleted(path, renamed):
    kept = [renamed.format(name.removesuffix(".db")) for name in OWN_NAMES]
    kept += ["test-daily-2027-1-1.db", "test-daily-2027-13-45.db", "2027-01-01.db"]
    stock(path, kept + OWN_NAMES)
    backups.daily(path, date(2099, 1, 1), keep=1, find_damage=no_damage)
    expire(path, date(2099, 1, 1))
    assert names_beside(path) == sorted([*kept, "test-daily-2099-01-01.db"])


def test_what_a_kill_or_a_look_has_left_of_a_copy_expires_with_it(path):
    stock(path, ["test-daily-2027-02-01.db"])
    endings = ["-wal", "-shm", "-run", ".old-wal", ".partial", ".partial-journal", ".partial-wal"]
    endings += [".partial-unchecked", ".partial-unchecked.partial-journal"]
    for name in OWN_NAMES:
        for ending in endings:
            (path.parent / "backups" / f"{name}{ending}").touch()
    expire(path, date(2027, 2, 1))
    assert names_beside(path) == ["test-daily-2027-02-01.db"]


def test_a_copy_that_a_slow_host_has_dated_gets_its_thirty_days(path):
    stock(path, [*OWN_NAMES, "test-daily-2028-01-01.db"])
    expire(path, date(2028, 1, 1), on_the_host=date(2027, 1, 1))
    assert len(names_beside(path)) == 5
    expire(path, date(2028, 1, 31), on_the_host=date(2027, 1, 31))
    assert names_beside(path) == ["test-daily-2028-01-01.db"]


def test_a_host_that_is_a_year_off_neither_hastens_nor_halts_expiry(path):
    stock(path, ["test-daily-2027-01-01.db", "test-daily-2027-01-02.db"])
    expire(path, date(2027, 1, 2), on_the_host=date(2028, 1, 2))
    assert len(names_beside(path)) == 2
    expire(path, date(2027, 1, 31), on_the_host=date(2026, 1, 31))
    assert names_beside(path) == ["test-daily-2027-01-02.db"]


def test_daily_copies_that_are_dated_in_the_future_make_way_for_new_ones(path):
    stock(path, [f"test-daily-2028-01-0{day}.db" for day in (1, 2, 3)])
    for day in (1, 2):
        backups.daily(path, date(2027, 1, day), keep=3, find_damage=no_damage)
    days = ["2027-01-01", "2027-01-02", "2028-01-03"]
    assert names_beside(path) == [f"test-daily-{day}.db" for day in days]


@pytest.mark.parametrize("name", ["test.db.incoming", "test.db.incoming.partial"])
def test_a_restore_does_not_use_up_the_file_that_it_is_given(path, name):
    copy = shutil.copy(path, path.with_name(name))
    with pytest.raises(OperatorError, match="Rename that file"):
        restore(path, backup=copy)
    assert servers_in(copy) == [1]


def test_a_database_is_not_restored_from_itself(path):
    with pytest.raises(OperatorError, match="the database itself"):
        restore(path, backup=path)


def test_an_empty_file_is_not_restored(path, tmp_path):
    empty = tmp_path / "empty.db"
    empty.touch()
    with pytest.raises(OperatorError, match="is empty"):
        restore(path, backup=empty)


def test_a_copy_whose_books_are_wrong_is_not_restored(path, tmp_path):
    copy = shutil.copy(path, tmp_path / "copy.db")
    with closing(sqlite3.connect(copy, isolation_level=None)) as db:
        db.execute("INSERT INTO accounts (guild, account, balance) VALUES (1, 'house', 5)")
    with pytest.raises(OperatorError, match="fails the audit"):
        restore(path, backup=copy)


def test_a_restore_keeps_what_it_replaces(path, tmp_path):
    copy = tmp_path / "copy.db"
    backups.copy(path, copy)
    add_server(path, 2)
    kept = restore(path, backup=copy)
    assert servers_in(path) == [1]
    assert servers_in(kept) == [1, 2]


def test_a_restore_on_a_new_host_has_nothing_to_keep(path, tmp_path):
    new = tmp_path / "new host" / "test.db"
    assert restore(new, backup=path) is None
    assert servers_in(new) == [1]
