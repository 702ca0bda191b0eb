import asyncio

import pytest

from schimmel.delivery.client.pacer import Pacer, Priority
from schimmel.runtime.clock import ManualClock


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


def fill_the_burst(pacer):
    """Use up what may go at once, so that the next ticket has to wait."""
    for guild in (101, 102, 103):
        pacer.ticket(guild, Priority.BOARD, None)


async def order_of(clock, **tickets):
    """The names of these tickets, in the order of their turns."""
    order = []
    for _ in range(1000):
        await clock.advance(0.005)
        for name, ticket in tickets.items():
            if ticket.granted.done() and name not in order:
                order.append(name)
    return order


async def test_a_request_to_an_idle_pacer_goes_at_once_and_cannot_be_withdrawn_then(clock):
    ticket = Pacer(clock).ticket(1, Priority.CLEAN_UP, None)
    ticket.withdraw()
    assert ticket.granted.result() is True


async def test_a_request_past_the_burst_waits_and_then_goes(clock):
    pacer = Pacer(clock)
    fill_the_burst(pacer)
    ticket = pacer.ticket(1, Priority.BOARD, None)
    assert not ticket.granted.done()
    assert pacer.crowded
    await clock.advance(0.03)
    assert ticket.granted.done()
    assert not pacer.crowded


async def test_without_pacing_nothing_waits(clock):
    pacer = Pacer(clock, paced=False)
    gate = pacer.channel_gate()
    tickets = [pacer.ticket(1, Priority.BOARD, gate) for _ in range(100)]
    assert all(ticket.granted.done() for ticket in tickets)


async def test_a_ticket_is_never_hurried_to_a_lower_priority(clock):
    pacer = Pacer(clock)
    gate = pacer.channel_gate()
    for _ in range(2):
        pacer.ticket(1, Priority.BOARD, gate)
    call = pacer.ticket(1, Priority.CALL, gate)
    boards = [pacer.ticket(1, Priority.BOARD, gate) for _ in range(2)]
    for board in boards:
        pacer.hurry(board, Priority.CLEAN_UP)
    await clock.advance(3)
    assert all(board.granted.done() for board in boards)
    assert not call.granted.done()


async def test_hurrying_a_ticket_that_has_had_its_turn_queues_nothing(clock):
    pacer = Pacer(clock)
    ticket = pacer.ticket(1, Priority.CALL, None)
    for _ in range(2):
        pacer.ticket(2, Priority.BOARD, None)
    pacer.hurry(ticket, Priority.BOARD)
    assert not pacer.crowded


async def test_servers_take_turns(clock):
    pacer = Pacer(clock)
    fill_the_burst(pacer)
    tickets = {
        "first": pacer.ticket(1, Priority.BOARD, None),
        "second": pacer.ticket(1, Priority.BOARD, None),
        "other": pacer.ticket(2, Priority.BOARD, None),
    }
    assert await order_of(clock, **tickets) == ["first", "other", "second"]


@pytest.mark.parametrize(("priority", "a_second"), [(Priority.CALL, 42), (Priority.INTO_VIEW, 30)])
async def test_what_nobody_waits_for_goes_slower(clock, priority, a_second):
    pacer = Pacer(clock)
    tickets = [pacer.ticket(1, priority, None) for _ in range(500)]
    await clock.advance(10)
    granted = sum(ticket.granted.done() for ticket in tickets)
    assert granted / 10 == pytest.approx(a_second, abs=0.5)


@pytest.mark.parametrize(("others_waiting", "room"), [(0, True), (1, False)])
async def test_clean_up_costs_a_server_its_share_only_while_another_waits(
    clock, others_waiting, room
):
    pacer = Pacer(clock)
    for _ in range(200):
        pacer.ticket(1, Priority.CLEAN_UP, None)
        for _ in range(others_waiting):
            pacer.ticket(2, Priority.CLEAN_UP, None)
    had_room = []
    for _ in range(60):
        await clock.advance(0.1)
        had_room.append(pacer.has_room(1))
    assert all(had_room) is room


async def test_a_channel_lets_two_requests_through_at_once(clock):
    pacer = Pacer(clock)
    gate = pacer.channel_gate()
    tickets = [pacer.ticket(1, Priority.BOARD, gate) for _ in range(3)]
    assert [ticket.granted.done() for ticket in tickets] == [True, True, False]


async def test_of_two_at_one_gate_the_first_to_ask_goes_first(clock):
    pacer = Pacer(clock)
    gate = pacer.channel_gate()
    gate.count()
    gate.count()
    tickets = [pacer.ticket(1, Priority.CALL, gate) for _ in range(2)]
    first_timer, second_timer = sorted(clock._timers)
    second_timer.when, first_timer.when = first_timer.when, second_timer.when + 0.001
    clock._timers.sort()  # real timers for one moment ring in any order
    await clock.advance(1.4)
    assert [ticket.granted.done() for ticket in tickets] == [True, False]


async def test_a_ticket_is_hurried_up_but_never_down(clock):
    pacer = Pacer(clock, limit=1)
    pacer.ticket(1, Priority.BOARD, None)
    ticket = pacer.ticket(1, Priority.CALL, None)
    pacer.hurry(ticket, Priority.CLEAN_UP)
    assert ticket.priority is Priority.CALL
    pacer.hurry(ticket, Priority.BOARD)
    assert ticket.priority is Priority.BOARD
