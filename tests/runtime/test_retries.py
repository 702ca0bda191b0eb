import asyncio
import math

import pytest

from schimmel.runtime.clock import ManualClock
from schimmel.runtime.errors import Denied, TryLater
from schimmel.runtime.retries import Backoff, Chore


class Work:
    """Notes when it runs, and raises the given faults in turn. None is a success."""

    def __init__(self, *faults, patience_seconds=math.inf):
        self.clock = ManualClock(0)
        self.runs = []
        self.given_up = []
        self._faults = list(faults)
        self.chore = Chore(
            self.clock,
            self._run,
            Backoff((1, 2, 4), patience_seconds),
            about="the test",
            on_give_up=self._give_up,
        )

    async def _give_up(self, fault):
        self.given_up.append(self.clock.now())

    async def _run(self):
        self.runs.append(self.clock.now())
        await asyncio.sleep(0)
        if self._faults and (fault := self._faults.pop(0)):
            raise fault


async def test_the_waits_grow_and_the_last_one_repeats_until_it_works():
    work = Work(*[TryLater] * 5)
    work.chore.wake()
    await work.clock.advance(100)
    assert work.runs == [0, 1, 3, 7, 11, 15]


async def test_a_wait_that_was_asked_for_uses_up_no_patience():
    work = Work(TryLater(wait_seconds=3400), TryLater, patience_seconds=60)
    work.chore.wake()
    await work.clock.advance(4000)
    assert (work.runs, work.given_up) == ([0, 3400, 3402], [])


async def test_a_success_starts_the_waits_anew():
    work = Work(TryLater, TryLater, None, TryLater)
    work.chore.wake()
    await work.clock.advance(10)
    work.chore.wake()
    await work.clock.advance(10)
    assert work.runs == [0, 1, 3, 10, 11]


async def test_waking_does_not_cut_a_back_off_short():
    work = Work(TryLater)
    work.chore.wake()
    await work.clock.advance(0.5)
    work.chore.wake()
    await work.clock.advance(10)
    assert work.runs == [0, 1]


async def test_any_number_of_wakes_during_a_run_make_one_more_run():
    work = Work()
    work.chore.wake()
    await asyncio.sleep(0)
    for _ in range(3):
        work.chore.wake()
    await work.clock.advance()
    assert work.runs == [0, 0]


async def test_it_gives_up_when_its_patience_is_at_an_end_and_can_be_woken_again():
    work = Work(*[TryLater] * 5, patience_seconds=7)
    work.chore.wake()
    await work.clock.advance(100)
    assert work.given_up == [7]
    work.chore.wake()
    await work.clock.advance(100)
    assert work.runs == [0, 1, 3, 7, 100, 101]


async def test_the_log_says_once_that_it_is_held_up_and_once_why_it_gave_up(caplog):
    work = Work(*[Denied("no permission")] * 200)
    work.chore.wake()
    await work.clock.advance(1000)
    assert work.given_up == [303]
    assert caplog.messages == [
        "Background work is held up (no permission): the test",
        "Background work is given up after 303 s (no permission): the test",
    ]


async def test_a_fault_can_ask_for_a_longer_wait():
    work = Work(TryLater(wait_seconds=50))
    work.chore.wake()
    await work.clock.advance(100)
    assert work.runs == [0, 50]


@pytest.mark.logs_a_trace
async def test_a_bug_is_logged_and_tried_again(caplog):
    work = Work(ZeroDivisionError)
    work.chore.wake()
    await work.clock.advance(10)
    assert work.runs == [0, 1]
    assert "failed: the test" in caplog.text


async def test_it_wakes_at_a_set_time_unless_it_was_woken_before():
    work = Work()
    work.chore.wake_at(5)
    await work.clock.advance(6)
    work.chore.wake_at(10)
    work.chore.wake()
    work.chore.wake_at(11)
    await work.clock.advance()
    assert work.runs == [5, 6]
    assert work.clock.next_due() == math.inf


async def test_giving_up_is_over_before_a_run_that_was_asked_for_meanwhile():
    clock = ManualClock(0)
    happened = []

    async def work():
        happened.append("work")
        if len(happened) == 1:
            chore.wake()
            raise TryLater

    async def give_up(fault):
        await asyncio.sleep(0)
        happened.append("given up")

    chore = Chore(clock, work, Backoff((1,), 0), about="the test", on_give_up=give_up)
    chore.wake()
    await clock.advance(1)
    assert happened == ["work", "given up", "work"]
