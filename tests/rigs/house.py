"""The real hall, outages and store, on a disk and a gateway that a test can break."""

import asyncio
import sqlite3
from pathlib import Path

from schimmel.outages import Cause, Outages
from schimmel.runtime.clock import ManualClock
from schimmel.runtime.errors import TryLater
from schimmel.runtime.shards import Shards
from schimmel.store import schema
from schimmel.store.database import Database, StorageError
from schimmel.tables.hall import Hall

MOST_TIMERS = 1000


class WaryClock(ManualClock):
    """Fails a test whose timers set each other for ever, which would otherwise hang."""

    timers_set = 0

    def call_at(self, when, job):
        self.timers_set += 1
        assert self.timers_set < MOST_TIMERS, "the timers spin"
        return super().call_at(when, job)


class Disk:
    """Stands in for the database's thread, over a database in memory."""

    def __init__(self, clock):
        self.works = True
        self.commits = []  # the time of each attempt
        self.meanwhile = None  # called during the next transaction
        self._clock = clock
        self._db = schema.scratch()
        schema.migrate(self._db)

    async def run(self, work):
        if self.meanwhile is not None:
            self.meanwhile()
            self.meanwhile = None
        return work(self)

    def execute(self, statement, *values):
        if statement == "COMMIT":
            self.commits.append(self._clock.now())
            if not self.works:
                raise sqlite3.OperationalError("disk I/O error")
        return self._db.execute(statement, *values)

    def __getattr__(self, name):
        return getattr(self._db, name)


class Gateway:
    def __init__(self, clock):
        self.works = True
        self.asked = []  # (when, how lately it must have heard)
        self.meanwhile = None  # awaited during the next heartbeat
        self._clock = clock

    async def hears(self, shard, within):
        self.asked.append((self._clock.now(), within))
        await asyncio.sleep(0)
        if self.meanwhile is not None:
            await self.meanwhile()
            self.meanwhile = None
        return self.works

    async def tells_the_time(self):
        if not self.works:
            raise TryLater


class House:
    """It begins with both of its shards online."""

    def __init__(self, now=0):
        self.clock = WaryClock(now)
        self.disk = Disk(self.clock)
        self.gateway = Gateway(self.clock)
        self.database = Database(Path("in memory"))
        self.database._writer = self.disk
        self.database._reader = self.disk
        shards = Shards(count=2, mine=range(2))
        self.outages = Outages(self.clock, self.database, shards, self.gateway.hears)
        self.outages.watch(self.gateway.tells_the_time)
        self.hall = Hall(self.database, self.clock, self.outages, lambda: "secret")
        for shard in shards.mine:
            self.outages.end(Cause.OFFLINE, shard)

    async def write(self):
        """Try some write, and return whether it was stored."""
        try:
            await self.database.write(schema.touch)
        except StorageError:
            return False
        return True
