"""Gathering small jobs."""

import pytest

from schimmel.batch import Batch
from schimmel.clock import ManualClock


@pytest.fixture
def clock():
    return ManualClock(0)


@pytest.fixture
def handled():
    return []


@pytest.fixture
def batch(clock, handled):
    async def handle(gathered):
        handled.append(gathered)

    return Batch(clock, handle)


async def test_later_jobs_do_not_put_off_the_first(clock, batch, handled):
    batch.add("a", 1)
    await clock.advance(0.4)
    batch.add("b", 2)
    assert handled == []
    await clock.advance(0.1)
    assert handled == [{"a": 1, "b": 2}]


async def test_a_flush_hands_over_the_latest_value_and_only_once(clock, batch, handled):
    batch.add("a", 1)
    batch.add("a", 2)
    await batch.flush()
    assert handled == [{"a": 2}]
    await batch.flush()
    await clock.advance(1)
    assert handled == [{"a": 2}]
