import asyncio
import math
import resource
import signal

import pytest

from schimmel.game.actions import Bid
from schimmel.store import backups
from schimmel.upkeep import restoring
from tests.rigs.games import bidding, throwing
from tests.rigs.loopback.crowd import Crowd
from tests.rigs.loopback.traffic import Fault
from tests.rigs.loopback.world import until


async def test_kills_lose_nothing_that_was_acknowledged(world, bot):
    crowd = Crowd(world, tables=6, seed=1)
    await crowd.play_and_kill(bot, seconds=1.5)
    backups.copy(bot.database, early := bot.folder / "early.db")
    enough = crowd.moves + 150
    for _ in range(30):
        await crowd.play_and_kill(bot, seconds=4)
        crowd.check(bot)
        if crowd.moves > enough:
            break

    # The check does notice moves that are gone.
    restoring.restore(bot.database, early, now=0)
    with pytest.raises((AssertionError, KeyError)):
        crowd.check(bot)


async def test_after_a_kill_the_board_asks_again_and_its_buttons_work(world, bot, seat):
    channel = seat(bot, bidding())
    await bot.start()
    await world.shows(channel, "Lot 1")
    await world.press(1, channel, "+5")
    old, deadline = world.board(channel), bot.game().deadline
    await bot.stop(signal.SIGKILL)
    await world.say(2, channel, "40")
    await bot.start()
    await until(lambda: bot.game().deadline > deadline)
    await world.shows(channel, "please bid again")
    assert (await world.press(3, channel, "+1", old)).public
    assert [offer.amount for offer in bot.game().lot.offers] == [5, 6]
    assert len(world.boards(channel)) == 1


@pytest.mark.cold_start
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_it_stops_cleanly_in_mid_play_though_discord_hangs(world, bot, seat, how):
    channel = seat(bot, throwing())
    world.traffic.faults.append(Fault("(POST|PATCH) /channels", delay=600, times=math.inf))
    await bot.start()
    busy = [asyncio.create_task(world.slash(user, channel, "daily")) for user in range(10, 60)]
    await until(lambda: len(bot.wallets()) > 3)
    assert await bot.stop(how) == 0
    answered = sum(asked.took is not None for asked in world.interactions.values())
    assert answered == len(bot.wallets()) - 3
    for task in busy:
        task.cancel()
    assert "Stopped" in bot.log.splitlines()[-1]
    assert "Unclosed" not in bot.log
    assert bot.game().pot == 50


@pytest.mark.parametrize("status", [403, 404, 429, 500, 503])
async def test_the_board_catches_up_after_an_error(world, bot, seat, status):
    channel = seat(bot, bidding(pace="relaxed"))
    await bot.start()
    await world.shows(channel, "Lot 1")
    world.traffic.faults.append(Fault("PATCH /channels", status))
    await world.say(1, channel, "7")
    await world.shows(channel, "player 1 bids 7")
    assert world.traffic.count(status) == 1
    assert bot.game().lot.price == 7


async def test_a_board_whose_receipt_was_lost_is_not_posted_twice(world, bot, seat):
    channel = seat(bot, bidding().do(Bid("1", 3)))
    world.traffic.faults.append(Fault("POST /channels", 503, after=True))
    await bot.start()
    await world.say(2, channel, "4")
    await world.shows(channel, "player 2 bids 4")
    assert world.traffic.count(503) == 1
    assert len(world.boards(channel)) == 1


async def test_a_move_whose_answer_fails_still_reaches_the_board(world, bot, seat):
    channel = seat(bot, bidding())
    await bot.start()
    await world.shows(channel, "Lot 1")
    world.traffic.faults.append(Fault("POST /interactions", 404))
    click = asyncio.create_task(world.press(1, channel, "+5"))
    await world.shows(channel, "player 1 bids 5")
    await click
    assert "lost my answer" in click.result().text
    assert "An answer did not reach Discord" in bot.log
    assert bot.game().lot.price == 5


async def test_a_stuck_channel_delays_no_other(world, bot, seat):
    stuck, free = seat(bot, bidding("12", "a")), seat(bot, bidding("34", "b"))
    await bot.start()
    await until(lambda: world.board(stuck) and world.board(free))
    world.traffic.faults.append(Fault(rf"\w+ /channels/{stuck}", delay=600, times=math.inf))
    await world.say(1, stuck, "7")
    await world.say(3, free, "8")
    await world.shows(free, "player 3 bids 8")
    assert (await world.slash(2, stuck, "bid", amount=9)).public


@pytest.mark.parametrize(("cut", "price"), [("drop", 9), ("invalidate", 5)])
async def test_a_lost_gateway_replays_bids_or_asks_for_them_again(world, bot, seat, cut, price):
    channel = seat(bot, bidding(pace="relaxed"))
    await bot.start()
    await world.shows(channel, "Lot 1")
    await world.press(1, channel, "+5")
    await until(lambda: bot.game().lot.offers)  # until then, the deadline may be the board's
    deadline = bot.game().deadline
    await getattr(world.gateway, cut)()
    await world.say(2, channel, "9")
    await until(lambda: bot.game().deadline > deadline)
    await world.shows(channel, f"bids {price}")
    await world.say(3, channel, "11")
    await world.shows(channel, "player 3 bids 11")
    assert len(bot.game().lot.offers) == (3 if cut == "drop" else 2)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards(world, bot, seat):
    channel = seat(bot, bidding())
    await bot.start()
    await world.shows(channel, "Lot 1")
    await world.slash(1, channel, "bid", amount=3)

    def limit_files_to(size):
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files_to(bot.database.with_name("schimmel.db-wal").stat().st_size + 1000)
    assert "cannot save" in (await world.slash(2, channel, "bid", amount=9)).text
    assert "cannot save" in (await world.slash(2, channel, "daily")).text
    limit_files_to(resource.RLIM_INFINITY)
    assert (await world.slash(3, channel, "bid", amount=4)).public
    assert [offer.amount for offer in bot.game().lot.offers] == [3, 4]
    assert bot.wallets()[2] == 200
    assert bot.log.count("Moves are refused") == 1
