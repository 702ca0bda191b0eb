import asyncio

import pytest

from schimmel.clock import ManualClock
from schimmel.delivery.pacer import Pacer, Priority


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


@pytest.mark.parametrize(
    ("share", "least", "most"), [(1, 40, 45), (0.5, 20, 23), (0.1, 4, 5), (4, 160, 180)]
)
async def test_a_process_keeps_to_its_share_of_fifty_a_second(clock, share, least, most):
    pacer = Pacer(clock, 50 * share)
    assert least <= busiest(await times_of(clock, [pacer.turn() for _ in range(200)]), 1) <= most


async def test_a_channel_gets_five_requests_in_five_seconds_and_holds_up_no_other(clock):
    pacer = Pacer(clock)
    gate = pacer.channel_gate()
    turns = [
        *(pacer.turn(1, gate=gate) for _ in range(20)),
        pacer.turn(1, gate=pacer.channel_gate()),
    ]
    *times, other = await times_of(clock, turns)
    assert (busiest(times, 5), other) == (5, 0)


@pytest.mark.parametrize(("a_second", "spare"), [(20, True), (35, False)])
async def test_decoration_gives_way_before_the_limit(clock, a_second, spare):
    pacer = Pacer(clock)
    for guild in range(200):
        await pacer.turn(guild)
        await clock.advance(1 / a_second)
    assert pacer.has_room(1) is spare


async def test_boards_go_before_clean_up_in_any_server(clock):
    pacer = Pacer(clock)
    litter = [pacer.turn(guild, Priority.CLEAN_UP) for guild in range(100)]
    *_, idle, board = await times_of(
        clock, [*litter, pacer.turn(200, Priority.IDLE_BOARD), pacer.turn(201, Priority.BOARD)]
    )
    assert board < idle < 0.1


async def test_no_server_uses_up_anothers_share(clock):
    pacer = Pacer(clock)
    for _ in range(1000):
        pacer.ticket(1, Priority.BOARD, None)
    await clock.advance(5)
    assert (pacer.has_room(1), pacer.has_room(2)) == (False, True)
    times = await times_of(clock, [pacer.turn(2, priority) for priority in Priority])
    assert max(times) - 5 < 0.2


async def test_a_ticket_can_be_hurried_and_a_withdrawn_one_costs_nothing(clock):
    pacer = Pacer(clock)
    tickets = [pacer.ticket(1, Priority.IDLE_BOARD, None) for _ in range(100)]
    pacer.hurry(tickets[-1], Priority.BOARD)
    for ticket in tickets[3:97]:
        ticket.withdraw()
    await clock.advance(0.04)
    assert [ticket.granted.done() for ticket in tickets[-3:]] == [False, False, True]
    await clock.advance(0.1)
    assert sum(ticket.granted.result() for ticket in tickets) == 6
