import shutil
import sqlite3
from contextlib import closing

import pytest

from schimmel.runtime.clock import ManualClock
from schimmel.store import schema, servers
from schimmel.store.database import Database
from schimmel.upkeep.checkpoints import Checkpoints


@pytest.fixture
def clock():
    return ManualClock(0)


@pytest.fixture
async def database(tmp_path, clock):
    async with Database(tmp_path / "test.db") as database:
        Checkpoints(database, clock).start()
        await clock.advance(30)
        yield database


def servers_in_the_file_alone(database):
    download = shutil.copy(database.path, database.path.with_name("download.db"))
    with schema.reading(download) as db:
        return servers.all_ids(db)


async def test_the_file_is_whole_by_itself_soon_after_each_last_write(database, clock):
    for guild in (1, 2):
        await database.write(servers.ensure, guild)
        assert guild not in servers_in_the_file_alone(database)
        await clock.advance(10)
        assert guild in servers_in_the_file_alone(database)


async def test_it_keeps_out_of_the_way_while_moves_are_made(database, clock):
    for guild in range(1, 6):
        await database.write(servers.ensure, guild)
        await clock.advance(9)
    assert servers_in_the_file_alone(database) == []


async def test_it_tries_again_after_a_reader_that_was_in_the_way(database, clock):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as reader:
        await database.write(servers.ensure, 1)
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM servers").fetchall()
        await database.write(servers.ensure, 2)
        await clock.advance(12)
        assert 2 not in servers_in_the_file_alone(database)
    await clock.advance(5)
    assert servers_in_the_file_alone(database) == [1, 2]
