import asyncio
import logging
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import date, timedelta

import pytest

from schimmel.runtime.errors import OperatorError
from schimmel.store import backups, ledger, wallets
from schimmel.store.database import Database, StorageError, connect, transaction
from schimmel.store.ledger import HOUSE, Transfer
from tests.rigs import stock
from tests.rigs.games import in_lobby, throwing
from tests.rigs.sample import SAMPLES
from tests.rigs.stock import store_game

OWNER = wallets.Owner(1, "2", "two")


@pytest.fixture
def db(tmp_path):
    with closing(connect(tmp_path / "test.db")) as db:
        wallets.ensure(db, OWNER, 0)
        yield db


def test_every_commit_is_synced(db):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == ["wal", 2, 1]


async def test_a_write_after_an_unsynced_one_is_synced_again(tmp_path):
    def level(db):
        return db.execute("PRAGMA synchronous").fetchone()[0]

    async with Database(tmp_path / "test.db") as database:
        assert [await how(level) for how in (database.write_unsynced, database.write)] == [1, 2]


def test_a_repeated_transfer_moves_nothing(db):
    transfer = Transfer("key", HOUSE, OWNER.account, 5)
    assert [ledger.post(db, 1, transfer, 0) for _ in range(2)] == [True, False]
    assert (ledger.balance(db, 1, OWNER.account), ledger.balance(db, 1, HOUSE)) == (255, -255)


def test_the_schema_itself_refuses_a_debt_and_a_second_game_in_a_channel(db):
    store_game(db, 1, 10, in_lobby(secret="a"))
    store_game(db, 1, 11, in_lobby(secret="b"))
    for statement in ("UPDATE accounts SET balance = -1", "UPDATE games SET channel = 10"):
        with pytest.raises(sqlite3.IntegrityError):
            db.execute(statement)


async def test_a_cancelled_write_is_whole_and_the_next_one_works(tmp_path):
    begun, go_on = threading.Event(), threading.Event()

    def slowly(db):
        wallets.ensure(db, OWNER, 0)
        begun.set()
        go_on.wait(10)
        wallets.claim_daily(db, OWNER, 50, 0)

    async with Database(tmp_path / "test.db") as database:
        writing = asyncio.create_task(database.write(slowly))
        await asyncio.to_thread(begun.wait, 10)
        writing.cancel()
        go_on.set()
        assert await database.write(wallets.ensure, OWNER, 0) == 300


async def test_a_long_read_holds_up_no_write_and_no_page_and_sees_one_moment(tmp_path):
    begun, go_on = threading.Event(), threading.Event()

    def slowly(db):
        before = wallets.find(db, 1, "2")
        begun.set()
        return go_on.wait(10), before, wallets.find(db, 1, "2")

    async with Database(tmp_path / "test.db") as database:
        scan = asyncio.create_task(database.scan(slowly))
        await asyncio.to_thread(begun.wait, 10)
        await database.write(wallets.ensure, OWNER, 0)
        assert await database.read(wallets.find, 1, "2") == (250, "two")
        go_on.set()
        assert await scan == (True, None, None)


def test_one_persons_data_is_found_and_erased_without_reading_everyone_elses(db):
    def instructions(user):
        counted = []
        store_game(db, 1, 10, throwing([user, "3"], user).finish())
        db.set_progress_handler(lambda: counted.append(1), 10)
        stock.erase(db, user, 0)
        db.set_progress_handler(None, 0)
        return len(counted)

    among_few = instructions("4")
    with transaction(db):
        for number in range(100, 300):
            store_game(db, 1, 10, throwing([str(number), "3"], str(number), friendly=True).finish())
            wallets.ensure(db, wallets.Owner(1, str(number), "other"), 0)
    assert instructions("5") < 1.5 * among_few


def test_a_transaction_that_fails_changes_nothing(db):
    with pytest.raises(ledger.Short), transaction(db):
        wallets.grant(db, OWNER, "gift", 10, "", 0)
        wallets.grant(db, OWNER, "fine", -1000, "", 0)
    assert ledger.balance(db, 1, OWNER.account) == 250


def full_disk(db):
    raise sqlite3.OperationalError("database or disk is full")


def lock_wait_ms(db):
    return db.execute("PRAGMA busy_timeout").fetchone()[0]


async def test_a_run_of_failed_writes_is_logged_once_and_so_is_its_end(tmp_path, caplog):
    caplog.set_level(logging.INFO, logger="schimmel")
    health = []
    async with Database(tmp_path / "test.db") as database:
        database.on_health = health.append
        for _ in range(2):
            with pytest.raises(StorageError, match="disk is full"):
                await database.write(full_disk)
        for _ in range(2):
            await database.write(wallets.ensure, OWNER, 0)
    assert health == [False, False, True, True]
    assert [record.levelname for record in caplog.records] == ["ERROR", "INFO"]


async def test_writes_do_not_wait_for_a_lock_while_the_file_is_failing(tmp_path):
    async with Database(tmp_path / "test.db") as database:
        with pytest.raises(StorageError):
            await database.write(full_disk)
        assert await database.write(lock_wait_ms) == 0
        assert await database.write(lock_wait_ms) == 500


def test_only_a_file_of_an_older_format_is_copied_when_it_is_opened(tmp_path):
    path = tmp_path / "test.db"
    path.touch()
    for _ in ("empty", "latest"):
        connect(path).close()
    assert backups.beside(path) == []

    old = shutil.copy(SAMPLES / "format-1.db", tmp_path / "old.db")
    connect(old).close()
    assert len(backups.beside(old)) == 1


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: path.write_text("not a database " * 20), "damaged"),
        (lambda path: overwrite(path, 8192, b"\xff" * 8192), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "damaged"),
        (lambda path: overwrite(path, 60, (99).to_bytes(4)), "newer Schimmel"),
        (lambda path: overwrite(path, 68, b"othr"), "another program's"),
    ],
)
async def test_a_bad_file_is_refused_and_left_untouched(tmp_path, spoil, why):
    path = shutil.copy(SAMPLES / "format-1.db", tmp_path / "bad.db")
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(OperatorError, match=why):
        await Database(path).__aenter__()
    assert path.read_bytes() == before


async def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "data").write_text("a file, where the folder should be")
    with pytest.raises(OperatorError, match=r"Cannot write in .*data"):
        await Database(tmp_path / "data" / "test.db").__aenter__()


def test_only_the_newest_daily_copies_are_kept(db, tmp_path):
    kept = backups.before_migration(tmp_path / "test.db")
    for cut_off in ("test-daily-2027-12-29.db.partial", "test-daily-2027-12-29.db.partial-journal"):
        (tmp_path / "backups" / cut_off).touch()
    for day in range(4):
        today = date(2027, 12, 30) + timedelta(day)
        backups.daily(tmp_path / "test.db", today, keep=2, find_damage=lambda db: [])
    names = sorted(path.name for path in (tmp_path / "backups").iterdir())
    assert names == [kept.name, "test-daily-2028-01-01.db", "test-daily-2028-01-02.db"]
