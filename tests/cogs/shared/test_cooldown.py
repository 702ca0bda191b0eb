import gc
import weakref
from unittest.mock import Mock

import pytest

from schimmel.runtime.clock import ManualClock
from schimmel_cogs.shared.cog import Declined, enforce_cooldown
from schimmel_cogs.shared.cooldown import Cooldown
from tests.rigs.slips import slip


@pytest.fixture
def clock():
    return ManualClock(1000)


@pytest.fixture
def cooldown(clock):
    return Cooldown(clock, times=2, seconds=60)


def three_tries(cooldown, user=1):
    return [cooldown.try_use(user) for _ in range(3)]


def test_each_user_has_an_allowance_of_their_own(cooldown):
    assert three_tries(cooldown, user=1) == [None, None, 60]
    assert three_tries(cooldown, user=2) == [None, None, 60]


async def test_refused_tries_do_not_lengthen_the_wait_and_the_wait_is_enough(cooldown, clock):
    three_tries(cooldown)
    await clock.advance(45)
    assert three_tries(cooldown) == [15, 15, 15]
    await clock.advance(15)
    assert three_tries(cooldown) == [None, None, 60]


def test_a_correction_of_the_time_changes_no_wait(cooldown, clock):
    three_tries(cooldown)
    slip(clock, -3600)
    assert cooldown.try_use(1) == 60


async def test_a_refusal_names_whole_seconds_rounded_up(cooldown, clock):
    three_tries(cooldown)
    await clock.advance(59.9)
    with pytest.raises(Declined) as refusal:
        enforce_cooldown(cooldown, Mock(user=Mock(id=1)))
    assert refusal.value.values == {"seconds": 1}


async def test_a_user_is_forgotten_after_their_period_though_another_keeps_trying(cooldown, clock):
    cooldown.try_use(1)
    visitor = Mock()
    remembered = weakref.ref(visitor)
    cooldown.try_use(visitor)
    del visitor
    for _ in range(6):
        await clock.advance(10)
        cooldown.try_use(1)
    gc.collect()
    assert remembered() is None
