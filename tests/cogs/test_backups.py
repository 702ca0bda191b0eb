import asyncio
import threading

from schimmel.runtime.clock import ManualClock
from schimmel.store import backups
from schimmel.store.database import Database
from schimmel.upkeep import restoring
from schimmel.upkeep.housekeeper import Housekeeper


async def test_a_copy_from_mid_game_is_restored_and_that_game_is_finished(club, tmp_path):
    await club.throws()
    await club.slash(club.thrower(), "roll")
    path, copy = club.bot.database.path, tmp_path / "copy.db"
    backups.copy(path, copy)
    await club.finish()
    paid = club.wallets()
    await club.slash(club.players[0], "daily")

    await club.restart(meanwhile=lambda: restoring.restore(path, copy, now=0))
    assert (len(club.game().throws), club.wallets()) == (1, [200, 200, 200])
    await club.press(club.thrower(), "Roll")
    await club.finish()
    assert club.wallets() == paid


async def test_the_bot_takes_a_copy_each_day(club, tmp_path):
    await club.slash(club.players[0], "daily")
    await club.restart(daily_copies=2)
    await club.wait(2 * 86400 + 60)
    names = sorted(path.name for path in (tmp_path / "backups").iterdir())
    assert names == ["test-daily-2026-01-02.db", "test-daily-2026-01-03.db"]


def test_a_long_copy_does_not_hold_up_a_stop(tmp_path, monkeypatch):
    begun, release, ended = threading.Event(), threading.Event(), threading.Event()
    holds_the_exit = []

    def long_copy(*_):
        holds_the_exit.append(not threading.current_thread().daemon)
        begun.set()
        release.wait(10)
        ended.set()

    async def start_and_stop():
        async with Database(tmp_path / "test.db") as database:
            clock = ManualClock(0)
            Housekeeper(database, clock, 1).start()
            passing = asyncio.create_task(clock.advance(60))
            await asyncio.to_thread(begun.wait, 10)
            await clock.stop()
            await passing

    monkeypatch.setattr(backups, "daily", long_copy)
    asyncio.run(start_and_stop())
    assert (holds_the_exit, ended.is_set()) == ([False], False)
    release.set()
