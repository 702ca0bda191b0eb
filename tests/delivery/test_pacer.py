import asyncio

import pytest

from schimmel.clock import ManualClock
from schimmel.delivery.pacer import Pacer


@pytest.fixture
def clock():
    return ManualClock(1000)


async def times_of(clock, turns, seconds=60):
    """When each of these got its turn, all having asked at once."""

    async def timed(turn):
        await turn
        return clock.now() - 1000

    tasks = [asyncio.create_task(timed(turn)) for turn in turns]
    await asyncio.sleep(0)
    await clock.advance(seconds)
    return await asyncio.gather(*tasks)


def busiest(times, seconds):
    return max(sum(start <= one <= start + seconds for one in times) for start in times)


@pytest.mark.parametrize(("share", "least", "most"), [(1, 40, 45), (0.5, 20, 23), (0.1, 4, 5)])
async def test_a_process_keeps_to_its_share_of_fifty_a_second(clock, share, least, most):
    pacer = Pacer(clock, share)
    assert least <= busiest(await times_of(clock, [pacer.turn() for _ in range(200)]), 1) <= most


async def test_a_channel_gets_five_requests_in_five_seconds_and_holds_up_no_other(clock):
    pacer = Pacer(clock)
    gate = pacer.channel_gate()
    turns = [*(pacer.turn(gate) for _ in range(20)), pacer.turn(pacer.channel_gate())]
    *times, other = await times_of(clock, turns)
    assert (busiest(times, 5), other) == (5, 0)


@pytest.mark.parametrize(("a_second", "spare"), [(20, True), (35, False)])
async def test_decoration_gives_way_before_the_limit(clock, a_second, spare):
    pacer = Pacer(clock)
    for _ in range(200):
        await pacer.turn()
        await clock.advance(1 / a_second)
    assert pacer.spare is spare
