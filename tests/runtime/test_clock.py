import asyncio
import math
from time import get_clock_info

import pytest

from schimmel.runtime import clock as clock_module
from schimmel.runtime.clock import Alarm, Clock, ManualClock


class Host:
    """Stands in for the `time` module, and notes the slips that a clock reports."""

    def __init__(self):
        self.calendar = 1000
        self.awake = 0
        self.slips = []

    def time(self):
        return self.calendar

    def monotonic(self):
        return self.awake

    def run(self, seconds):
        self.awake += seconds
        self.calendar += seconds


@pytest.fixture
def host(monkeypatch):
    host = Host()
    monkeypatch.setattr(clock_module, "time", host)
    return host


@pytest.fixture
async def watched(host):
    clock = Clock()
    clock.watch(host.slips.append)
    yield clock
    await clock.stop()


async def test_a_few_busy_seconds_are_no_slip(host, watched):
    for _ in range(3):
        host.run(3)
        watched.look()
    assert host.slips == []


async def test_a_frozen_process_is_reported_once(host, watched):
    host.run(30)
    watched.look()
    watched.look()
    assert (host.slips, watched.now()) == ([1000], 1030)


@pytest.mark.parametrize("seconds", [-600, 600])
async def test_a_jump_of_the_calendar_is_reported_once_and_moves_nothing(host, watched, seconds):
    host.calendar += seconds
    watched.look()
    watched.look()
    assert (host.slips, watched.now()) == ([1000], 1000)


@pytest.mark.parametrize(
    ("stamp", "took", "now"),
    [(1003, 0, 1000), (996, 0, 1000), (980, 20, 1000), (1040, 1, 1041), (900, 1, 901)],
)
async def test_an_answer_sets_the_time_only_if_it_must_be_wrong(host, watched, stamp, took, now):
    watched.set_by_discord(stamp, took)
    assert (watched.now(), host.slips) == (now, [] if now == 1000 else [1000])


@pytest.mark.parametrize(
    ("stamp", "words"), [(1039, "0:00:40 behind"), (1000 - 86401, "1 day, 0:00:00 ahead of")]
)
def test_the_operator_is_told_how_far_the_host_is_off(host, stamp, words):
    clock = Clock()
    assert clock.hosts_error() is None
    clock.set_by_discord(stamp, 1)
    assert f"The host's clock is {words} Discord's." in clock.hosts_error()


class Ring:
    """Notes the times at which it runs."""

    def __init__(self, clock):
        self.clock = clock
        self.runs = []

    async def __call__(self):
        self.runs.append(self.clock.now())


async def test_a_stopped_clock_starts_no_work():
    clock = ManualClock(0)
    ring = Ring(clock)
    await clock.stop()
    clock.spawn(ring)
    await clock.advance()
    assert ring.runs == []


async def test_stopping_cancels_the_work_without_a_word(caplog):
    clock = Clock()
    clock.spawn(asyncio.Event().wait)
    await clock.stop()
    assert caplog.messages == []


@pytest.mark.logs_a_trace
async def test_work_that_fails_is_logged(caplog):
    async def fail():
        raise ValueError

    clock = ManualClock(0)
    clock.spawn(fail)
    await clock.advance()
    assert caplog.messages == ["Background work failed"]


async def test_setting_an_alarm_again_replaces_it():
    clock = ManualClock(0)
    ring = Ring(clock)
    alarm = Alarm(clock)
    alarm.set(5, ring)
    alarm.set(8, ring)
    await clock.advance(7)
    assert ring.runs == []
    await clock.advance(1)
    assert ring.runs == [8]


def test_a_cancelled_timer_is_never_due():
    clock = ManualClock(0)
    timer = clock.call_later(5, Ring(clock))
    assert clock.next_due() == 5
    timer.cancel()
    assert clock.next_due() == math.inf


async def test_work_starts_no_earlier_than_its_time_though_the_loops_timer_is_early(
    host, monkeypatch
):
    loop = asyncio.get_running_loop()
    waits = []
    clock = Clock()
    with monkeypatch.context() as patch:
        patch.setattr(loop, "call_later", lambda seconds, *_: waits.append(seconds))
        clock.call_at(1005, None)
    host.run(waits[0] - get_clock_info("monotonic").resolution)  # the earliest that asyncio allows
    assert clock.now() >= 1005
