import pytest

from schimmel.runtime.clock import ManualClock
from schimmel.store import backups, servers
from schimmel.store.database import Database
from schimmel.store.wallets import DAY
from schimmel.upkeep.housekeeper import Housekeeper

LONG_GONE = 1
LATELY_GONE = 2


@pytest.fixture
async def database(tmp_path):
    async with Database(tmp_path / "test.db") as database:
        for guild, removed_at in ((LONG_GONE, 0), (LATELY_GONE, DAY)):
            await database.write(servers.ensure, guild)
            await database.write(servers.note_absence, [guild], removed_at)
        yield database


async def do_chores_on_day_thirty(database, *, connected=True, copies=0):
    """Return the servers that were reported as deleted."""
    clock = ManualClock(30 * DAY)
    deleted = []
    Housekeeper(database, clock, copies, lambda: connected, deleted.append).start()
    await clock.advance(60)
    return deleted


async def test_a_server_is_deleted_thirty_days_after_it_removed_the_bot(database):
    assert await do_chores_on_day_thirty(database) == [LONG_GONE]
    assert await database.read(servers.all_ids) == [LATELY_GONE]


async def test_no_server_is_deleted_while_the_bot_cannot_hear_discord(database):
    assert await do_chores_on_day_thirty(database, connected=False) == []
    assert await database.read(servers.all_ids) == [LONG_GONE, LATELY_GONE]


@pytest.mark.parametrize("copies", [0, 1])
async def test_a_daily_copy_is_made_only_if_any_are_kept(database, copies):
    await do_chores_on_day_thirty(database, copies=copies)
    assert len(backups.beside(database.path)) == copies


@pytest.mark.parametrize("copies", [0, 7])
async def test_the_bots_own_copies_expire_whether_or_not_it_makes_daily_ones(database, copies):
    folder = database.path.parent / "backups"
    for day in ("19700101", "19700102"):
        backups.copy(database.path, folder / f"test-before-migration-{day}-120000-000001.db")
    await do_chores_on_day_thirty(database, copies=copies)
    assert [file.name[22:30] for file in folder.glob("*-before-*")] == ["19700102"]
