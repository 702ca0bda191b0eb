from types import SimpleNamespace

import pytest

from schimmel.ui import limits
from schimmel.ui.limits import Limits


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(limits, "asyncio", SimpleNamespace(sleep=sleep, Lock=limits.asyncio.Lock))
    return clock


async def busiest(clock, pace, gate, seconds):
    times = []
    for _ in range(200):
        await pace.turn(gate)
        times.append(clock.now)
    return max(sum(start <= one <= start + seconds for one in times) for start in times)


@pytest.mark.parametrize(("share", "least", "most"), [(1, 40, 45), (0.5, 20, 23), (0.1, 4, 5)])
async def test_a_process_keeps_to_its_share_of_fifty_a_second(clock, share, least, most):
    assert least <= await busiest(clock, Limits(share), None, 1) <= most


async def test_a_channel_gets_five_requests_in_five_seconds(clock):
    pace = Limits()
    assert await busiest(clock, pace, pace.channel_gate(), 5) == 5


@pytest.mark.parametrize(("a_second", "spare"), [(20, True), (35, False)])
async def test_decoration_gives_way_before_the_limit(clock, a_second, spare):
    pace = Limits()
    for _ in range(200):
        await pace.turn()
        clock.now += 1 / a_second
    assert pace.spare is spare
