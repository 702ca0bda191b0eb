import pytest

from schimmel.runtime.clock import ManualClock
from schimmel.runtime.errors import OperatorError
from schimmel.store import backups, erasures, wallets
from schimmel.store.database import Database
from schimmel.store.wallets import DAY
from schimmel.upkeep.housekeeper import Housekeeper
from tests.rigs.stock import erase

ANN = wallets.Owner(1, "7", "Ann")


@pytest.fixture
async def database(tmp_path):
    async with Database(tmp_path / "test.db") as database:
        await database.write(wallets.ensure, ANN, 0)
        yield database


async def start_on_day_thirty(database, *, copies, seconds=60):
    clock = ManualClock(30 * DAY)
    Housekeeper(database, clock, copies).start()
    await clock.advance(seconds)
    return clock


def leave_old_copies(database):
    """Return a way to list the days of those that are still there."""
    folder = database.path.parent / "backups"
    for day in ("19700101", "19700102"):
        file = folder / f"test-before-migration-{day}-120000-000001.db"
        backups.copy(database.path, file)
    return lambda: [file.name[22:30] for file in folder.glob("*-before-*.db")]


@pytest.mark.parametrize(("copies", "seconds", "made"), [(0, 60, 0), (7, 59, 0), (7, 60, 1)])
async def test_a_copy_is_made_after_a_minute_if_any_are_kept(database, copies, seconds, made):
    await start_on_day_thirty(database, copies=copies, seconds=seconds)
    assert len(backups.beside(database.path)) == made


async def test_each_day_has_its_copy(database):
    await start_on_day_thirty(database, copies=7, seconds=2 * DAY + 60)
    assert len(backups.beside(database.path)) == 3


@pytest.mark.parametrize("copies", [0, 7])
async def test_the_bots_own_copies_expire_whether_or_not_it_makes_daily_ones(database, copies):
    days_left = leave_old_copies(database)
    await start_on_day_thirty(database, copies=copies)
    assert days_left() == ["19700102"]


async def test_a_daily_copy_that_fails_stops_no_other_chore(database, monkeypatch, caplog):
    def on_a_full_disk(*_):
        raise OperatorError("the disk is full")

    days_left = leave_old_copies(database)
    await database.write(erase, ANN.user)
    with monkeypatch.context() as patch:
        patch.setattr(backups, "daily", on_a_full_disk)
        clock = await start_on_day_thirty(database, copies=7)
    assert (days_left(), await database.read(erasures.traces, 0)) == (["19700102"], set())
    assert "The daily copy is held up (the disk is full)" in caplog.text
    await clock.advance(3600)
    assert len(backups.beside(database.path)) == 2
