import asyncio
import math
from time import get_clock_info
from types import SimpleNamespace

import pytest

from schimmel.runtime import clock as clock_module
from schimmel.runtime.clock import Alarm, Clock, ManualClock


class Host:
    """Stands in for the `time` module, and notes the slips that a clock reports."""

    CLOCK_MONOTONIC = "awake"
    CLOCK_BOOTTIME = "since boot"

    def __init__(self):
        self.calendar = 1000
        self.awake = 0
        self.asleep = 0
        self.slips = []

    def time(self):
        return self.calendar

    def monotonic(self):
        return self.awake

    def clock_gettime(self, which):
        if which == self.CLOCK_BOOTTIME:
            return self.awake + self.asleep
        return self.awake

    def run(self, seconds):
        self.awake += seconds
        self.calendar += seconds

    def suspend(self, seconds):
        self.asleep += seconds
        self.calendar += seconds

    def note_slip(self, stood_still, jump):
        self.slips.append({"stood still": stood_still, "jump": jump})


@pytest.fixture
def host(monkeypatch):
    host = Host()
    monkeypatch.setattr(clock_module, "time", host)
    monkeypatch.setattr(clock_module, "sys", SimpleNamespace(platform="linux"))
    return host


@pytest.fixture
async def watched(host):
    clock = Clock()
    clock.watch(host.note_slip)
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
    assert host.slips == [{"stood still": 30, "jump": 0}]


async def test_the_time_follows_a_jump_only_when_it_is_reported(host, watched):
    host.calendar -= 600
    assert watched.now() == 1000
    watched.look()
    assert host.slips == [{"stood still": 0, "jump": -600}]
    assert watched.now() == 400


async def test_linux_tells_a_sleep_from_a_jump(host, watched):
    host.suspend(600)
    watched.look()
    assert host.slips == [{"stood still": 600, "jump": 0}]


async def test_elsewhere_a_sleep_counts_as_a_jump(host, watched):
    clock_module.sys.platform = "win32"
    host.suspend(600)
    watched.look()
    assert host.slips == [{"stood still": 0, "jump": 600}]


def test_a_clock_that_nobody_watches_never_jumps(host):
    clock = Clock()
    host.calendar += 600
    clock.look()
    assert clock.now() == 1000


class Job:
    """Notes the times at which it runs."""

    def __init__(self, clock):
        self.clock = clock
        self.runs = []

    async def __call__(self):
        self.runs.append(self.clock.now())


async def test_a_stopped_clock_starts_no_job():
    clock = ManualClock(0)
    job = Job(clock)
    await clock.stop()
    clock.spawn(job)
    await clock.advance()
    assert job.runs == []


async def test_stopping_cancels_the_jobs_without_a_word(caplog):
    clock = Clock()
    clock.spawn(asyncio.Event().wait)
    await clock.stop()
    assert caplog.messages == []


@pytest.mark.logs_a_trace
async def test_a_job_that_fails_is_logged(caplog):
    async def fail():
        raise ValueError

    clock = ManualClock(0)
    clock.spawn(fail)
    await clock.advance()
    assert caplog.messages == ["Background work failed"]


async def test_setting_an_alarm_again_replaces_it():
    clock = ManualClock(0)
    job = Job(clock)
    alarm = Alarm(clock)
    alarm.set(5, job)
    alarm.set(8, job)
    await clock.advance(7)
    assert job.runs == []
    await clock.advance(1)
    assert job.runs == [8]


def test_a_cancelled_timer_is_never_due():
    clock = ManualClock(0)
    timer = clock.call_later(5, Job(clock))
    assert clock.next_due() == 5
    timer.cancel()
    assert clock.next_due() == math.inf


def test_a_timer_keeps_the_time_that_it_had_left_through_a_slip():
    clock = ManualClock(0)
    clock.call_later(5, Job(clock))
    clock.slip(asleep=100)
    assert clock.next_due() == 105
    assert clock.steady() == 0


async def test_a_job_starts_no_earlier_than_its_time_though_the_loops_timer_is_early(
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
